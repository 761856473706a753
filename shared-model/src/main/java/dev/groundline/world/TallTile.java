package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Size;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.Tile;
import org.jspecify.annotations.Nullable;

/** A wall, a tree or any tile that rises above its cell. Its ground line is the cell's bottom edge. */
final class TallTile extends DepthSortable {
    private final Tile tile;
    private final String level;
    private final double x;
    private final double y;

    TallTile(Tile tile, String level, Size cell, int column, int row) {
        super(Rank.TILE);
        this.tile = tile;
        this.level = level;
        this.x = (double) column * cell.width();
        this.y = (row + 1.0) * cell.height();
        occupy(x, y - tile.height(), x + tile.width(), y, y);
        setSequence(column);
    }

    @Override
    public @Nullable String id() {
        return null;
    }

    @Override
    public void draw(DrawList list, FrameContext frameContext) {
        list.style(level, 1, false);
        tile.draw(list, frameContext.viewX(x), frameContext.viewY(y), frameContext.ticks());
    }
}
