package dev.groundline.editor.document.tiles;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.GridProjection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a scene, or its letters, open for painting. It never changes: painting gives another. Cells before the
 * first column or row may be painted too. Every map then gains empty cells there and the scene's tile origin moves to
 * match, while this surface and those that come of it go on counting cells as before.
 */
public final class TileSurface {
    /** Padding comes in steps of this many cells. It is even, so staggered rows stay as they are. */
    private static final int PADDING = 8;

    private final Scene scene;
    private final GridProjection grid;
    private final ItemRef owner;
    private final TileLayer layer;
    private final CellIndex padding;
    private final CellGrid cells;
    private final LetterGrid letters;

    private TileSurface(
            Scene scene, GridProjection grid, ItemRef owner, TileLayer layer, CellIndex padding, CellGrid cells) {
        this.scene = scene;
        this.grid = grid;
        this.owner = owner;
        this.layer = layer;
        this.padding = padding;
        this.cells = cells;
        this.letters = new LetterGrid(isLetters() ? stack().letters() : List.of());
    }

    /** Opens a layer of a level or a plane, on the scene's grid. One that is not there is added once it is painted. */
    public static TileSurface of(Scene scene, GridProjection grid, ItemRef owner, TileLayer layer) {
        return new TileSurface(scene, grid, owner, layer, new CellIndex(0, 0), layer.cells());
    }

    /** Another layer of the same level or plane. */
    public TileSurface on(TileLayer other) {
        return open(scene, other, padding);
    }

    public Scene scene() {
        return scene;
    }

    public ItemRef owner() {
        return owner;
    }

    public TileStack stack() {
        return TileStack.of(scene, owner);
    }

    /** The layer's keys. Its rows may be out of date. */
    public TileLayer layer() {
        return layer;
    }

    public boolean isLetters() {
        return layer.id().equals(TileStack.LETTERS.id());
    }

    /** Where a cell is in the rows of {@link #scene}. */
    public CellIndex inRows(CellIndex cell) {
        return new CellIndex(cell.column() + padding.column(), cell.row() + padding.row());
    }

    public @Nullable Cell at(CellIndex cell) {
        int column = cell.column() + padding.column();
        int row = cell.row() + padding.row();
        return isLetters() ? letters.at(column, row) : cells.at(column, row);
    }

    /** With some cells replaced, or emptied by null. It is this very surface where nothing changes. */
    public TileSurface with(Map<CellIndex, @Nullable Cell> changes) {
        Map<CellIndex, @Nullable Cell> fresh = new HashMap<>();
        changes.forEach((at, cell) -> {
            if (!Objects.equals(at(at), cell)) {
                fresh.put(inRows(at), cell);
            }
        });
        Region block = Cells.around(fresh.keySet());
        if (fresh.isEmpty()) {
            return this;
        } else if (block.x() < 0 || block.y() < 0) {
            return padded(paddingFor(block.x()), paddingFor(block.y())).with(changes);
        }
        CellGrid painted = isLetters() ? cells : cells.with(fresh);
        TileStack stack = isLetters()
                ? new TileStack(letters.with(fresh), stack().layers())
                : stack().with(layer.withCells(painted));
        return new TileSurface(stack.putIn(scene, owner), grid, owner, layer, padding, painted);
    }

    private static int paddingFor(int first) {
        return Math.max(0, -Math.floorDiv(first, PADDING) * PADDING);
    }

    private TileSurface padded(int columns, int rows) {
        CellIndex total = inRows(new CellIndex(columns, rows));
        return open(withOrigin(TileStack.changeAll(scene, stack -> stack.padded(columns, rows)), total), layer, total);
    }

    private Scene withOrigin(Scene changed, CellIndex padded) {

        Point moved =
                grid.origin().plus(grid.centre(-padded.column(), -padded.row())).minus(grid.centre(0, 0));
        return changed.withTileOrigin(moved.equals(Point.ZERO) && grid.shape() != GridShape.ISOMETRIC ? null : moved);
    }

    private TileSurface open(Scene in, TileLayer wanted, CellIndex padded) {
        TileLayer found = TileStack.of(in, owner).find(wanted.id()).orElse(wanted);
        return new TileSurface(in, grid, owner, found, padded, found.cells());
    }
}
