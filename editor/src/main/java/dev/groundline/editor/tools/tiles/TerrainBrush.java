package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import dev.groundline.wang.WangBrush;
import dev.groundline.wang.WangCanvas;
import dev.groundline.wang.WangId;
import dev.groundline.wang.WangSpot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Paints a terrain, and the edges round it. The finest brush paints single corners or edges, and wider ones whole cells.
 *
 * @param terrain counted from 1; 0 erases
 * @param isOpen the cells that it may change
 */
record TerrainBrush(WangBrush wang, int terrain, GridProjection grid, int size, Predicate<CellIndex> isOpen)
        implements TileBrush {
    @Override
    public Region tipAt(Point point) {
        return size == 1
                ? Cells.around(wang.cellsOf(wang.spotAt(point)))
                : TileBrush.square(grid.cellAt(point), size - 1);
    }

    @Override
    public Map<CellIndex, @Nullable Cell> along(TileSurface surface, Point from, Point to) {
        if (size > 1) {
            return over(surface, TileBrush.swept(grid, from, to, size - 1));
        }
        double step = Math.min(grid.cell().width(), grid.cell().height()) / 4.0;
        return paint(
                surface,
                Cells.along(from, to, (int) Math.ceil(from.distanceTo(to) / step))
                        .map(wang::spotAt)
                        .distinct());
    }

    @Override
    public Map<CellIndex, @Nullable Cell> over(TileSurface surface, List<CellIndex> cells) {
        return paint(surface, cells.stream().map(WangSpot::whole));
    }

    /** Variations of one terrain are alike. */
    @Override
    public boolean isAlike(@Nullable Cell start, @Nullable Cell other) {
        if (Objects.equals(start, other)) {
            return true;
        }
        int first = wang.terrainAt(start, WangId.MIDDLE);
        return first != 0 && first == wang.terrainAt(other, WangId.MIDDLE);
    }

    private Map<CellIndex, @Nullable Cell> paint(TileSurface surface, Stream<WangSpot> spots) {
        return wang.paint(new WangCanvas(surface::at, isOpen), spots.toList(), terrain);
    }
}
