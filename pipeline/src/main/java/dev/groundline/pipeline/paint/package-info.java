/** Paints a draw list with no display. */
@NullMarked
package dev.groundline.pipeline.paint;

import org.jspecify.annotations.NullMarked;
