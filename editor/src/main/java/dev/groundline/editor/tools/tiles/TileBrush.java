package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the shape of one stroke into the cells that it changes. Null empties a cell. Points are in scene pixels. */
interface TileBrush {
    /** The cells that a press at a point takes hold of. */
    Region tipAt(Point point);

    /** Draws it from one point to another. */
    Map<CellIndex, @Nullable Cell> along(TileSurface surface, Point from, Point to);

    /** Paints whole cells, for a rectangle or a fill. */
    Map<CellIndex, @Nullable Cell> over(TileSurface surface, List<CellIndex> cells);

    /** Whether a fill that began on one cell spreads to another. */
    default boolean isAlike(@Nullable Cell start, @Nullable Cell other) {
        return (start == null || other == null)
                ? Objects.equals(start, other)
                : start.plain().equals(other.plain());
    }

    /** The square of cells round one. */
    static Region square(CellIndex middle, int side) {
        return new Region(middle.column() - (side - 1) / 2, middle.row() - (side - 1) / 2, side, side);
    }

    /** The cells that such a square passes over. */
    static List<CellIndex> swept(GridProjection grid, Point from, Point to, int side) {
        return Cells.along(grid, grid.cellAt(from), grid.cellAt(to))
                .flatMap(cell -> Cells.in(square(cell, side)))
                .distinct()
                .toList();
    }
}
