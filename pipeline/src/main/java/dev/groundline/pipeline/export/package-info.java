/** Turns a scene or a game, with all that it can reach, into files that need nothing else. */
@Internal
@NullMarked
package dev.groundline.pipeline.export;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
