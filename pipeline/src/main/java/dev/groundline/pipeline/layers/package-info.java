/** What Photoshop, OpenRaster and Aseprite files have in common: a tree of layers, and the way that it is flattened. */
@NullMarked
package dev.groundline.pipeline.layers;

import org.jspecify.annotations.NullMarked;
