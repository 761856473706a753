/** The tile palette: the kinds that the tile tools paint, made from a sheet or from plain colours. */
@NullMarked
package dev.groundline.editor.tiles;

import org.jspecify.annotations.NullMarked;
