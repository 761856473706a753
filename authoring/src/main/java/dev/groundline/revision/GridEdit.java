package dev.groundline.revision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** One account of what a side did to a grid: where its rows and columns went. Every other difference is painting. */
record GridEdit(TileGrid before, TileGrid after, Alignment rows, Alignment columns) {
    /** The accounts that are hard to choose between, as {@link GridAccounts#all} lists them. */
    static List<GridEdit> between(TileGrid before, TileGrid after) {
        return new GridAccounts(before, after).all();
    }

    /** The account in which nothing has moved, twice, as accounts come. */
    static List<GridEdit> painted(TileGrid before, TileGrid after) {
        GridEdit edit = new GridEdit(
                before,
                after,
                Alignment.shifted(before.height(), after.height(), 0),
                Alignment.shifted(before.width(), after.width(), 0));
        return List.of(edit, edit);
    }

    /**
     * The accounts of one layer, given those of its whole stack. A layer that is explained better by itself adds its own
     * accounts, unless the stack has stood still and the layer covers too little of it to be the map.
     */
    static List<GridEdit> within(List<GridEdit> stack, TileGrid before, TileGrid after) {
        List<GridEdit> accounts = new ArrayList<>();
        stack.forEach(edit -> accounts.add(new GridEdit(
                before,
                after,
                edit.rows.covering(before.height(), after.height()),
                edit.columns.covering(before.width(), after.width()))));
        int fewest =
                accounts.stream().distinct().mapToInt(GridEdit::strokes).min().orElseThrow();
        boolean isSlight = stack.stream().allMatch(GridEdit::isInPlace)
                && 2 * before.tileCount() < stack.get(0).before.tileCount();
        int toBeat = fewest - lineStrokes(stack.get(0).rows) - lineStrokes(stack.get(0).columns);
        // Each mark that has come or gone takes a stroke in any account.
        int least = before.filler() == after.filler() ? Math.abs(after.markCount() - before.markCount()) : 0;
        if (!isSlight && toBeat > least && before.tileCount() > 0) {
            List<GridEdit> own = between(before, after);
            if (own.stream().anyMatch(edit -> edit.strokes() < toBeat)) {
                accounts.addAll(own);
            }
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

    GridEdit withRows(Alignment other) {
        return new GridEdit(before, after, other, columns);
    }

    GridEdit withColumns(Alignment other) {
        return new GridEdit(before, after, rows, other);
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

    /** The tiles that were painted or erased, and the lines that were inserted or deleted before others. */
    int work() {
        int work = before.tileCount() + after.tileCount() + gaps(rows) + gaps(columns);
        return work - sumOfKept((old, now) -> old == TileGrid.EMPTY || now == TileGrid.EMPTY ? 0 : old == now ? 2 : 1);
    }

    /**
     * As {@link #work}, but a line of {@link TileGrid#filler filler} comes or goes in one stroke, as in a text editor.
     */
    int strokes() {
        int strokes = before.markCount() + after.markCount() + lineStrokes(rows) + lineStrokes(columns);
        int oldFiller = before.filler();
        int newFiller = after.filler();
        return strokes
                + sumOfKept(
                        (old, now) -> (old == now ? 0 : 1) - (old == oldFiller ? 0 : 1) - (now == newFiller ? 0 : 1));
    }

    /** Adds up a score of each cell that is left, from its old tile and its new one. */
    private int sumOfKept(IntBinaryOperator score) {
        int[] kept = columns.kept();
        int[] targets = columns.keptTargets();
        int sum = 0;
        for (int row : rows.kept()) {
            int[] old = before.rowAt(row, kept);
            int[] now = after.rowAt(rows.target(row), targets);
            for (int i = 0; i < kept.length; i++) {
                sum += score.applyAsInt(old[i], now[i]);
            }
        }
        return sum;
    }

    /** Lines that only come or go at the far edge move nothing, and are free. */
    private static int lineStrokes(Alignment lines) {
        return lines.isInPlace() ? 0 : lines.targets().size() + lines.size() - 2 * lines.kept().length;
    }

    private static int gaps(Alignment lines) {
        int[] kept = lines.kept();
        int last = kept.length - 1;
        return last < 0 ? 0 : kept[last] + lines.target(kept[last]) - 2 * last;
    }
}
