package dev.groundline.pipeline.suggest;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Frame;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The lowest solid pixel in each column of a frame. Soft shadows and stray specks do not count. */
final class Underside {
    /** Ground shadows are fainter than this. */
    private static final int SOLID_ALPHA = 176;

    /** A row with less than this share of the fullest row's solid pixels, below all others, holds only specks. */
    private static final double SPECK_SHARE = 0.01;

    final int left;
    final int right;
    final int top;
    final int bottom;

    /** For each column from {@code left}, the edge under its lowest solid pixel, or {@code top} where it has none. */
    private final int[] edges;

    private Underside(Frame frame, int threshold, int[] solidInRow) {
        Bitmap bitmap = frame.bitmap();
        double fewest =
                Math.max(1, SPECK_SHARE * Arrays.stream(solidInRow).max().orElse(0));
        var rows = IntStream.range(0, solidInRow.length)
                .filter(y -> solidInRow[y] >= fewest)
                .summaryStatistics();
        top = frame.y() + rows.getMin();
        bottom = frame.y() + rows.getMax() + 1;
        int[] all = new int[bitmap.width()];
        Arrays.setAll(all, x -> {
            int y = rows.getMax();
            while (y >= rows.getMin() && bitmap.alphaAt(x, y) < threshold) {
                y--;
            }
            return frame.y() + y + 1;
        });
        var columns = IntStream.range(0, all.length).filter(x -> all[x] > top).summaryStatistics();
        left = frame.x() + columns.getMin();
        right = frame.x() + columns.getMax() + 1;
        edges = Arrays.copyOfRange(all, columns.getMin(), columns.getMax() + 1);
    }

    /** Empty for a clear frame. In a picture that is translucent all over, the densest part counts as solid. */
    static Optional<Underside> of(Frame frame) {
        int[] pixels = frame.bitmap().pixels();
        int densest = 0;
        for (int pixel : pixels) {
            densest = Math.max(densest, pixel >>> 24);
        }
        if (densest == 0) {
            return Optional.empty();
        }
        int threshold = Math.max(1, SOLID_ALPHA * densest / 255);
        int width = frame.bitmap().width();
        int[] solidInRow = new int[frame.bitmap().height()];
        for (int y = 0; y < solidInRow.length; y++) {
            for (int i = y * width; i < (y + 1) * width; i++) {
                solidInRow[y] += pixels[i] >>> 24 >= threshold ? 1 : 0;
            }
        }
        return Optional.of(new Underside(frame, threshold, solidInRow));
    }

    int edgeAt(int x) {
        return edges[x - left];
    }

    /** The corners of a string pulled tight under the picture, from the left. */
    List<Point> hull() {
        List<Point> hull = new ArrayList<>();
        for (int x = left; x < right; x++) {
            Point next = new Point(x, edgeAt(x));
            while (hull.size() >= 2 && isSlack(hull.get(hull.size() - 2), hull.get(hull.size() - 1), next)) {
                hull.remove(hull.size() - 1);
            }
            hull.add(next);
        }
        return hull;
    }

    private static boolean isSlack(Point before, Point corner, Point after) {
        return (corner.y() - before.y()) * (after.x() - before.x())
                <= (after.y() - before.y()) * (corner.x() - before.x());
    }
}
