package dev.groundline.pipeline.suggest;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a picture meets the ground, in its own pixels, judged from its solid base.
 *
 * @param baseline flat under the lowest solid pixels, or sloped along the foot of a fence or a wall
 */
public record BaseSuggestion(Baseline baseline, List<Point> footprint) {
    /** The share of a thing's height, from the bottom, that gives the width of its base. */
    private static final double BASE_SHARE = 0.15;

    /** How deep a round base looks from the usual high viewpoint, for its width. */
    private static final double DEPTH_FOR_WIDTH = 0.35;

    private static final double LEAST_SLOPE = 0.08;
    private static final double GREATEST_SLOPE = 1.2;

    /** A slope must span this share of the width, and be touched in the middle, as a fence's posts touch it. */
    private static final double SLOPE_SPAN = 0.7;

    /** Judges the first frame. Empty for a placeholder or a clear picture. */
    public static Optional<BaseSuggestion> of(Sprite sprite) {
        return sprite.isPlaceholder() ? Optional.empty() : of(sprite.frames().get(0));
    }

    public static Optional<BaseSuggestion> of(Frame frame) {
        return Underside.of(frame).map(underside -> sloped(underside).orElseGet(() -> flat(underside)));
    }

    private static BaseSuggestion flat(Underside underside) {
        int height = underside.bottom - underside.top;
        double lowEnough = underside.bottom - Math.max(1, BASE_SHARE * height);
        var base = IntStream.range(underside.left, underside.right)
                .filter(x -> underside.edgeAt(x) > lowEnough)
                .summaryStatistics();
        double left = base.getMin();
        double right = base.getMax() + 1.0;
        double bottom = underside.bottom;
        double depth = Math.max(1, Math.rint(Math.min(DEPTH_FOR_WIDTH * (right - left), height / 3.0)));
        double top = bottom - depth;
        double dx = Math.floor(Math.min((right - left) / 4, depth * 0.7));
        double dy = Math.floor(depth / 3);
        List<Point> footprint = dx < 1 || dy < 1
                ? new Bounds(left, top, right, bottom).corners()
                : List.of(
                        new Point(left + dx, top),
                        new Point(right - dx, top),
                        new Point(right, top + dy),
                        new Point(right, bottom - dy),
                        new Point(right - dx, bottom),
                        new Point(left + dx, bottom),
                        new Point(left, bottom - dy),
                        new Point(left, top + dy));
        return new BaseSuggestion(new Baseline.Flat(bottom), footprint);
    }

    private static Optional<BaseSuggestion> sloped(Underside underside) {
        int width = underside.right - underside.left;
        double tolerance = Math.max(1.5, width / 100.0);
        List<Point> hull = underside.hull();
        // Pixel steps break one straight foot into several edges of the hull, so the ends are found by span.
        double margin = width * (1 - SLOPE_SPAN) / 2;
        Point from = hull.get(0);
        Point to = hull.get(hull.size() - 1);
        for (Point corner : hull) {
            from = corner.x() <= underside.left + margin ? corner : from;
            to = corner.x() >= underside.right - margin && corner.x() < to.x() ? corner : to;
        }
        double slope = (to.y() - from.y()) / (to.x() - from.x());
        if (!(Math.abs(slope) >= LEAST_SLOPE && Math.abs(slope) <= GREATEST_SLOPE)) {
            return Optional.empty();
        }
        Baseline foot = new Baseline.Sloped(List.of(from, to));
        boolean straight = hull.stream()
                .allMatch(corner -> corner.x() < underside.left + margin
                        || corner.x() > underside.right - margin
                        || corner.y() - foot.yAt(corner.x()) <= tolerance);
        boolean touchedInTheMiddle = IntStream.range(underside.left + width / 3, underside.right - width / 3)
                .anyMatch(x -> foot.yAt(x) - underside.edgeAt(x) <= tolerance);
        if (!straight || !touchedInTheMiddle) {
            return Optional.empty();
        }
        Point left = onLine(from, slope, underside.left, underside);
        Point right = onLine(from, slope, underside.right, underside);
        double depth = Math.max(2, Math.rint(width / 20.0));
        return Optional.of(new BaseSuggestion(
                new Baseline.Sloped(List.of(left, right)),
                List.of(left.plus(0, -depth), right.plus(0, -depth), right, left)));
    }

    private static Point onLine(Point known, double slope, int x, Underside underside) {
        return new Point(
                x, Pixels.clamp(Pixels.round(known.y() + slope * (x - known.x())), underside.top, underside.bottom));
    }
}
