/** Guesses from a picture's pixels what an artist would otherwise draw by hand. */
@Internal
@NullMarked
package dev.groundline.pipeline.suggest;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
