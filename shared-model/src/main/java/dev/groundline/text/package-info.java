/** Turns text into bitmaps, once and with no toolkit, so that every painter shows the same letters. */
@NullMarked
package dev.groundline.text;

import org.jspecify.annotations.NullMarked;
