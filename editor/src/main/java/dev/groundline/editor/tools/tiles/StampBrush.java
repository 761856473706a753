package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.TilePalette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints a stamp. Its copies lie side by side from where the stroke began, so a drag lays a pattern and does not smear it. */
final class StampBrush implements TileBrush {
    private final TileStamp stamp;
    private final GridProjection grid;
    private final CellIndex start;
    private final int side;
    private final Function<CellIndex, @Nullable Cell> tileAt;
    private final boolean isBlock;

    private StampBrush(
            TileStamp stamp,
            GridProjection grid,
            CellIndex start,
            int side,
            @Nullable Function<CellIndex, @Nullable Cell> random) {
        this.stamp = stamp;
        this.grid = grid;
        this.start = start;
        this.side = side;
        tileAt = random != null ? random : cell -> stamp.patternAt(cell, start);
        isBlock = random == null && Cells.count(stamp.box()) > 1;
    }

    /** {@code side} is the brush's width in cells, which a block of tiles ignores. */
    static StampBrush of(TileStamp stamp, TilePalette palette, GridProjection grid, CellIndex start, int side) {
        if (stamp.cells().size() > 1) {
            return new StampBrush(stamp, grid, start, side, null);
        }
        // A large tile is a block of the cells that it stands on.
        Map.Entry<CellIndex, Cell> only = stamp.cells().entrySet().iterator().next();
        Region span = Cells.around(grid.spanned(
                only.getKey().column(),
                only.getKey().row(),
                new TilePreviews(palette).tileOf(only.getValue()).span()));
        return new StampBrush(
                Cells.count(span) > 1 ? new TileStamp(stamp.cells(), span, false, null) : stamp,
                grid,
                start,
                side,
                null);
    }

    /** Gives each cell any one tile of the stamp, by their weights. */
    static StampBrush random(TileStamp stamp, Tileset tileset, GridProjection grid, int side, long seed) {
        NavigableMap<Double, Cell> byShare = new TreeMap<>();
        double total = 0;
        for (Cell cell : stamp.cells().values()) {
            TileSheet sheet = tileset.sheet(cell.sheet());
            byShare.put(total, cell.withBase(0));
            // A tile of no weight is still painted where all are so.
            total += Math.max(1e-9, sheet == null ? 1 : sheet.tile(cell).weight());
        }
        double all = total;
        return new StampBrush(stamp, grid, stamp.middle(), side, at -> byShare.floorEntry(
                        all * Seeded.unit(Seeded.hash(seed, at.row()), at.column()))
                .getValue());
    }

    @Override
    public Region tipAt(Point point) {
        CellIndex cell = grid.cellAt(point);
        Region box = stamp.box();
        return isBlock
                ? new Region(
                        box.x() + cell.column() - stamp.middle().column(),
                        box.y() + cell.row() - stamp.middle().row(),
                        box.width(),
                        box.height())
                : TileBrush.square(cell, side);
    }

    @Override
    public Map<CellIndex, @Nullable Cell> along(TileSurface surface, Point from, Point to) {
        if (!isBlock) {
            return over(surface, TileBrush.swept(grid, from, to, side));
        }
        Map<CellIndex, @Nullable Cell> changes = new HashMap<>();
        Cells.along(grid, grid.cellAt(from), grid.cellAt(to))
                .map(cell -> new CellIndex(
                        inStep(cell.column(), start.column(), stamp.box().width()),
                        inStep(cell.row(), start.row(), stamp.box().height())))
                .distinct()
                .forEach(copy -> changes.putAll(stamp.placedAt(copy, grid)));
        return changes;
    }

    @Override
    public Map<CellIndex, @Nullable Cell> over(TileSurface surface, List<CellIndex> cells) {
        Map<CellIndex, @Nullable Cell> changes = new HashMap<>();
        for (CellIndex at : cells) {
            Cell tile = tileAt.apply(at);
            if (tile != null) {
                changes.put(at, tile);
            }
        }
        return changes;
    }

    /** The middle of the copy that covers an index, where copies lie a step apart and one has its middle on {@code first}. */
    private static int inStep(int index, int first, int step) {
        return first + Math.floorDiv(index - first + (step - 1) / 2, step) * step;
    }
}
