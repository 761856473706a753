/** Results in the forms that other programs read: JSON, GitHub annotations, JUnit XML and git's conflict markers. */
@NullMarked
package dev.groundline.cli.report;

import org.jspecify.annotations.NullMarked;
