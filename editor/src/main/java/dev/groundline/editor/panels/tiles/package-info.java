/** The Tiles panel: the layers, and the sheets to paint from and to mark. */
@NullMarked
package dev.groundline.editor.panels.tiles;

import org.jspecify.annotations.NullMarked;
