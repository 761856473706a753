/** The tools that paint tiles, on a level or on a plane of tiles. */
@NullMarked
package dev.groundline.editor.tools.tiles;

import org.jspecify.annotations.NullMarked;
