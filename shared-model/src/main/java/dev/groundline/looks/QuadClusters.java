package dev.groundline.looks;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import java.util.Arrays;

/** Sorts quads into clusters that keep clear of each other, so that each can be blurred by itself. */
final class QuadClusters {
    /** The window is searched in about this many cells, or fewer. */
    private static final double MOST_CELLS = 1 << 16;

    private static final int LEAST_CELL = 4;
    private static final int NONE = -1;

    /** For each cell, a quad that reaches it. */
    private int[] cells = new int[0];

    /** For each quad, an earlier one of its cluster, or itself. */
    private int[] earlier = new int[0];

    private int[] next = new int[0];

    /** Joins the quads that meet once each has grown by {@code reach} pixels all round. */
    void find(DrawList list, int reach) {
        int side = (int) Math.max(LEAST_CELL, Math.sqrt((double) list.width() * list.height() / MOST_CELLS));
        int originX = Math.floorDiv(list.left(), side) * side;
        int originY = Math.floorDiv(list.top(), side) * side;
        int columns = list.width() / side + 2;
        int rows = list.height() / side + 2;
        if (cells.length < columns * rows) {
            cells = new int[columns * rows];
        }
        if (earlier.length < list.size()) {
            earlier = new int[2 * list.size()];
            next = new int[2 * list.size()];
        }
        Arrays.fill(cells, 0, columns * rows, NONE);
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            earlier[i] = i;
            next[i] = NONE;
            int left = cell(quad.left() - reach - originX, side, columns);
            int right = cell(Math.ceil(quad.right()) - 1 + reach - originX, side, columns);
            int bottom = cell(Math.ceil(quad.bottom()) - 1 + reach - originY, side, rows);
            for (int row = cell(quad.top() - reach - originY, side, rows); row <= bottom; row++) {
                for (int at = row * columns + left; at <= row * columns + right; at++) {
                    if (cells[at] != NONE) {
                        join(cells[at], i);
                    }
                    cells[at] = i;
                }
            }
        }
        for (int i = list.size() - 1; i >= 0; i--) {
            int first = firstOf(i);
            if (first != i) {
                next[i] = next[first];
                next[first] = i;
            }
        }
    }

    /** Fills a list with the cluster that starts at an index of the last list, in order. False if none starts there. */
    boolean copy(DrawList list, int index, DrawList cluster) {
        if (earlier[index] != index) {
            return false;
        }
        cluster.begin(list.left(), list.top(), list.width(), list.height());
        for (int i = index; i != NONE; i = next[i]) {
            cluster.addCopy(list.get(i));
        }
        return true;
    }

    private static int cell(double place, int side, int count) {
        return (int) Pixels.clamp(place / side, 0, count - 1);
    }

    private void join(int one, int other) {
        int first = firstOf(one);
        int second = firstOf(other);
        earlier[Math.max(first, second)] = Math.min(first, second);
    }

    private int firstOf(int quad) {
        int at = quad;
        while (earlier[at] != at) {
            earlier[at] = earlier[earlier[at]];
            at = earlier[at];
        }
        return at;
    }
}
