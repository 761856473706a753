/**
 * Bakes quads into cached bitmaps, so that the painters need know nothing of it. {@code LookPass} grades, blurs and shrinks
 * one thing. {@code StillTiles} joins many still things into a few tiles, which are quicker to paint.
 */
@Internal
@NullMarked
package dev.groundline.looks;

import dev.groundline.api.Internal;
import org.jspecify.annotations.NullMarked;
