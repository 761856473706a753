/** Turns a Tiled map into a scene, and lists what it cannot carry over. */
@NullMarked
package dev.groundline.pipeline.tiled;

import org.jspecify.annotations.NullMarked;
