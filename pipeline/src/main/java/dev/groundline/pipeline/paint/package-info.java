/**
 * The raster painter: it turns a draw list into premultiplied pixels, in plain Java and with no display. {@link
 * dev.groundline.pipeline.paint.RasterPainter} paints at the list's own size, and {@link
 * dev.groundline.pipeline.paint.ZoomPainter} at any other.
 */
@Internal
@NullMarked
package dev.groundline.pipeline.paint;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
