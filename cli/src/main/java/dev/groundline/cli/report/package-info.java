/** The forms that results take: JSON, GitHub annotations, JUnit XML, git's conflict markers and pictures compared. */
@NullMarked
package dev.groundline.cli.report;

import org.jspecify.annotations.NullMarked;
