/** Guesses from a picture's pixels what an artist would otherwise draw by hand. */
@NullMarked
package dev.groundline.pipeline.suggest;

import org.jspecify.annotations.NullMarked;
