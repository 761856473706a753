package dev.groundline.editor.tools.depth;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.editor.tools.Segments;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Traces where a field of samples rises above a threshold, by marching squares. */
public final class Contours {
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

    /**
     * The outline of a frame's solid pixels, as rings that end where they begin.
     *
     * @param samples the most that are taken along a side
     * @param tolerance how far, in samples, a ring may stray to save corners
     */
    public static List<List<Point>> round(Frame frame, int samples, double tolerance) {
        Bitmap bitmap = frame.bitmap();
        int step = (Math.max(bitmap.width(), bitmap.height()) + samples - 1) / samples;
        double[][] cover = new double[(bitmap.height() + step - 1) / step][(bitmap.width() + step - 1) / step];
        for (int y = 0; y < cover.length * step; y++) {
            for (int x = 0; x < cover[0].length * step; x++) {
                int alpha = bitmap.alphaAt(Math.min(x, bitmap.width() - 1), Math.min(y, bitmap.height() - 1));
                cover[y / step][x / step] += 2 * alpha / (255.0 * step * step);
            }
        }
        Region box = Cropping.extent(frame);
        return of(cover, 1, new Point(box.x() + step / 2.0, box.y() + step / 2.0), step).stream()
                .map(ring -> ring.stream()
                        .map(at -> new Point(Math.min(at.x(), box.right()), Math.min(at.y(), box.bottom())))
                        .toList())
                .map(ring -> Segments.simplified(Segments.closed(ring), tolerance * step))
                .toList();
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
