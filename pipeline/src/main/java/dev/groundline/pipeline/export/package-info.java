/** Turns a scene or a game, with all that it can reach, into files that need nothing else. */
@NullMarked
package dev.groundline.pipeline.export;

import org.jspecify.annotations.NullMarked;
