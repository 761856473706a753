package dev.groundline.tiles;

import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of tiles. Cells outside the rows are empty. */
public final class TileMap {
    private final TilePalette palette;
    private final List<String> text;
    private final @Nullable Tile[][] cells;
    private final int columns;

    public TileMap(TilePalette palette, List<String> text) {
        this(palette, text, null);
    }

    private TileMap(TilePalette palette, List<String> text, @Nullable TileMap earlier) {
        this.palette = palette;
        this.text = text;
        this.cells = new Tile[text.size()][];
        int widest = 0;
        for (int row = 0; row < cells.length; row++) {
            cells[row] = earlier != null && sameRow(earlier, row)
                    ? earlier.cells[row]
                    : text.get(row).codePoints().mapToObj(palette::tile).toArray(Tile[]::new);
            widest = Math.max(widest, cells[row].length);
        }
        this.columns = widest;
    }

    /** A map of other rows, which shares those that have not changed. */
    public TileMap revisedTo(List<String> rows) {
        return rows.equals(text) ? this : new TileMap(palette, rows, this);
    }

    public boolean sameRow(TileMap other, int row) {
        return row < text.size() && row < other.text.size() && text.get(row).equals(other.text.get(row));
    }

    public GridProjection grid() {
        return palette.grid();
    }

    /** The rectangle round all its cells. */
    public Bounds bounds() {
        return grid().boundsOf(new Region(0, 0, columns, rows()));
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return cells.length;
    }

    public @Nullable Tile at(int column, int row) {
        return row < 0 || row >= cells.length || column < 0 || column >= cells[row].length ? null : cells[row][column];
    }

    /** The tile whose cell holds a point. */
    public @Nullable Tile under(double x, double y) {
        return at(grid().columnAt(x, y), grid().rowAt(x, y));
    }

    /** How far the widest tile reaches past the right of its cell, in pixels. */
    public int overhangRight() {
        return palette.widest() - grid().cell().width();
    }

    /** How far the tallest tile rises above its cell, in pixels. */
    public int overhangTop() {
        return palette.tallest() - grid().cell().height();
    }

    /** Draws the tiles in the list's window that {@code filter} accepts, with the map's top left at a point of the view. */
    public void draw(DrawList list, double x, double y, long ticks, Filter filter) {
        GridProjection grid = grid();
        double left = list.left() - x - overhangRight();
        double top = list.top() - y;
        double right = list.right() - x;
        double bottom = list.bottom() - y + overhangTop();
        int firstColumn = Math.max(0, grid.columnAt(left, top));
        int lastColumn = Math.min(columns - 1, grid.columnAt(right, bottom));
        int lastRow = Math.min(rows() - 1, grid.rowAt(right, bottom));
        for (int row = Math.max(0, grid.rowAt(left, top)); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Tile tile = at(column, row);
                if (tile != null && filter.accepts(tile, column, row)) {
                    tile.draw(list, x + grid.left(column, row), y + grid.bottom(column, row), ticks);
                }
            }
        }
    }

    /** Picks the tiles to draw. */
    @FunctionalInterface
    public interface Filter {
        Filter ALL = (tile, column, row) -> true;

        boolean accepts(Tile tile, int column, int row);
    }
}
