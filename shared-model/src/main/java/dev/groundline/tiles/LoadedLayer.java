package dev.groundline.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.looks.GaussianBlur;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellRuns;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileLayer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A layer, or the rows of letters, with a tile in each cell. It never changes: an edit makes another, which shares rows. */
public final class LoadedLayer {
    private static final @Nullable Tile[] EMPTY_ROW = {};

    /** A tile that is painted no more than this many pixels wide or high shows nothing but its colour. */
    private static final int SPECK = 2;

    private final TilePalette palette;
    private final TileLayer source;
    private final boolean letters;
    private final @Nullable Tile[][] cells;
    private final Map<String, Tile> bySpelling;
    private int columns;

    // The most of any tile that it or an earlier version has held.
    private Bounds reach;
    private int rowsToBase;
    private int rowsSpanned;

    /** With {@code letters}, the layer's rows are letters. {@code earlier} is a version of it with the same palette. */
    LoadedLayer(TilePalette palette, TileLayer source, boolean letters, @Nullable LoadedLayer earlier) {
        this.palette = palette;
        this.source = source;
        this.letters = letters;
        LoadedLayer kept = earlier != null && Objects.equals(earlier.source.sheet(), source.sheet()) ? earlier : null;
        Size cell = palette.grid().cell();
        bySpelling = kept == null ? new HashMap<>() : kept.bySpelling;
        reach = new Bounds(0, -cell.height(), cell.width(), 0);
        (letters ? palette.letters() : bySpelling.values()).forEach(this::measure);
        cells = new Tile[source.rows().size()][];
        for (int row = 0; row < cells.length; row++) {
            String text = source.rows().get(row);
            cells[row] = kept != null
                            && row < kept.rows()
                            && text.equals(kept.source.rows().get(row))
                    ? kept.cells[row]
                    : letters ? text.codePoints().mapToObj(palette::tile).toArray(Tile[]::new) : parse(text);
            columns = Math.max(columns, cells[row].length);
        }
    }

    /** For letters, a layer of default keys whose rows are the letters. */
    public TileLayer source() {
        return source;
    }

    public boolean isLetters() {
        return letters;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return cells.length;
    }

    /** How many cells of a row may hold a tile. */
    public int columnsIn(int row) {
        return row(row).length;
    }

    public @Nullable Tile at(int column, int row) {
        @Nullable Tile[] tiles = row(row);
        return column < 0 || column >= tiles.length ? null : tiles[column];
    }

    /** Whether a tile of it stands among the actors. Of letters, the tall ones do. */
    public boolean sorts(Tile tile) {
        return letters ? tile.isTall() : source.place() == TileLayer.Place.SORTED;
    }

    /** No tile's base lies more rows below it. */
    public int rowsToBase() {
        return rowsToBase;
    }

    /** No tile stands on a cell that is more rows above its own, or more columns to its right. */
    public int rowsSpanned() {
        return rowsSpanned;
    }

    /** The rows that differ from another version's. */
    @SuppressWarnings("ReferenceEquality") // Versions share the rows that are the same.
    public BitSet rowsUnlike(LoadedLayer other) {
        BitSet changed = new BitSet();
        for (int row = 0; row < Math.max(rows(), other.rows()); row++) {
            changed.set(row, row(row) != other.row(row));
        }
        return changed;
    }

    /** Whether another differs in nothing but its cells. */
    public boolean hasKeysOf(LoadedLayer other) {
        return palette.equals(other.palette)
                && letters == other.letters
                && source.withRows(List.of()).equals(other.source.withRows(List.of()));
    }

    /** All that may be drawn for a block of cells. */
    Bounds drawnBounds(Region block) {
        Bounds boxes = palette.grid().boundsOf(block);
        Size cell = palette.grid().cell();
        Point shift = source.offset();
        return new Bounds(
                        boxes.left() + reach.left() + shift.x(),
                        boxes.top() + cell.height() + reach.top() + shift.y(),
                        boxes.right() - cell.width() + reach.right() + shift.x(),
                        boxes.bottom() + reach.bottom() + shift.y())
                .widened(GaussianBlur.reach(source.look().deviation()));
    }

    /** Draws the tiles in the list's window that a filter accepts, with the scene's top left at a point of the view. */
    void draw(DrawList list, double sceneX, double sceneY, long ticks, int coarseness, TileMap.Filter filter) {
        GridProjection grid = palette.grid();
        double x = sceneX + Pixels.round(source.offset().x()) + grid.origin().x();
        double y = sceneY
                + Pixels.round(source.offset().y())
                + grid.origin().y()
                + grid.cell().height();
        double slotWidth = grid.slotWidth();
        double lineHeight = grid.lineHeight();
        // No cell's slot or line is further from 0 than this.
        int farthest = 2 * (columns + rows());
        int firstSlot = Math.max(-farthest, GridProjection.whole((list.left() - x - reach.right()) / slotWidth));
        int lastSlot = Math.min(farthest, GridProjection.whole((list.right() - x - reach.left()) / slotWidth));
        int firstLine = Math.max(0, GridProjection.whole((list.top() - y - reach.bottom()) / lineHeight));
        int lastLine = Math.min(farthest, GridProjection.whole((list.bottom() - y - reach.top()) / lineHeight));
        if (coarseness > 1 && Math.max(reach.width(), reach.height()) <= SPECK * coarseness) {
            Region block = new Region(firstSlot, firstLine, lastSlot - firstSlot + 1, lastLine - firstLine + 1);
            drawColors(list, x, y, block, coarseness, filter);
            return;
        }
        int stride = grid.isSquare() ? 1 : 2;
        for (int line = firstLine; line <= lastLine; line++) {
            double bottom = Pixels.round(y + line * lineHeight);
            for (int slot = firstSlot + (grid.isTaken(firstSlot, line) ? 0 : 1); slot <= lastSlot; slot += stride) {
                int column = grid.column(slot, line);
                int row = grid.row(slot, line);
                Tile tile = at(column, row);
                if (tile != null && filter.accepts(this, tile, column, row)) {
                    if (tile.art().isAnimated()) {
                        list.markAnimated();
                    }
                    tile.draw(list, Pixels.round(x + slot * slotWidth), bottom, ticks);
                }
            }
        }
    }

    /** Draws a block of slots and lines as one picture of the tiles' mean colours, no finer than it will be painted. */
    private void drawColors(DrawList list, double x, double y, Region block, int coarseness, TileMap.Filter filter) {
        if (block.width() <= 0 || block.height() <= 0) {
            return;
        }
        GridProjection grid = palette.grid();
        int slots = (int) Math.max(1, coarseness / grid.slotWidth());
        int lines = (int) Math.max(1, coarseness / grid.lineHeight());
        // The margin is for filtering, so that neighbouring windows agree.
        int left = Math.floorDiv(block.x(), slots) - 1;
        int top = Math.floorDiv(block.y(), lines) - 1;
        int width = Math.floorDiv(block.right(), slots) + 2 - left;
        int height = Math.floorDiv(block.bottom(), lines) + 2 - top;
        int[] pixels = new int[width * height];
        for (int v = 0; v < height; v++) {
            int line = (top + v) * lines;
            for (int u = 0; u < width; u++) {
                int slot = (left + u) * slots - (grid.isTaken((left + u) * slots, line) ? 0 : 1);
                int column = grid.column(slot, line);
                int row = grid.row(slot, line);
                Tile tile = at(column, row);
                if (tile != null && filter.accepts(this, tile, column, row)) {
                    pixels[v * width + u] = tile.meanColor();
                }
            }
        }
        double across = slots * grid.slotWidth();
        double down = lines * grid.lineHeight();
        double firstTop = y - (grid.cell().height() + grid.lineHeight()) / 2;
        list.image(new Bitmap(width, height, pixels), across, 0, 0, down, x + left * across, firstTop + top * down);
    }

    private @Nullable Tile[] row(int row) {
        return row < 0 || row >= cells.length ? EMPTY_ROW : cells[row];
    }

    private @Nullable Tile[] parse(String text) {
        @Nullable Tile[] tiles = new Tile[(int) Math.min(Limits.TILE_COLUMNS, CellRuns.width(text))];
        for (CellRuns runs = new CellRuns(text); runs.next(); ) {
            String spelling = runs.spelling();
            Tile tile = bySpelling.get(spelling);
            if (tile == null) {
                tile = palette.tile(Cell.read(spelling, Objects.requireNonNullElse(source.sheet(), "")));
                bySpelling.put(spelling, tile);
                measure(tile);
            }
            Arrays.fill(tiles, runs.column(), runs.endColumn(), tile);
        }
        return tiles.length == 0 ? EMPTY_ROW : tiles;
    }

    private void measure(Tile tile) {
        reach = reach.union(tile.bounds());

        rowsToBase = Math.max(rowsToBase, 2 * tile.base());
        rowsSpanned = Math.max(rowsSpanned, tile.span().width() + tile.span().height() - 2);
    }
}
