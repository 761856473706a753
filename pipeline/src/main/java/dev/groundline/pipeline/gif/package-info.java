/** Reads GIF files, without AWT, so that a game can too. */
@Internal
@NullMarked
package dev.groundline.pipeline.gif;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
