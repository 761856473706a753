package dev.groundline.pipeline.segment;

import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A stroke over what belongs to the thing, or over what does not, in the picture's pixels.
 *
 * @param path one point for a click
 * @param radius within this of the path, every pixel is as the stroke says
 */
public record Hint(List<Point> path, double radius, boolean keep) {
    public Hint {
        path = List.copyOf(path);
    }

    public static Hint click(Point at, boolean keep) {
        return new Hint(List.of(at), 0, keep);
    }

    /** Visits the pixels that it covers in an area, by their index there. One may come more than once. */
    void cover(Region area, double reach, IntConsumer visit) {
        Point from = path.get(0);
        for (Point to : path) {
            int steps = (int) Math.ceil(from.distanceTo(to) / Math.max(1, reach / 3)) + 1;
            for (int step = 1; step <= steps; step++) {
                int x = (int) Math.floor(to.x() + (from.x() - to.x()) * (steps - step) / steps);
                int y = (int) Math.floor(to.y() + (from.y() - to.y()) * (steps - step) / steps);
                coverDisc(area, x - area.x(), y - area.y(), reach, visit);
            }
            from = to;
        }
    }

    private static void coverDisc(Region area, int x, int y, double radius, IntConsumer visit) {
        for (int row = Math.max(0, y - (int) radius); row <= Math.min(area.height() - 1, y + (int) radius); row++) {
            int half = (int) Math.sqrt(radius * radius - (double) (row - y) * (row - y));
            for (int column = Math.max(0, x - half); column <= Math.min(area.width() - 1, x + half); column++) {
                visit.accept(row * area.width() + column);
            }
        }
    }
}
