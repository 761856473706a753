/** Turns a Tiled map into a scene, and lists what it cannot carry over. */
@Internal
@NullMarked
package dev.groundline.pipeline.tiled;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
