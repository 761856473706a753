package dev.groundline.editor.tools;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Distances to lines made of straight segments. */
public final class Segments {
    private Segments() {}

    /** The point of the segment from {@code a} to {@code b} that is nearest to {@code point}. */
    public static Point nearest(Point a, Point b, Point point) {
        Point along = b.minus(a);
        Point offset = point.minus(a);
        double square = along.x() * along.x() + along.y() * along.y();
        double way = square == 0 ? 0 : (offset.x() * along.x() + offset.y() * along.y()) / square;
        return between(a, b, Pixels.clamp(way, 0, 1));
    }

    /** The point that is {@code way} of the way from {@code a} to {@code b}. */
    public static Point between(Point a, Point b, double way) {
        return a.plus((b.x() - a.x()) * way, (b.y() - a.y()) * way);
    }

    /** The distance from a point to an open line of one or more corners. */
    public static double distance(List<Point> line, Point point) {
        double least = line.get(0).distanceTo(point);
        for (int i = 1; i < line.size(); i++) {
            least = Math.min(least, nearest(line.get(i - 1), line.get(i), point).distanceTo(point));
        }
        return least;
    }

    /** An open line less the corners that it does not need to stay within {@code tolerance} of itself. */
    public static List<Point> simplified(List<Point> line, double tolerance) {
        Coordinate[] coordinates =
                line.stream().map(point -> new Coordinate(point.x(), point.y())).toArray(Coordinate[]::new);
        Geometry simple =
                DouglasPeuckerSimplifier.simplify(new GeometryFactory().createLineString(coordinates), tolerance);
        return Arrays.stream(simple.getCoordinates())
                .map(corner -> new Point(corner.x, corner.y))
                .toList();
    }

    /** A polygon as an open line that ends where it starts. */
    public static List<Point> closed(List<Point> polygon) {
        return Stream.concat(polygon.stream(), polygon.stream().limit(1)).toList();
    }
}
