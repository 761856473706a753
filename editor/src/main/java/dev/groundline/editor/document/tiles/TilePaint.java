package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Tileset;

/** What the tile tools paint with. */
public sealed interface TilePaint permits TileStamp, TerrainPaint {
    /** Whether a tileset has all that it paints. A tile of another scene's would be an error in this one. */
    boolean suits(Tileset tileset);
}
