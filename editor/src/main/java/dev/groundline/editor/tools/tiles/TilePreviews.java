package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TilePalette;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws tiles that are not on the map yet, and says how they look. */
public record TilePreviews(TilePalette palette) {
    private static final double GHOST_OPACITY = 0.85;

    /** How far from a cell's middle to its corners a tile must be solid to fill it. Diamonds often have ragged edges. */
    private static final double WELL_INSIDE = 0.7;

    public Tile tileOf(Cell cell) {
        return Objects.requireNonNull(Cells.isLetter(cell) ? palette.tile(cell.column()) : palette.tile(cell));
    }

    /** The rectangle round a tile's picture, from the bottom left of its cell. */
    public Bounds boundsOf(Cell cell) {
        return tileOf(cell).bounds();
    }

    /** Whether a tile is a piece of ground: it hides what is under it, and is not much more than that. */
    boolean fillsCell(Cell cell) {
        GridProjection grid = palette.grid();
        if (grid.isSquare()) {
            return tileOf(cell).hidesCell();
        }
        Point centre = grid.centre(0, 0);
        DrawList list = new DrawList();
        list.begin(
                (int) grid.left(0, 0),
                (int) grid.top(0, 0),
                grid.cell().width(),
                grid.cell().height());
        list.style("tile", 1, false);
        tileOf(cell).draw(list, grid.left(0, 0), grid.bottom(0, 0), 0);
        return !rises(cell)
                && grid.outline(0, 0).stream()
                        .map(corner -> corner.minus(centre))
                        .allMatch(way -> list.pick(
                                        centre.x() + WELL_INSIDE * way.x(),
                                        centre.y() + WELL_INSIDE * way.y(),
                                        true,
                                        any -> true)
                                != null);
    }

    /** Whether a tile reaches well above its cell. */
    boolean rises(Cell cell) {
        return -boundsOf(cell).top()
                > (palette.grid().isSquare() ? 1 : 2) * palette.grid().cell().height();
    }

    /** How some tiles would look in their cells. */
    OverlayMark.Figure ghost(Map<CellIndex, @Nullable Cell> cells, GridProjection grid) {
        List<Map.Entry<Point, Cell>> placed = cells.keySet().stream()
                .filter(at -> cells.get(at) != null)
                .sorted(Comparator.comparingLong(at -> grid.drawingOrder(at.column(), at.row())))
                .map(at -> Map.entry(
                        new Point(grid.left(at.column(), at.row()), grid.bottom(at.column(), at.row())),
                        Objects.requireNonNull(cells.get(at))))
                .toList();
        List<Point> corners = placed.stream()
                .flatMap(each -> boundsOf(each.getValue()).corners().stream().map(each.getKey()::plus))
                .toList();
        return new OverlayMark.Figure(Bounds.of(corners.isEmpty() ? List.of(Point.ZERO) : corners), list -> {
            list.style(null, GHOST_OPACITY, false);
            placed.forEach(each -> tileOf(each.getValue())
                    .draw(list, each.getKey().x(), each.getKey().y(), 0));
        });
    }
}
