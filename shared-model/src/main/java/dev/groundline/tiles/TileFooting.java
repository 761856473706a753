package dev.groundline.tiles;

import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/**
 * The ground that a sorted tile stands on, between a back and a front line. Both are counted from the bottom left of the
 * cell's box, and have their corners at the same places across.
 */
public record TileFooting(Baseline.Sloped back, Baseline.Sloped front) {
    static TileFooting along(List<Point> corners) {
        Baseline.Sloped line = new Baseline.Sloped(corners);
        return new TileFooting(line, line);
    }

    /** The highest and the lowest edges of some polygons. */
    static TileFooting round(List<List<Point>> polygons) {
        List<Point> back = new ArrayList<>();
        List<Point> front = new ArrayList<>();
        for (double x : new TreeSet<>(
                polygons.stream().flatMap(List::stream).map(Point::x).toList())) {
            List<Point> crossings = new ArrayList<>();
            for (List<Point> polygon : polygons) {
                Point from = polygon.get(polygon.size() - 1);
                for (Point to : polygon) {
                    if (to.x() == x) {
                        crossings.add(to);
                    } else if ((from.x() < x) != (to.x() < x)) {
                        crossings.add(new Point(x, to.y() + (x - to.x()) * (from.y() - to.y()) / (from.x() - to.x())));
                    }
                    from = to;
                }
            }
            Bounds extremes = Bounds.of(crossings);
            back.add(new Point(x, extremes.top()));
            front.add(new Point(x, extremes.bottom()));
        }
        return new TileFooting(new Baseline.Sloped(back), new Baseline.Sloped(front));
    }

    public double left() {
        return front.corners().get(0).x();
    }

    public double right() {
        return front.corners().get(front.corners().size() - 1).x();
    }

    /** The line that parts those behind it from those in front, where they may walk through it. */
    public double middleAt(double x) {
        return (back.yAt(x) + front.yAt(x)) / 2;
    }
}
