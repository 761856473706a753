/** Turns text into bitmaps, once and with no toolkit, so that every painter shows the same letters. */
@Internal
@NullMarked
package dev.groundline.text;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
