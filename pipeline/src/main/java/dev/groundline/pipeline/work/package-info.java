/** What long jobs share: reporting progress, being cancelled, and using every core. */
@NullMarked
package dev.groundline.pipeline.work;

import org.jspecify.annotations.NullMarked;
