/** What Photoshop, OpenRaster and Aseprite files have in common: a tree of layers, and the way that it is flattened. */
@Internal
@NullMarked
package dev.groundline.pipeline.layers;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
