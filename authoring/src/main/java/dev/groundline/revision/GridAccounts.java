package dev.groundline.revision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the ways in which one grid may have become another. */
final class GridAccounts {
    /** An account that takes this much more {@link GridEdit#work} than another is as likely. */
    private static final int NEAR_TIE = 2;

    /** Two lines are compared this many cells at a time, until their cost can rise no more. */
    private static final int STRETCH = 64;

    private final TileGrid before;
    private final TileGrid after;
    private final GridEdit painted;

    GridAccounts(TileGrid before, TileGrid after) {
        this.before = before;
        this.after = after;
        painted = GridEdit.painted(before, after).get(0);
    }

    /**
     * The accounts that are hard to choose between, the simplest first. They come in twos, the {@link
     * Alignment#extremes extremes} of each way of lining the grids up. Mere painting is one where it is no more work.
     */
    List<GridEdit> all() {
        List<GridEdit> accounts = new ArrayList<>(byLikeness());
        int fewest =
                accounts.stream().distinct().mapToInt(GridEdit::strokes).min().orElseThrow();
        for (List<GridEdit> extremes : byMarks()) {
            List<GridEdit> rivals =
                    extremes.stream().filter(edit -> edit.strokes() <= fewest).toList();
            if (!accounts.containsAll(rivals)) {
                accounts.addAll(List.of(rivals.get(0), rivals.get(rivals.size() - 1)));
            }
        }
        return accounts;
    }

    /** Lines are matched with those that they are mostly like. */
    private List<GridEdit> byLikeness() {
        int growth = after.width() - before.width();
        // Rows can be compared only once the columns are lined up, and columns once the rows are, so each is refined.
        List<GridEdit> rough = Stream.concat(
                        Alignment.extremes(before.height(), after.height(), this::costByEnds).stream()
                                .map(painted::withRows),
                        IntStream.of(0, growth / 2, growth)
                                .distinct()
                                .mapToObj(this::shifted)
                                .map(start -> alignRows(start, GridAccounts::roughCost)
                                        .get(0)))
                .distinct()
                .map(next -> alignColumns(next, GridAccounts::roughCost).get(0))
                .distinct()
                .sorted(Comparator.comparingInt(GridEdit::work))
                .toList();
        int least = rough.get(0).work();
        List<GridEdit> accounts = rough.stream()
                .filter(edit -> edit.work() <= least + NEAR_TIE)
                .flatMap(edit -> extremes(edit, byCell(GridAccounts::coarseCost)).stream())
                .collect(Collectors.toCollection(ArrayList::new));
        // Painting wins where it is simplest: more of the same at a far edge moves nothing that can be seen.
        if (accounts.contains(painted)
                && accounts.stream().allMatch(edit -> edit.equals(painted) || edit.work() > painted.work())) {
            return List.of(painted, painted);
        } else if (painted.work() <= least) {
            accounts.addAll(List.of(painted, painted));
        }
        return accounts;
    }

    /** In a nearly uniform grid every line is mostly like every other, so here a single mark counts as much as a line. */
    private List<List<GridEdit>> byMarks() {
        Stream<GridEdit> rowsFirst = align(before.rowMarks(), after.rowMarks(), GridAccounts::marksCost).stream()
                .map(painted::withRows)
                .distinct()
                .flatMap(edit -> alignColumns(edit, byCell(GridAccounts::sharpCost)).stream());
        Stream<GridEdit> columnsFirst =
                align(before.columnMarks(), after.columnMarks(), GridAccounts::marksCost).stream()
                        .map(painted::withColumns);
        return Stream.concat(Stream.concat(rowsFirst, columnsFirst), Stream.of(painted))
                .map(edit -> edit.withRows(painted.rows()))
                .distinct()
                .map(edit -> extremes(edit, byCell(GridAccounts::sharpCost)))
                .toList();
    }

    private GridEdit shifted(int columns) {
        return painted.withColumns(Alignment.shifted(before.width(), after.width(), columns));
    }

    private List<GridEdit> extremes(GridEdit start, ToIntBiFunction<int[], int[]> cost) {
        List<GridEdit> byRows = alignRows(start, cost);
        return List.of(
                alignColumns(byRows.get(0), cost).get(0),
                alignColumns(byRows.get(1), cost).get(1));
    }

    private List<GridEdit> alignRows(GridEdit edit, ToIntBiFunction<int[], int[]> cost) {
        int[] kept = edit.columns().kept();
        int[] targets = edit.columns().keptTargets();
        return align(before.rowsAt(kept), after.rowsAt(targets), cost).stream()
                .map(edit::withRows)
                .toList();
    }

    private List<GridEdit> alignColumns(GridEdit edit, ToIntBiFunction<int[], int[]> cost) {
        int[] kept = edit.rows().kept();
        int[] targets = edit.rows().keptTargets();
        return align(before.columnsAt(kept), after.columnsAt(targets), cost).stream()
                .map(edit::withColumns)
                .toList();
    }

    private static List<Alignment> align(int[][] old, int[][] now, ToIntBiFunction<int[], int[]> cost) {
        List<Alignment> extremes =
                Alignment.extremes(old.length, now.length, (i, j) -> cost.applyAsInt(old[i], now[j]));
        return !extremes.isEmpty()
                ? extremes
                : List.of(
                        Alignment.shifted(old.length, now.length, 0),
                        Alignment.shifted(old.length, now.length, now.length - old.length));
    }

    /** {@code cost} takes the number of cells in which two lines differ, and their length. It never falls as more differ. */
    private static ToIntBiFunction<int[], int[]> byCell(IntBinaryOperator cost) {
        return (old, now) -> {
            int first = Arrays.mismatch(old, now);
            if (first < 0) {
                return 0;
            }
            int most = cost.applyAsInt(old.length, old.length);
            int found = 0;
            for (int from = first, differing = 0; from < old.length && found < most; from += STRETCH) {
                for (int cell = from; cell < Math.min(from + STRETCH, old.length); cell++) {
                    differing += Integer.signum(old[cell] ^ now[cell]);
                }
                found = cost.applyAsInt(differing, old.length);
            }
            return found;
        };
    }

    /** Compares two rows from their ends inwards, since columns may have come or gone anywhere between. */
    private int costByEnds(int old, int now) {
        int length = Math.min(before.width(), after.width());
        int head = 0;
        while (head < length && before.at(head, old) == after.at(head, now)) {
            head++;
        }
        int tail = 1;
        while (head + tail <= length && before.at(before.width() - tail, old) == after.at(after.width() - tail, now)) {
            tail++;
        }
        return head + tail > length ? 0 : exactCost(length + 1 - head - tail, length);
    }

    /** A sample of a long line's cells will do for a first guess. The stride is odd, so as not to fall in step with a pattern. */
    private static int roughCost(int[] old, int[] now) {
        int stride = old.length / STRETCH | 1;
        int differing = 0;
        for (int cell = 0; cell < old.length; cell += stride) {
            differing += old[cell] == now[cell] ? 0 : 1;
        }
        return differing == 0 && Arrays.equals(old, now) ? 0 : exactCost(differing, (old.length + stride - 1) / stride);
    }

    private static int exactCost(int differing, int length) {
        return Alignment.GAP_COST / 2 + Alignment.GAP_COST * differing / length;
    }

    /** A cell or two more is no proof of which line is which, so near misses tie, and all of them are tried. */
    private static int coarseCost(int differing, int length) {
        return Alignment.GAP_COST * (differing <= Math.max(1, length / 4) ? 6 : 11) / 10;
    }

    /** One cell outweighs a line that comes or goes, but no change outweighs both. */
    private static int sharpCost(int differing, int length) {
        return Alignment.GAP_COST * (differing == 1 ? 11 : 19) / 10;
    }

    /** Compares which marks two lines hold, wherever along them. */
    private static int marksCost(int[] old, int[] now) {
        return Arrays.equals(old, now) ? 0 : sharpCost(Math.abs(old.length - now.length), old.length);
    }
}
