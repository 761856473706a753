/** Turns the quads of a draw list into premultiplied pixels, in plain Java and on one thread. */
@Internal
@NullMarked
package dev.groundline.raster;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
