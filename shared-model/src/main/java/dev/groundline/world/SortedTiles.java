package dev.groundline.world;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.FrameContext;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.looks.LookPass;
import dev.groundline.looks.LookPasses;
import dev.groundline.scene.Appearance;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.TileLayer;
import dev.groundline.sorting.ActionLayer;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Keeps the tiles of one layer that sort with the actors standing in their level's action layer. */
final class SortedTiles {
    private final TileLevels levels;
    private final LookPasses looks;
    private final ActionLayer actionLayer;
    private final String level;
    private final Appearance levelLook;
    private final int index;
    private final List<List<SortedTile>> rows = new ArrayList<>();
    private LoadedLayer layer;

    /** Stands the tiles of a level's layer, which has this index in the level's map. */
    SortedTiles(TileLevels levels, WorldContext context, int level, int index) {
        this.levels = levels;
        this.looks = context.looks;
        this.actionLayer = context.layer(level);
        this.level = context.scene.allLevels().get(level).id();
        this.levelLook = context.scene.allLevels().get(level).look();
        this.index = index;
        this.layer = levels.map(level).layers().get(index);
        for (int row = 0; row < layer.rows(); row++) {
            stand(row);
        }
    }

    /** Follows a version of the layer that differs only in its cells. */
    void update(LoadedLayer revised) {
        BitSet changed = revised.rowsUnlike(layer);
        layer = revised;
        for (int row = changed.nextSetBit(0), done = 0; row >= 0; row = changed.nextSetBit(row + 1)) {
            // Tiles above may have their bases in this row, and those just below may be the base of a stamp in it.
            for (done = Math.max(done, row - layer.rowsToBase());
                    done <= row + Math.min(1, layer.rowsToBase());
                    done++) {
                stand(done);
            }
        }
    }

    void clear() {
        rows.forEach(row -> row.forEach(tile -> tile.standIn(null)));
    }

    GridProjection grid() {
        return levels.palette().grid();
    }

    TileLayer keys() {
        return layer.source();
    }

    ActionLayer actionLayer() {
        return actionLayer;
    }

    long revision() {
        return levels.revision();
    }

    int spill() {
        return GaussianBlur.reach(levelLook.deviation())
                + GaussianBlur.reach(keys().look().deviation());
    }

    /** On one ground line, tiles are drawn layer by layer, each in the grid's order. */
    long sequenceOf(int column, int row) {
        return ((long) index << 46) + grid().drawingOrder(column, row);
    }

    @SuppressWarnings("ReferenceEquality") // What has no look has the one default.
    void draw(DrawList list, FrameContext frameContext, Tile tile, double left, double bottom) {
        Appearance look = keys().look();
        int from = list.size();
        if (look == Appearance.DEFAULT && levelLook == Appearance.DEFAULT) {
            list.style(level, 1, frameContext.smooth());
            tile.draw(list, left, bottom, frameContext.ticks());
        } else {
            LookPass shared = looks.open(
                    levelLook,
                    left + tile.bounds().left(),
                    bottom + tile.bounds().top());
            DrawList bare = shared.begin(list);
            LookPass own = looks.open(
                    look, left + tile.bounds().left(), bottom + tile.bounds().top());
            DrawList plain = own.begin(bare);
            plain.style(level, 1, look.isSmooth(levelLook.isSmooth(frameContext.smooth())));
            tile.draw(plain, left, bottom, frameContext.ticks());
            own.end(look.alpha());
            shared.end(levelLook.alpha());
        }
        if (keys().unlit()) {
            list.markUnlit(from);
        }
    }

    private void stand(int row) {
        if (!keys().visible() || !(layer.isLetters() || keys().place() == TileLayer.Place.SORTED)) {
            return;
        }
        rows.addAll(Collections.nCopies(Math.max(0, row + 1 - rows.size()), List.of()));
        rows.get(row).forEach(tile -> tile.standIn(null));
        List<SortedTile> standing = new ArrayList<>();
        for (int column = 0; column < layer.columnsIn(row); column++) {
            Tile tile = layer.at(column, row);
            if (tile != null && layer.sorts(tile)) {
                CellIndex base = baseOf(tile, column, row);
                Tile foot = Objects.requireNonNullElse(layer.at(base.column(), base.row()), tile);
                standing.add(new SortedTile(this, tile, column, row, base, foot.footing()));
            }
        }
        standing.forEach(tile -> tile.standIn(actionLayer));
        rows.set(row, standing);
    }

    /** The cell whose footing a tile takes. Of the bottom row of a stamp, it is the foremost that has one of its own. */
    private CellIndex baseOf(Tile tile, int column, int row) {
        if (!grid().isSquare()) {
            return grid().cellAt(grid().centre(column, row)
                    .plus(0, (double) tile.base() * grid().cell().height()));
        }
        int bottom = row + tile.base();
        Tile second = layer.at(column, bottom - 1);
        int upper = second != null && second.base() == 1 ? bottom - 1 : row;
        int first = column;
        int last = column;
        while (upper < bottom && continues(first - 1, upper)) {
            first--;
        }
        while (upper < bottom && continues(last, upper)) {
            last++;
        }
        int best = column;
        double front = Double.NEGATIVE_INFINITY;
        for (int each = first; each <= last; each++) {
            Tile foot = layer.at(each, bottom);
            double line = foot == null || !foot.hasOwnFooting()
                    ? front
                    : Bounds.of(foot.footing().front().corners()).bottom();
            best = line > front ? each : best;
            front = Math.max(front, line);
        }
        return new CellIndex(best, bottom);
    }

    private boolean continues(int column, int row) {
        Tile tile = layer.at(column, row);
        return tile != null && tile.isContinuedBy(layer.at(column + 1, row));
    }
}
