/** What long jobs share: reporting progress, being cancelled, using every core, running a program, and naming results. */
@NullMarked
package dev.groundline.pipeline.work;

import org.jspecify.annotations.NullMarked;
