package dev.groundline.navigation;

import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A level's tiles as rectangles on the lattice. */
final class TileRects {
    static final TileRects NONE =
            new TileRects(new TileFloor(GridProjection.square(new Size(1, 1)), 0, 0, new BitSet(), new BitSet()));

    private static final int LARGEST_SIDE = 32;

    final TileFloor floor;
    /** The size of one tile, in lattice units. */
    final long width;

    final long height;
    final LatticeBox bounds;

    TileRects(TileFloor floor) {
        this.floor = floor;
        width = (long) floor.grid().cell().width() * Lattice.UNITS_PER_PIXEL;
        height = (long) floor.grid().cell().height() * Lattice.UNITS_PER_PIXEL;
        LatticeBox all = box(0, 0, floor.columns(), floor.rows());
        bounds = all.hasArea() ? all : LatticeBox.EMPTY;
    }

    /** Covers the given tiles inside a window with rectangles, broad ones first, so that a line crosses few. */
    List<LatticeBox> rectangles(BitSet tiles, LatticeBox window) {
        List<LatticeBox> rectangles = new ArrayList<>();
        LatticeBox part = window.intersection(bounds);
        if (!part.hasArea()) {
            return rectangles;
        }
        int left = (int) (part.minX() / width);
        int right = (int) ((part.maxX() - 1) / width) + 1;
        int top = (int) (part.minY() / height);
        BitSet[] rows = new BitSet[(int) ((part.maxY() - 1) / height) + 1 - top];
        for (int row = 0; row < rows.length; row++) {
            int start = (top + row) * floor.columns();
            rows[row] = tiles.get(start + left, start + right);
        }
        for (int side = LARGEST_SIDE; side >= 1; side /= 2) {
            for (int row = 0; row + side <= rows.length; row++) {
                BitSet free = freeColumns(rows, row, side);
                for (int from = free.nextSetBit(0); from >= 0; from = free.nextSetBit(free.nextClearBit(from))) {
                    int to = free.nextClearBit(from);
                    if (to - from >= side) {
                        int below = take(rows, row, from, to);
                        rectangles.add(box(left + from, top + row, left + to, top + below)
                                .intersection(part));
                    }
                }
            }
        }
        return rectangles;
    }

    /** The columns that are set in {@code count} rows together. */
    private static BitSet freeColumns(BitSet[] rows, int first, int count) {
        BitSet free = (BitSet) rows[first].clone();
        for (int row = first + 1; row < first + count; row++) {
            free.and(rows[row]);
        }
        return free;
    }

    /** Clears some columns for as far down as they are all set, and returns the row after the last. */
    private static int take(BitSet[] rows, int first, int from, int to) {
        int row = first;
        while (row < rows.length && rows[row].nextClearBit(from) >= to) {
            rows[row++].clear(from, to);
        }
        return row;
    }

    /** The bounds of the tiles that differ from another set's. */
    LatticeBox difference(TileRects other) {
        if (!floor.grid().equals(other.floor.grid()) || floor.columns() != other.floor.columns()) {
            return LatticeBox.ALL;
        }
        return changed(floor.walkable(), other.floor.walkable()).union(changed(floor.solid(), other.floor.solid()));
    }

    private LatticeBox changed(BitSet before, BitSet after) {
        BitSet changed = (BitSet) before.clone();
        changed.xor(after);
        LatticeBox box = LatticeBox.EMPTY;
        for (int i = changed.nextSetBit(0); i >= 0; i = changed.nextSetBit(i + 1)) {
            int column = i % floor.columns();
            int row = i / floor.columns();
            box = box.union(box(column, row, column + 1, row + 1));
        }
        return box;
    }

    private LatticeBox box(int left, int top, int right, int bottom) {
        return new LatticeBox(
                Lattice.clamp(left * width), Lattice.clamp(top * height),
                Lattice.clamp(right * width), Lattice.clamp(bottom * height));
    }
}
