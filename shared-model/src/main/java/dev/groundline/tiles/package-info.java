/** Tilesets and rows of tiles, made ready to draw and to walk on. */
@NullMarked
package dev.groundline.tiles;

import org.jspecify.annotations.NullMarked;
