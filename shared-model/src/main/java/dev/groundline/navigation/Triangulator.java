package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/**
 * A constrained Delaunay triangulation by gift wrapping: each edge with untiled ground beside it takes the vertex that
 * sees it under the widest angle. That is quadratic, which suits a chunk. JTS's own triangulator joins holes and clips
 * ears, and fails on some polygons whose holes touch.
 */
final class Triangulator {
    record Triangle(Vertex a, Vertex b, Vertex c) {}

    /** The edges with untiled ground on their positive side. */
    private final List<Edge> front = new ArrayList<>();

    private final List<Vertex> candidates = new ArrayList<>();

    private record Edge(Vertex from, Vertex to) {
        long side(Vertex point) {
            return to.turn(from, point);
        }

        boolean crosses(Vertex a, Vertex b) {
            return Long.signum(side(a)) * Long.signum(side(b)) < 0
                    && Long.signum(b.turn(a, from)) * Long.signum(b.turn(a, to)) < 0;
        }
    }

    private Triangulator() {}

    /** Each triangle turns positively. The polygons must lie on the lattice, and meet only at shared vertices. */
    static List<Triangle> of(Geometry polygons) {
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < polygons.getNumGeometries(); i++) {
            if (polygons.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
                Triangulator triangulator = new Triangulator();
                triangulator.addRing(polygon.getExteriorRing(), true);
                for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
                    triangulator.addRing(polygon.getInteriorRingN(hole), false);
                }
                triangulator.fill(triangles);
            }
        }
        return triangles;
    }

    private void addRing(LinearRing ring, boolean isShell) {
        Coordinate[] corners = ring.getCoordinates();
        boolean forwards = Orientation.isCCW(corners) == isShell;
        for (int i = 1; i < corners.length; i++) {
            Vertex a = vertex(corners[i - 1]);
            Vertex b = vertex(corners[i]);
            front.add(forwards ? new Edge(a, b) : new Edge(b, a));
        }
    }

    private static Vertex vertex(Coordinate coordinate) {
        return new Vertex((int) coordinate.x, (int) coordinate.y);
    }

    private void fill(List<Triangle> triangles) {
        while (!front.isEmpty()) {
            Edge base = front.remove(front.size() - 1);
            Vertex apex = apex(base);
            if (apex != null) {
                triangles.add(new Triangle(base.from, base.to, apex));
                advance(base.to, apex);
                advance(apex, base.from);
            }
        }
    }

    /** A new triangle's side either closes an edge of the front, or opens one that faces away from it. */
    private void advance(Vertex from, Vertex to) {
        for (int i = front.size() - 1; i >= 0; i--) {
            if (front.get(i).from.equals(from) && front.get(i).to.equals(to)) {
                front.remove(i);
                return;
            }
        }
        front.add(new Edge(to, from));
    }

    private @Nullable Vertex apex(Edge base) {
        candidates.clear();
        for (Edge edge : front) {
            if (base.side(edge.from) > 0) {
                candidates.add(edge.from);
            }
        }
        while (!candidates.isEmpty()) {
            Vertex apex = widest(base);
            Edge obstacle = obstacle(base, apex);
            if (obstacle == null) {
                return apex;
            }
            candidates.removeIf(other -> blocks(obstacle, base, other));
        }
        return null;
    }

    private Vertex widest(Edge base) {
        Vertex widest = candidates.get(0);
        double leastCotangent = Double.POSITIVE_INFINITY;
        for (Vertex apex : candidates) {
            long dot = Lattice.dot(
                    base.from.x() - apex.x(), base.from.y() - apex.y(), base.to.x() - apex.x(), base.to.y() - apex.y());
            double cotangent = (double) dot / (double) base.side(apex);
            if (cotangent < leastCotangent) {
                leastCotangent = cotangent;
                widest = apex;
            }
        }
        return widest;
    }

    private @Nullable Edge obstacle(Edge base, Vertex apex) {
        for (Edge edge : front) {
            if (blocks(edge, base, apex)) {
                return edge;
            }
        }
        return null;
    }

    /** Whether an edge crosses a triangle, or starts inside it or on one of its new sides. */
    private static boolean blocks(Edge edge, Edge base, Vertex apex) {
        Vertex start = edge.from;
        boolean startsInside = base.side(start) > 0
                && apex.turn(base.to, start) >= 0
                && base.from.turn(apex, start) >= 0
                && !start.equals(apex);
        return startsInside || edge.crosses(base.from, apex) || edge.crosses(base.to, apex);
    }
}
