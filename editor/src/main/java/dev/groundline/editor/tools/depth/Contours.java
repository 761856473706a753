package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.Segments;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Traces where a field of samples rises above a threshold, by marching squares. */
final class Contours {
    private final double[][] field;
    private final double threshold;
    private final Point origin;
    private final double step;

    /** The side between two neighbouring samples, named by the one that is inside and the one that is not. */
    private record Crossing(int inRow, int inColumn, int outRow, int outColumn) {}

    private Contours(double[][] field, double threshold, Point origin, double step) {
        this.field = field;
        this.threshold = threshold;
        this.origin = origin;
        this.step = step;
    }

    /** Closed rings for the even-odd rule, where {@code field[row][column]} lies at whole steps from the origin. */
    static List<List<Point>> of(double[][] field, double threshold, Point origin, double step) {
        return new Contours(field, threshold, origin, step).rings();
    }

    private List<List<Point>> rings() {
        Map<Crossing, Crossing> next = new LinkedHashMap<>();
        for (int row = -1; row < field.length; row++) {
            for (int column = -1; column < field[0].length; column++) {
                join(row, column, next);
            }
        }
        List<List<Point>> rings = new ArrayList<>();
        while (!next.isEmpty()) {
            List<Point> ring = new ArrayList<>();
            for (Crossing at = next.keySet().iterator().next(); next.containsKey(at); at = next.remove(at)) {
                ring.add(place(at));
            }
            rings.add(ring);
        }
        return rings;
    }

    /** Goes clockwise round one square, and joins each side where it leaves the inside to the next where it enters. */
    private void join(int row, int column, Map<Crossing, Crossing> next) {
        int[] rows = {row, row, row + 1, row + 1};
        int[] columns = {column, column + 1, column + 1, column};
        for (int last = 0; last < 4; last++) {
            int out = (last + 1) % 4;
            if (valueAt(rows[last], columns[last]) > 0 && valueAt(rows[out], columns[out]) <= 0) {
                Crossing leaving = new Crossing(rows[last], columns[last], rows[out], columns[out]);
                while (valueAt(rows[(out + 1) % 4], columns[(out + 1) % 4]) <= 0) {
                    out = (out + 1) % 4;
                }
                next.put(leaving, new Crossing(rows[(out + 1) % 4], columns[(out + 1) % 4], rows[out], columns[out]));
            }
        }
    }

    private Point place(Crossing side) {
        double inside = valueAt(side.inRow, side.inColumn);
        double way = inside / (inside - valueAt(side.outRow, side.outColumn));
        return Segments.between(
                origin.plus(side.inColumn * step, side.inRow * step),
                origin.plus(side.outColumn * step, side.outRow * step),
                way);
    }

    private double valueAt(int row, int column) {
        return row < 0 || column < 0 || row >= field.length || column >= field[row].length
                ? -1
                : field[row][column] - threshold;
    }
}
