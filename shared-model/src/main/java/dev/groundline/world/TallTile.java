package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Level;
import dev.groundline.sorting.DepthSortable;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.Tile;
import org.jspecify.annotations.Nullable;

/** A wall, a tree or any tile that rises above its cell. Its ground line is the cell's bottom edge. */
final class TallTile extends DepthSortable {
    private final Tile tile;
    private final String level;
    private final Appearance look;
    private final LookPasses looks;
    private final double x;
    private final double y;

    TallTile(Tile tile, Level level, LookPasses looks, GridProjection grid, int column, int row) {
        super(Rank.TILE);
        this.tile = tile;
        this.level = level.id();
        this.look = level.look();
        this.looks = looks;
        setSpill(GaussianBlur.reach(look.deviation()));
        this.x = grid.left(column, row);
        this.y = grid.bottom(column, row);
        occupy(x, y - tile.height(), x + tile.width(), y, y);
        setSequence(column);
    }

    @Override
    public @Nullable String id() {
        return null;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A level with no look has the one default.
    public void draw(DrawList list, FrameContext frameContext) {
        double left = frameContext.viewX(x);
        double bottom = frameContext.viewY(y);
        if (look == Appearance.DEFAULT) {
            list.style(level, 1, false);
            tile.draw(list, left, bottom, frameContext.ticks());
            return;
        }
        LookPass pass = looks.open(look, left, bottom - tile.height());
        DrawList bare = pass.begin(list);
        bare.style(level, 1, false);
        tile.draw(bare, left, bottom, frameContext.ticks());
        pass.end(look.alpha());
    }
}
