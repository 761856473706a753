package dev.groundline.solve;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;

/** A scene's shapes as geometry. */
final class Outlines {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Outlines() {}

    /** Empty for fewer than three corners. */
    static Geometry polygon(List<Point> corners) {
        if (corners.size() < 3) {
            return FACTORY.createPolygon();
        }
        Stream<Point> ring = Stream.concat(corners.stream(), Stream.of(corners.get(0)));
        return GeometryFixer.fix(FACTORY.createPolygon(coordinates(ring)), false)
                .buffer(0);
    }

    static Geometry box(Bounds box) {
        return FACTORY.toGeometry(new Envelope(box.left(), box.right(), box.top(), box.bottom()));
    }

    static Geometry path(Route route) {
        Coordinate[] points = coordinates(route.points().stream().map(Spot::point));
        return Stream.of(points).allMatch(points[0]::equals2D)
                ? FACTORY.createPoint(points[0])
                : FACTORY.createLineString(points);
    }

    /** The part of a shape that is on a level's ground. */
    static Geometry onGround(Geometry shape, Ground ground, int level) {
        Envelope box = shape.getEnvelopeInternal();
        return box.isNull()
                ? shape
                : ground
                        .outlines(
                                level,
                                new Point(box.getMinX() - 1, box.getMinY() - 1),
                                new Point(box.getMaxX() + 1, box.getMaxY() + 1))
                        .stream()
                        .map(Outlines::polygon)
                        .reduce(FACTORY.createPolygon(), Geometry::symDifference)
                        .intersection(shape)
                        .buffer(0);
    }

    private static Coordinate[] coordinates(Stream<Point> points) {
        return points.map(point -> new Coordinate(point.x(), point.y())).toArray(Coordinate[]::new);
    }
}
