/** Reads and writes PNG with no AWT, which would take longer to start than most commands take to run. */
@NullMarked
package dev.groundline.pipeline.png;

import org.jspecify.annotations.NullMarked;
