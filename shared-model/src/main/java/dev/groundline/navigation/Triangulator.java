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

    /** It has its own copy of the coordinates, since the inner loops run through every edge of the front. */
    private record Edge(int fromX, int fromY, int toX, int toY) {
        long side(int x, int y) {
            return Lattice.side(fromX, fromY, toX, toY, x, y);
        }

        boolean crosses(int ax, int ay, int bx, int by) {
            return areOpposite(side(ax, ay), side(bx, by))
                    && areOpposite(Lattice.side(ax, ay, bx, by, fromX, fromY), Lattice.side(ax, ay, bx, by, toX, toY));
        }

        boolean isOutside(Box box) {
            return Math.max(fromX, toX) < box.minX()
                    || Math.min(fromX, toX) > box.maxX()
                    || Math.max(fromY, toY) < box.minY()
                    || Math.min(fromY, toY) > box.maxY();
        }
    }

    /** The edges with untiled ground on their positive side. Their starts are all the vertices that are left. */
    private final List<Edge> front = new ArrayList<>();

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
            Coordinate from = corners[forwards ? i - 1 : i];
            Coordinate to = corners[forwards ? i : i - 1];
            front.add(new Edge((int) from.x, (int) from.y, (int) to.x, (int) to.y));
        }
    }

    private void fill(List<Triangle> triangles) {
        while (!front.isEmpty()) {
            Edge base = front.remove(front.size() - 1);
            Edge apex = apex(base);
            if (apex != null) {
                triangles.add(new Triangle(
                        new Vertex(base.fromX, base.fromY),
                        new Vertex(base.toX, base.toY),
                        new Vertex(apex.fromX, apex.fromY)));
                advance(base.toX, base.toY, apex.fromX, apex.fromY);
                advance(apex.fromX, apex.fromY, base.fromX, base.fromY);
            }
        }
    }

    /** A new triangle's side either closes an edge of the front, or opens one that faces away from it. */
    private void advance(int ax, int ay, int bx, int by) {
        for (int i = front.size() - 1; i >= 0; i--) {
            Edge edge = front.get(i);
            if (edge.fromX == ax && edge.fromY == ay && edge.toX == bx && edge.toY == by) {
                front.remove(i);
                return;
            }
        }
        front.add(new Edge(bx, by, ax, ay));
    }

    /** An edge that starts at the third corner of the triangle on {@code base}. */
    private @Nullable Edge apex(Edge base) {
        List<Edge> obstacles = new ArrayList<>();
        for (Edge apex = widest(base, obstacles); apex != null; apex = widest(base, obstacles)) {
            Edge obstacle = obstacle(front, base, apex);
            if (obstacle == null) {
                return apex;
            }
            obstacles.add(obstacle);
        }
        return null;
    }

    private @Nullable Edge widest(Edge base, List<Edge> obstacles) {
        Edge widest = null;
        double leastCotangent = Double.MAX_VALUE;
        for (int i = front.size() - 1; i >= 0; i--) {
            Edge apex = front.get(i);
            double cross = (double) base.side(apex.fromX, apex.fromY);
            double dot = (double) Lattice.dot(
                    base.fromX - apex.fromX, base.fromY - apex.fromY, base.toX - apex.fromX, base.toY - apex.fromY);
            if (cross > 0 && dot < leastCotangent * cross && obstacle(obstacles, base, apex) == null) {
                leastCotangent = dot / cross;
                widest = apex;
            }
        }
        return widest;
    }

    /** An edge that crosses a triangle, or starts inside it or on one of its new sides. */
    private static @Nullable Edge obstacle(List<Edge> edges, Edge base, Edge apex) {
        int x = apex.fromX;
        int y = apex.fromY;
        Box bounds = Box.at(x, y).union(Box.at(base.fromX, base.fromY)).union(Box.at(base.toX, base.toY));
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            if (edge.isOutside(bounds)) {
                continue;
            }
            boolean startsInside = base.side(edge.fromX, edge.fromY) > 0
                    && Lattice.side(base.toX, base.toY, x, y, edge.fromX, edge.fromY) >= 0
                    && Lattice.side(x, y, base.fromX, base.fromY, edge.fromX, edge.fromY) >= 0
                    && (edge.fromX != x || edge.fromY != y);
            if (startsInside || edge.crosses(base.fromX, base.fromY, x, y) || edge.crosses(base.toX, base.toY, x, y)) {
                return edge;
            }
        }
        return null;
    }

    private static boolean areOpposite(long a, long b) {
        return Long.signum(a) * Long.signum(b) < 0;
    }
}
