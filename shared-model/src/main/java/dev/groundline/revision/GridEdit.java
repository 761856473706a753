package dev.groundline.revision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** One account of what a side did to a grid: where its rows and columns went. Every other difference is painting. */
record GridEdit(TileGrid before, TileGrid after, Alignment rows, Alignment columns) {
    /**
     * The accounts that are hard to choose between: the two {@link Alignment#extremes extremes}, and then mere
     * painting, where that would have been no more work.
     */
    static List<GridEdit> between(TileGrid before, TileGrid after) {
        GridEdit painted = shifted(before, after, 0);
        int growth = after.width() - before.width();
        // Rows can be compared only once the columns are lined up, and columns once the rows are, so each is refined.
        GridEdit rough = IntStream.of(0, growth / 2, growth)
                .distinct()
                .mapToObj(distance -> shifted(before, after, distance))
                .map(start ->
                        start.withRows(start.alignRows(GridEdit::exactCost).get(0)))
                .map(next ->
                        next.withColumns(next.alignColumns(GridEdit::exactCost).get(0)))
                .min(Comparator.comparingInt(GridEdit::work))
                .orElseThrow();
        List<Alignment> rows = rough.alignRows(GridEdit::coarseCost);
        List<GridEdit> accounts = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            GridEdit edit = rough.withRows(rows.get(i));
            accounts.add(
                    edit.withColumns(edit.alignColumns(GridEdit::coarseCost).get(i)));
        }
        if (accounts.contains(painted)) {
            // More of the same at a far edge moves nothing that can be seen.
            return List.of(painted, painted);
        } else if (painted.work() <= accounts.get(0).work()) {
            accounts.add(painted);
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
