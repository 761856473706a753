package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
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

        boolean isOutside(int minX, int minY, int maxX, int maxY) {
            return (fromX < minX && toX < minX)
                    || (fromX > maxX && toX > maxX)
                    || (fromY < minY && toY < minY)
                    || (fromY > maxY && toY > maxY);
        }
    }

    /** The edges with untiled ground on their positive side. Their starts are all the vertices that are left. */
    private final Edges front = new Edges();

    /** What has been found in the way of the triangle that is being sought. */
    private final Edges obstacles = new Edges();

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
        while (front.size > 0) {
            Edge base = front.remove(front.size - 1);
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
        for (int i = front.size - 1; i >= 0; i--) {
            Edge edge = front.items[i];
            if (edge.fromX == ax && edge.fromY == ay && edge.toX == bx && edge.toY == by) {
                front.remove(i);
                return;
            }
        }
        front.add(new Edge(bx, by, ax, ay));
    }

    /** An edge that starts at the third corner of the triangle on {@code base}. */
    private @Nullable Edge apex(Edge base) {
        obstacles.size = 0;
        for (Edge apex = widest(base); apex != null; apex = widest(base)) {
            Edge obstacle = obstacle(front, base, apex);
            if (obstacle == null) {
                return apex;
            }
            if (obstacles.size == 0) {
                suspectNeighbours(base);
            }
            obstacles.add(obstacle);
        }
        return null;
    }

    /** In a narrow spike, the other side of the spike is in the way of nearly everything. */
    private void suspectNeighbours(Edge base) {
        for (int i = 0; i < front.size; i++) {
            Edge edge = front.items[i];
            if ((edge.fromX == base.toX && edge.fromY == base.toY)
                    || (edge.toX == base.fromX && edge.toY == base.fromY)) {
                obstacles.add(edge);
            }
        }
    }

    private @Nullable Edge widest(Edge base) {
        Edge widest = null;
        double leastCotangent = Double.MAX_VALUE;
        for (int i = front.size - 1; i >= 0; i--) {
            Edge apex = front.items[i];
            double cross = (double) base.side(apex.fromX, apex.fromY);
            if (cross <= 0) {
                continue;
            }
            double dot = (double) Lattice.dot(
                    base.fromX - apex.fromX, base.fromY - apex.fromY, base.toX - apex.fromX, base.toY - apex.fromY);
            if (dot < leastCotangent * cross && (obstacles.size == 0 || obstacle(obstacles, base, apex) == null)) {
                leastCotangent = dot / cross;
                widest = apex;
            }
        }
        return widest;
    }

    /** An edge that crosses a triangle, or starts inside it or on one of its new sides. */
    private static @Nullable Edge obstacle(Edges edges, Edge base, Edge apex) {
        int x = apex.fromX;
        int y = apex.fromY;
        int minX = Math.min(x, Math.min(base.fromX, base.toX));
        int minY = Math.min(y, Math.min(base.fromY, base.toY));
        int maxX = Math.max(x, Math.max(base.fromX, base.toX));
        int maxY = Math.max(y, Math.max(base.fromY, base.toY));
        for (int i = 0; i < edges.size; i++) {
            Edge edge = edges.items[i];
            if (edge.isOutside(minX, minY, maxX, maxY)) {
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

    /** A bare array, because a short-lived JVM does not inline the calls of a {@code List} in the inner loops. */
    private static final class Edges {
        Edge[] items = new Edge[16];
        int size;

        void add(Edge edge) {
            if (size == items.length) {
                items = Arrays.copyOf(items, 2 * size);
            }
            items[size++] = edge;
        }

        Edge remove(int index) {
            Edge edge = items[index];
            System.arraycopy(items, index + 1, items, index, --size - index);
            return edge;
        }
    }
}
