package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.navigation.SimpleRings;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Checks that polygons enclose something, and do not cross themselves. */
final class PolygonChecks {
    private final CheckReport report;

    PolygonChecks(CheckReport report) {
        this.report = report;
    }

    void scene(Scene scene) {
        for (int i = 0; i < scene.walk().size(); i++) {
            polygon(scene.walk().get(i).points(), "/walk/" + i, "points");
        }
        for (int i = 0; i < scene.hotspots().size(); i++) {
            polygon(scene.hotspots().get(i).points(), "/hotspots/" + i, "points");
        }
        for (int i = 0; i < scene.shades().size(); i++) {
            polygon(scene.shades().get(i).points(), "/shades/" + i, "points");
        }
        for (int i = 0; i < scene.mirrors().size(); i++) {
            polygon(scene.mirrors().get(i).points(), "/mirrors/" + i, "points");
        }
        for (int i = 0; i < scene.props().size(); i++) {
            prop(scene.props().get(i), "/props/" + i);
        }
    }

    void prop(Prop prop, String pointer) {
        polygon(prop.footprint(), pointer, "footprint");
        polygon(prop.cut(), pointer, "cut");
    }

    void polygon(@Nullable List<Point> points, String owner, String key) {
        if (points == null || points.isEmpty() || isConvex(points) || report.isDamaged(owner + "/" + key)) {
            return;
        }
        if (isLine(points)) {
            String message = "This polygon of " + Words.count(points.size(), "corner")
                    + " encloses nothing. Give it three or more that are not in one line.";
            report.add(ProblemCode.EMPTY_POLYGON, owner + "/" + key, message);
            return;
        }
        Polygon polygon = geometry(points);
        TopologyValidationError error =
                SimpleRings.isSimple(polygon) ? null : new IsValidOp(polygon).getValidationError();
        if (error != null) {
            Point where = new Point(error.getCoordinate().x, error.getCoordinate().y);
            String message = "This polygon crosses or touches itself at " + CheckReport.place(where)
                    + ". List its corners in order round the edge, or split it in two.";
            report.add(ProblemCode.CROSSED_POLYGON, owner + "/" + key, message);
        }
    }

    /** A polygon of three or more corners, for JTS. */
    static Polygon geometry(List<Point> points) {
        Coordinate[] ring = new Coordinate[points.size() + 1];
        for (int i = 0; i < ring.length; i++) {
            Point corner = points.get(i % points.size());
            ring[i] = new Coordinate(corner.x(), corner.y());
        }
        return new GeometryFactory().createPolygon(ring);
    }

    private static boolean isLine(List<Point> points) {
        Point first = points.get(0);
        Point other = points.stream()
                .filter(point -> !point.equals(first))
                .findFirst()
                .orElse(first);
        return points.stream().allMatch(point -> turn(first, other, point) == 0);
    }

    /** Most polygons are: they always turn one way, and go once to the right and once to the left. */
    private static boolean isConvex(List<Point> points) {
        int size = points.size();
        double firstTurn = turn(points.get(0), points.get(1 % size), points.get(2 % size));
        int reversals = 0;
        for (int i = 0; i < size; i++) {
            Point a = points.get(i);
            Point b = points.get((i + 1) % size);
            Point c = points.get((i + 2) % size);
            if (turn(a, b, c) * firstTurn <= 0) {
                return false;
            }
            reversals += (b.x() > a.x()) != (c.x() > b.x()) ? 1 : 0;
        }
        return reversals == 2;
    }

    private static double turn(Point a, Point b, Point c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }
}
