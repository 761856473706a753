package dev.groundline.revision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One account of what a side did to a grid: where its rows and columns went. Every other difference is painting. */
record GridEdit(TileGrid before, TileGrid after, Alignment rows, Alignment columns) {
    /** An account that takes this much more {@link #work} than another is as likely. */
    private static final int NEAR_TIE = 2;

    /**
     * The accounts that are hard to choose between, the simplest first. They come in twos, the {@link
     * Alignment#extremes extremes} of each way of lining the grids up. Mere painting is one where it is no more work.
     */
    static List<GridEdit> between(TileGrid before, TileGrid after) {
        GridEdit painted = shifted(before, after, 0);
        int growth = after.width() - before.width();
        // Rows can be compared only once the columns are lined up, and columns once the rows are, so each is refined.
        List<GridEdit> rough = Stream.concat(
                        Alignment.extremes(before.height(), after.height(), painted::costByEnds).stream()
                                .map(painted::withRows),
                        IntStream.of(0, growth / 2, growth)
                                .distinct()
                                .mapToObj(by -> shifted(before, after, by))
                                .map(start -> start.withRows(
                                        start.alignRows(GridEdit::exactCost).get(0))))
                .distinct()
                .map(next ->
                        next.withColumns(next.alignColumns(GridEdit::exactCost).get(0)))
                .distinct()
                .sorted(Comparator.comparingInt(GridEdit::work))
                .toList();
        int least = rough.get(0).work();
        List<GridEdit> accounts = rough.stream()
                .filter(edit -> edit.work() <= least + NEAR_TIE)
                .flatMap(GridEdit::extremes)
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

    /** For a conflict, as in "ours is ...". */
    static String describe(List<GridEdit> accounts) {
        TileGrid after = accounts.get(0).after;
        return accounts.stream().allMatch(GridEdit::isPainting)
                ? "painted"
                : after.width() + " by " + after.height() + ", with rows or columns added or deleted";
    }

    /** Whether every cell that is left is where it was. */
    boolean isInPlace() {
        return rows.isInPlace() && columns.isInPlace();
    }

    private boolean isPainting() {
        return isInPlace() && before.width() == after.width() && before.height() == after.height();
    }

    /** Whether what stood at a cell, or beyond the grid in that direction, is now somewhere else. */
    boolean displaces(int column, int row) {
        return displaces(columns, column) || displaces(rows, row);
    }

    private static boolean displaces(Alignment lines, int index) {
        int nearest = Math.min(index, lines.targets().size() - 1);
        if (nearest < 0) {
            return false;
        }
        // Lines that are cut off at the far end push nothing along.
        return lines.target(nearest) == Alignment.NONE
                ? lines.targets().stream().skip(nearest).anyMatch(target -> target != Alignment.NONE)
                : lines.target(nearest) != nearest;
    }

    private static GridEdit shifted(TileGrid before, TileGrid after, int columns) {
        return new GridEdit(
                before,
                after,
                Alignment.shifted(before.height(), after.height(), 0),
                Alignment.shifted(before.width(), after.width(), columns));
    }

    private GridEdit withRows(Alignment other) {
        return new GridEdit(before, after, other, columns);
    }

    private GridEdit withColumns(Alignment other) {
        return new GridEdit(before, after, rows, other);
    }

    private Stream<GridEdit> extremes() {
        List<Alignment> extremes = alignRows(GridEdit::coarseCost);
        return IntStream.of(0, 1).mapToObj(i -> {
            GridEdit edit = withRows(extremes.get(i));
            return edit.withColumns(edit.alignColumns(GridEdit::coarseCost).get(i));
        });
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

    private List<Alignment> alignRows(IntBinaryOperator cost) {
        int[] kept = columns.kept();
        return align(
                before.rowsAt(kept),
                after.rowsAt(IntStream.of(kept).map(columns::target).toArray()),
                cost);
    }

    private List<Alignment> alignColumns(IntBinaryOperator cost) {
        int[] kept = rows.kept();
        return align(
                before.columnsAt(kept),
                after.columnsAt(IntStream.of(kept).map(rows::target).toArray()),
                cost);
    }

    /** {@code cost} takes the number of cells in which two lines differ, and their length. */
    private static List<Alignment> align(int[][] old, int[][] now, IntBinaryOperator cost) {
        List<Alignment> extremes = Alignment.extremes(old.length, now.length, (i, j) -> {
            int differing = 0;
            for (int cell = 0; cell < old[i].length; cell++) {
                differing += old[i][cell] == now[j][cell] ? 0 : 1;
            }
            return differing == 0 ? 0 : cost.applyAsInt(differing, old[i].length);
        });
        return !extremes.isEmpty()
                ? extremes
                : List.of(
                        Alignment.shifted(old.length, now.length, 0),
                        Alignment.shifted(old.length, now.length, now.length - old.length));
    }

    private static int exactCost(int differing, int length) {
        return Alignment.GAP_COST / 2 + Alignment.GAP_COST * differing / length;
    }

    /** A cell or two more is no proof of which line is which, so near misses tie, and all of them are tried. */
    private static int coarseCost(int differing, int length) {
        return Alignment.GAP_COST * (differing <= Math.max(1, length / 4) ? 6 : 11) / 10;
    }

    /** The tiles that were painted or erased, and the lines that were inserted or deleted before others. */
    int work() {
        int work = before.tileCount() + after.tileCount() + gaps(rows) + gaps(columns);
        int[] keptColumns = columns.kept();
        for (int row : rows.kept()) {
            for (int column : keptColumns) {
                int old = before.at(column, row);
                int now = after.at(columns.target(column), rows.target(row));
                work -= old == TileGrid.EMPTY || now == TileGrid.EMPTY ? 0 : old == now ? 2 : 1;
            }
        }
        return work;
    }

    private static int gaps(Alignment lines) {
        int[] kept = lines.kept();
        int last = kept.length - 1;
        return last < 0 ? 0 : kept[last] + lines.target(kept[last]) - 2 * last;
    }
}
