/**
 * Applies a look to the quads of one thing. Grading, blurring and shrinking are baked into cached bitmaps, so that the
 * painters need know nothing of them.
 */
@Internal
@NullMarked
package dev.groundline.looks;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
