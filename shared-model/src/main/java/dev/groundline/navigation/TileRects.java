package dev.groundline.navigation;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A level's tiles as polygons on the lattice, which on a square grid are rectangles. */
final class TileRects {
    static final TileRects NONE =
            new TileRects(new TileFloor(GridProjection.square(new Size(1, 1)), 0, 0, new BitSet(), new BitSet()));

    private static final int LARGEST_SIDE = 32;

    final TileFloor floor;

    /** The size of one tile's box, in lattice units. */
    final long width;

    final long height;
    final LatticeBox bounds;

    TileRects(TileFloor floor) {
        this.floor = floor;
        width = (long) floor.grid().cell().width() * Lattice.UNITS_PER_PIXEL;
        height = (long) floor.grid().cell().height() * Lattice.UNITS_PER_PIXEL;
        LatticeBox all = box(new Region(0, 0, floor.columns(), floor.rows()));
        bounds = all.hasArea() ? all : LatticeBox.EMPTY;
    }

    /** Whether its polygons are rectangles, which end at the edges of a window. */
    boolean isUpright() {
        return floor.grid().isSquare();
    }

    /** Covers the given tiles inside a window with convex polygons that do not overlap. */
    List<int[]> rings(BitSet tiles, LatticeBox window) {
        LatticeBox part = window.intersection(bounds);
        if (!part.hasArea()) {
            return List.of();
        }
        GridProjection grid = floor.grid();
        Region touched = grid.cellsIn(new Bounds(
                Lattice.pixels(part.minX()),
                Lattice.pixels(part.minY()),
                Lattice.pixels(part.maxX()),
                Lattice.pixels(part.maxY())));
        Region cells = touched.intersection(new Region(0, 0, floor.columns(), floor.rows()));
        BitSet[] rows = new BitSet[cells.height()];
        for (int row = 0; row < rows.length; row++) {
            int start = (cells.y() + row) * floor.columns();
            rows[row] = tiles.get(start + cells.x(), start + cells.right());
        }
        if (cells.equals(touched) && Arrays.stream(rows).allMatch(row -> row.cardinality() == cells.width())) {
            return List.of(part.ring());
        }
        List<int[]> rings = new ArrayList<>();
        for (Region block : grid.zigzags() ? singly(rows, cells) : blocks(rows, cells)) {
            LatticeBox inside = box(block).intersection(part);
            if (inside.hasArea()) {
                rings.add(isUpright() ? inside.ring() : Lattice.ring(grid.outline(block)));
            }
        }
        return rings;
    }

    private static List<Region> singly(BitSet[] rows, Region cells) {
        return IntStream.range(0, rows.length)
                .boxed()
                .flatMap(row ->
                        rows[row].stream().mapToObj(column -> new Region(cells.x() + column, cells.y() + row, 1, 1)))
                .toList();
    }

    /** Broad blocks come first, so that a line crosses few. */
    private static List<Region> blocks(BitSet[] rows, Region cells) {
        List<Region> blocks = new ArrayList<>();
        for (int side = LARGEST_SIDE; side >= 1; side /= 2) {
            for (int row = 0; row + side <= rows.length; row++) {
                BitSet free = freeColumns(rows, row, side);
                for (int from = free.nextSetBit(0); from >= 0; from = free.nextSetBit(free.nextClearBit(from))) {
                    int to = free.nextClearBit(from);
                    if (to - from >= side) {
                        blocks.add(new Region(
                                cells.x() + from, cells.y() + row, to - from, take(rows, row, from, to) - row));
                    }
                }
            }
        }
        return blocks;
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
        if (changed.isEmpty()) {
            return LatticeBox.EMPTY;
        }
        IntSummaryStatistics across =
                changed.stream().map(cell -> cell % floor.columns()).summaryStatistics();
        int top = changed.nextSetBit(0) / floor.columns();
        int bottom = (changed.length() - 1) / floor.columns();
        return box(new Region(across.getMin(), top, across.getMax() + 1 - across.getMin(), bottom + 1 - top));
    }

    private LatticeBox box(Region cells) {
        Bounds box = floor.grid().boundsOf(cells);
        return LatticeBox.ofPixels(box.left(), box.top(), box.right(), box.bottom());
    }
}
