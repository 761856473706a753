package dev.groundline.revision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * One account of how a list was edited: which item of the new list each old one has become.
 *
 * @param targets for each old index, the new one, or {@link #NONE} where the item was deleted; they rise
 * @param size the length of the new list
 */
record Alignment(List<Integer> targets, int size) {
    static final int NONE = -1;

    /** What it costs to insert or delete one item. Changing one should cost less than doing both. */
    static final int GAP_COST = 100;

    /** Items are followed this far out of step, beyond the change in length. */
    private static final int MOST_DRIFT = 64;

    private static final long LARGEST_TABLE = 20_000_000;

    /** Every item has moved by one distance. */
    static Alignment shifted(int before, int after, int distance) {
        return new Alignment(
                IntStream.range(distance, before + distance)
                        .mapToObj(index -> index >= 0 && index < after ? index : NONE)
                        .toList(),
                after);
    }

    /**
     * The two cheapest alignments that lie furthest apart. Every other that is as cheap lies between them, so they are
     * equal where there is no doubt. There are none for lists that are too long and too unlike to compare.
     *
     * @param cost of changing the old item at one index to the new item at another
     */
    static List<Alignment> extremes(int before, int after, IntBinaryOperator cost) {
        int growth = Math.abs(after - before);
        for (int drift = 1; ; drift *= 4) {
            if (before * (growth + 2L * drift) > LARGEST_TABLE) {
                return List.of();
            }
            CostTable table = new CostTable(before, after, drift, cost);
            if (drift >= MOST_DRIFT || table.at(before, after) < GAP_COST * (growth + 2 * (drift + 1))) {
                return List.of(table.trace(true), table.trace(false));
            }
        }
    }

    int target(int index) {
        return targets.get(index);
    }

    /** The old indices that were not deleted. */
    int[] kept() {
        return IntStream.range(0, targets.size()).filter(i -> target(i) != NONE).toArray();
    }

    /** The new indices of those. */
    int[] keptTargets() {
        return IntStream.of(kept()).map(this::target).toArray();
    }

    /** Whether no item that is left has another index. */
    boolean isInPlace() {
        return IntStream.of(kept()).allMatch(i -> target(i) == i);
    }

    /** How long the old list would have to be, padded at its end, to hold what was added after its last kept item. */
    int reach() {
        int last = lastKept();
        return Math.max(targets.size(), last < 0 ? size : last + size - target(last));
    }

    /** As if both lists were padded, so that everything after the last kept item is changed in its place. */
    Alignment continuedTo(int length) {
        int last = lastKept();
        int distance = last < 0 ? 0 : target(last) - last;
        return new Alignment(
                IntStream.range(0, length)
                        .mapToObj(i -> i <= last ? target(i) : i + distance)
                        .toList(),
                length + distance);
    }

    /** {@link #continuedTo Continued} so far that it covers two lists of these lengths. */
    Alignment covering(int before, int after) {
        return continuedTo(Math.max(before, reach() + Math.max(0, after - continuedTo(reach()).size)));
    }

    private int lastKept() {
        return IntStream.of(kept()).max().orElse(NONE);
    }

    /** The new indices that were inserted before each old item, and lastly after them all. */
    List<List<Integer>> insertions() {
        List<List<Integer>> gaps = new ArrayList<>();
        int next = 0;
        for (int i = 0; i <= targets.size(); i++) {
            int end = i == targets.size() ? size : target(i);
            gaps.add(IntStream.range(next, end).boxed().toList());
            next = end == NONE ? next : end + 1;
        }
        return gaps;
    }

    /** The edit distance between each two prefixes whose lengths are near enough to each other. */
    private static final class CostTable {
        private static final int UNREACHABLE = Integer.MAX_VALUE / 2;

        private final int before;
        private final int after;
        private final IntBinaryOperator cost;
        private final int lowest;
        private final int[][] band;

        CostTable(int before, int after, int drift, IntBinaryOperator cost) {
            this.before = before;
            this.after = after;
            this.cost = cost;
            lowest = Math.min(0, after - before) - drift;
            band = new int[before + 1][Math.abs(after - before) + 2 * drift + 1];
            for (int i = 0; i <= before; i++) {
                for (int j = Math.max(0, i + lowest); j <= after && j - i - lowest < band[i].length; j++) {
                    int gap = Math.min(at(i - 1, j), at(i, j - 1)) + GAP_COST;
                    band[i][j - i - lowest] = i + j == 0 ? 0 : Math.min(gap, paired(i, j));
                }
            }
        }

        int at(int i, int j) {
            int offset = j - i - lowest;
            return i < 0 || j < 0 || offset < 0 || offset >= band[i].length ? UNREACHABLE : band[i][offset];
        }

        Alignment trace(boolean deletesLate) {
            List<Integer> targets = new ArrayList<>(Collections.nCopies(before, NONE));
            for (int i = before, j = after; i > 0; ) {
                boolean deletes = at(i, j) == at(i - 1, j) + GAP_COST;
                boolean inserts = at(i, j) == at(i, j - 1) + GAP_COST;
                if (!(deletesLate ? deletes : inserts) && at(i, j) == paired(i, j)) {
                    targets.set(--i, --j);
                } else if (deletesLate ? deletes : !inserts) {
                    i--;
                } else {
                    j--;
                }
            }
            return new Alignment(targets, after);
        }

        private int paired(int i, int j) {
            return i == 0 || j == 0 ? UNREACHABLE : at(i - 1, j - 1) + cost.applyAsInt(i - 1, j - 1);
        }
    }
}
