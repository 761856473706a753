package dev.groundline.sorting;

import dev.groundline.frame.ScratchList;
import dev.groundline.scene.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * Finds the things in a rectangle at a cost that follows the rectangle, not the scene. Moving and searching allocate
 * nothing.
 *
 * <p>A thing is filed once, under the cell of its top left corner, in the finest grid whose cells are as large as it is.
 * All grids share one hash table, whose buckets are linked through the things themselves.
 */
public final class SpatialIndex {
    private static final int FINEST_CELL = 128;

    /** Each grid's cells are twice the size of the one before. The last takes anything larger still. */
    private static final int TIERS = 32;

    private final int[] tierSizes = new int[TIERS];
    private @Nullable DepthSortable[] buckets = new DepthSortable[16];
    private int size;

    public int size() {
        return size;
    }

    public void add(DepthSortable thing) {
        if (++size > buckets.length) {
            grow();
        }
        file(thing);
    }

    public void remove(DepthSortable thing) {
        size--;
        unfile(thing);
    }

    /** Follows a change of a thing's bounds. */
    public void moved(DepthSortable thing) {
        double cell = cellSize(thing.tier);
        double x = thing.left - thing.column * cell;
        double y = thing.top - thing.row * cell;
        if (x < 0 || x >= cell || y < 0 || y >= cell || extent(thing) > cell) {
            unfile(thing);
            file(thing);
        }
    }

    /** Adds the things that overlap a rectangle, in no useful order. */
    public void collect(double left, double top, double right, double bottom, ScratchList<DepthSortable> found) {
        double cells = 0;
        for (int tier = 0; tier < TIERS; tier++) {
            cells += tierSizes[tier] == 0
                    ? 0
                    : ((right - left) / cellSize(tier) + 2) * ((bottom - top) / cellSize(tier) + 2);
        }
        if (cells >= buckets.length || tierSizes[TIERS - 1] > 0) {
            for (DepthSortable first : buckets) {
                for (DepthSortable thing = first; thing != null; thing = thing.nextInBucket) {
                    if (thing.overlaps(left, top, right, bottom)) {
                        found.add(thing);
                    }
                }
            }
            return;
        }
        for (int tier = 0; tier < TIERS; tier++) {
            if (tierSizes[tier] > 0) {
                collectTier(tier, left, top, right, bottom, found);
            }
        }
    }

    /** Adds every thing, in no useful order. */
    public void collectAll(ScratchList<DepthSortable> found) {
        collect(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE, found);
    }

    private void collectTier(
            int tier, double left, double top, double right, double bottom, ScratchList<DepthSortable> found) {
        int firstColumn = cellOf(left, tier) - 1;
        int lastColumn = cellOf(right, tier);
        int lastRow = cellOf(bottom, tier);
        for (int row = cellOf(top, tier) - 1; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (DepthSortable thing = buckets[bucket(tier, column, row)];
                        thing != null;
                        thing = thing.nextInBucket) {
                    if (thing.column == column
                            && thing.row == row
                            && thing.tier == tier
                            && thing.overlaps(left, top, right, bottom)) {
                        found.add(thing);
                    }
                }
            }
        }
    }

    private void file(DepthSortable thing) {
        int tier = 0;
        while (tier < TIERS - 1 && cellSize(tier) < extent(thing)) {
            tier++;
        }
        thing.tier = tier;
        thing.column = cellOf(thing.left, tier);
        thing.row = cellOf(thing.top, tier);
        tierSizes[tier]++;
        link(thing);
    }

    private void link(DepthSortable thing) {
        int bucket = bucket(thing.tier, thing.column, thing.row);
        DepthSortable next = buckets[bucket];
        thing.previousInBucket = null;
        thing.nextInBucket = next;
        if (next != null) {
            next.previousInBucket = thing;
        }
        buckets[bucket] = thing;
    }

    private void unfile(DepthSortable thing) {
        DepthSortable previous = thing.previousInBucket;
        DepthSortable next = thing.nextInBucket;
        if (previous == null) {
            buckets[bucket(thing.tier, thing.column, thing.row)] = next;
        } else {
            previous.nextInBucket = next;
        }
        if (next != null) {
            next.previousInBucket = previous;
        }
        tierSizes[thing.tier]--;
        thing.previousInBucket = null;
        thing.nextInBucket = null;
    }

    private void grow() {
        @Nullable DepthSortable[] old = buckets;
        buckets = new DepthSortable[old.length * 4];
        for (DepthSortable first : old) {
            DepthSortable thing = first;
            while (thing != null) {
                DepthSortable next = thing.nextInBucket;
                link(thing);
                thing = next;
            }
        }
    }

    /** Neighbours in a row share a cache line. */
    private int bucket(int tier, int column, int row) {
        return (column + (((row * TIERS + tier) * 0x9e3779b1) >>> 8)) & (buckets.length - 1);
    }

    private static double extent(DepthSortable thing) {
        return Math.max(thing.right - thing.left, thing.bottom - thing.top);
    }

    private static double cellSize(int tier) {
        return (double) ((long) FINEST_CELL << tier);
    }

    private static int cellOf(double coordinate, int tier) {
        return (int) Pixels.clamp(Math.floor(coordinate / cellSize(tier)), -1e9, 1e9);
    }
}
