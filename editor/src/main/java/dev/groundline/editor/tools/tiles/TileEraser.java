package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.document.tiles.TileThings;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.TilePalette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Empties cells. As a brush it takes the whole of each thing that it touches. */
record TileEraser(TilePalette palette, GridProjection grid, int side) implements TileBrush {
    @Override
    public Region tipAt(Point point) {
        return TileBrush.square(grid.cellAt(point), side);
    }

    @Override
    public Map<CellIndex, @Nullable Cell> along(TileSurface surface, Point from, Point to) {
        CellIndex pointed = grid.cellAt(to);
        return over(
                surface,
                TileBrush.swept(grid, from, to, side).stream()
                        .filter(cell -> cell.equals(pointed) || surface.at(cell) != null)
                        .flatMap(cell -> TileThings.at(surface, cell, palette).stream())
                        .toList());
    }

    @Override
    public Map<CellIndex, @Nullable Cell> over(TileSurface surface, List<CellIndex> cells) {
        Map<CellIndex, @Nullable Cell> changes = new HashMap<>();
        cells.forEach(cell -> changes.put(cell, null));
        return changes;
    }
}
