package dev.groundline.text;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.text.GlyphTable.ContourPoint;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/**
 * Glyph contours on their way to pixels. Each edge adds, in the rows that it crosses, how much the coverage changes from
 * one pixel to the next, so a running sum along a row gives the covered area of each.
 */
final class GlyphRasterizer {
    private static final int MAX_CURVE_STEPS = 32;

    private final int width;
    private final int height;

    /** Rows of {@code width + 2}: the last two take what lies on or past the right edge. */
    private final double[] changes;

    GlyphRasterizer(int width, int height) {
        this.width = width;
        this.height = height;
        changes = new double[(width + 2) * height];
    }

    /** Adds a glyph with its origin at {@code x}, {@code baseline}. Its own y points up. */
    void add(List<ContourPoint> glyph, double x, double baseline, double scale) {
        IntFunction<Point> place = i ->
                new Point(x + glyph.get(i).x() * scale, baseline - glyph.get(i).y() * scale);
        IntPredicate onCurve = i -> glyph.get(i).onCurve();
        for (int first = 0; first < glyph.size(); ) {
            int last = first;
            while (!glyph.get(last).endsContour()) {
                last++;
            }
            for (int i = first; i <= last; i++) {
                int before = i == first ? last : i - 1;
                int after = i == last ? first : i + 1;
                Point here = place.apply(i);
                Point from = place.apply(before);
                Point to = place.apply(after);
                if (!onCurve.test(i)) {
                    // Between two control points, the curve passes through their middle.
                    curve(
                            onCurve.test(before) ? from : between(from, here, 0.5),
                            here,
                            onCurve.test(after) ? to : between(here, to, 0.5));
                } else if (onCurve.test(after)) {
                    edge(here, to);
                }
            }
            first = last + 1;
        }
    }

    Bitmap fill(Rgba color) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            double covered = 0;
            for (int x = 0; x < width; x++) {
                covered += changes[y * (width + 2) + x];
                int alpha = (int) Pixels.round(Math.min(1, Math.abs(covered)) * color.alpha());
                pixels[y * width + x] = Bitmap.premultiply(alpha << 24 | (color.argb() & 0xffffff));
            }
        }
        return new Bitmap(width, height, pixels);
    }

    private void curve(Point from, Point control, Point to) {
        double bend = control.distanceTo(between(from, to, 0.5));
        int steps = Math.min(MAX_CURVE_STEPS, 1 + (int) (4 * Math.sqrt(bend)));
        Point previous = from;
        for (int step = 1; step <= steps; step++) {
            double t = (double) step / steps;
            Point next = step == steps ? to : between(between(from, control, t), between(control, to, t), t);
            edge(previous, next);
            previous = next;
        }
    }

    private void edge(Point from, Point to) {
        double top = Math.max(0, Math.min(from.y(), to.y()));
        double bottom = Math.min(height, Math.max(from.y(), to.y()));
        double slope = (to.x() - from.x()) / (to.y() - from.y());
        double direction = Math.signum(to.y() - from.y());
        for (int row = (int) top; top < bottom; row++) {
            double end = Math.min(row + 1, bottom);
            double x1 = Pixels.clamp(from.x() + (top - from.y()) * slope, 0, width);
            double x2 = Pixels.clamp(from.x() + (end - from.y()) * slope, 0, width);
            crossRow(row, Math.min(x1, x2), Math.max(x1, x2), (end - top) * direction);
            top = end;
        }
    }

    /** Shares the drop of an edge within one row among the pixels that it passes through. */
    private void crossRow(int row, double left, double right, double drop) {
        for (int column = (int) left; column <= right; column++) {
            double from = Math.max(left, column);
            double to = Math.min(right, column + 1);
            double share = right == left ? drop : drop * (to - from) / (right - left);
            double uncovered = (from + to) / 2 - column;
            changes[row * (width + 2) + column] += share * (1 - uncovered);
            changes[row * (width + 2) + column + 1] += share * uncovered;
        }
    }

    private static Point between(Point from, Point to, double t) {
        return from.plus((to.x() - from.x()) * t, (to.y() - from.y()) * t);
    }
}
