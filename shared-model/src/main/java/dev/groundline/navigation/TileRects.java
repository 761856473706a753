package dev.groundline.navigation;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;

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
        Region touched = cellsIn(part);
        Region cells = touched.intersection(new Region(0, 0, floor.columns(), floor.rows()));
        List<Region> blocks = new ArrayList<>();
        for (int x = cells.x(); x < cells.right(); x += Long.SIZE) {
            Region strip = new Region(x, cells.y(), Math.min(Long.SIZE, cells.right() - x), cells.height());
            addBlocks(rows(tiles, strip), strip, blocks);
        }
        int covered = 0;
        for (Region block : blocks) {
            covered += block.width() * block.height();
        }
        if (covered == (long) touched.width() * touched.height()) {
            return List.of(part.ring());
        }
        List<int[]> rings = new ArrayList<>();
        for (Region block : blocks) {
            LatticeBox inside = box(block).intersection(part);
            if (inside.hasArea()) {
                rings.add(isUpright() ? inside.ring() : Lattice.ring(grid.outline(block)));
            }
        }
        return rings;
    }

    /** About how many corners the outline of the walkable tiles has, in a part that is 64 tiles wide at most. */
    int corners(LatticeBox part) {
        long[] rows =
                rows(floor.walkable(), cellsIn(part).intersection(new Region(0, 0, floor.columns(), floor.rows())));
        int corners = 0;
        for (int row = 1; row < rows.length; row++) {
            long edges = rows[row] ^ rows[row - 1];
            corners += Long.bitCount(edges ^ (edges << 1));
        }
        return corners;
    }

    private Region cellsIn(LatticeBox part) {
        return floor.grid().cellsIn(part.inPixels());
    }

    /** The first 64 columns of each row, from the lowest bit up. */
    private long[] rows(BitSet tiles, Region cells) {
        long[] rows = new long[cells.height()];
        for (int row = 0; row < rows.length; row++) {
            int start = (cells.y() + row) * floor.columns() + cells.x();
            long[] words = tiles.get(start, start + cells.width()).toLongArray();
            rows[row] = words.length == 0 ? 0 : words[0];
        }
        return rows;
    }

    /** Broad blocks come first, so that a line crosses few. On a grid that zigzags, each cell is a block. */
    private void addBlocks(long[] rows, Region strip, List<Region> blocks) {
        boolean singly = floor.grid().zigzags();
        for (int side = singly ? 1 : LARGEST_SIDE; side >= 1; side /= 2) {
            for (int top = 0; top + side <= rows.length; top++) {
                long free = rows[top];
                for (int row = top + 1; row < top + side && free != 0; row++) {
                    free &= rows[row];
                }
                while (free != 0) {
                    long lowest = free & -free;
                    long run = singly ? lowest : free & ~(free + lowest);
                    free &= ~run;
                    if (Long.bitCount(run) >= side) {
                        int bottom = top;
                        do {
                            rows[bottom++] &= ~run;
                        } while (!singly && bottom < rows.length && (rows[bottom] & run) == run);
                        int left = strip.x() + Long.numberOfTrailingZeros(run);
                        blocks.add(new Region(left, strip.y() + top, Long.bitCount(run), bottom - top));
                    }
                }
            }
        }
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
