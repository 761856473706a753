package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/**
 * Shortest lengths by brute force, sharing nothing with the engine: A* over every vertex of the ground. The ground
 * is shaved by a hair, which shuts the points where obstacles touch.
 */
final class VisibilityGraph {
    static final GeometryFactory FACTORY = new GeometryFactory();
    private static final double HAIR = 1e-4;

    private final List<PreparedGeometry> floors = new ArrayList<>();
    private final List<Spot> vertices = new ArrayList<>();
    private final List<Passage> passages;

    VisibilityGraph(List<Geometry> levels, List<Passage> passages) {
        this.passages = passages;
        for (Geometry ground : levels) {
            for (Coordinate vertex : shaved(ground, 2 * HAIR).getCoordinates()) {
                vertices.add(new Spot(vertex.x, vertex.y, floors.size()));
            }
            floors.add(PreparedGeometryFactory.prepare(shaved(ground, HAIR / 2)));
        }
        passages.forEach(passage -> vertices.addAll(List.of(passage.from(), passage.to())));
    }

    private static Geometry shaved(Geometry ground, double by) {
        return BufferOp.bufferOp(
                ground, -by, new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2));
    }

    static Geometry polygon(List<Point> points) {
        Coordinate[] ring = new Coordinate[points.size() + 1];
        Arrays.setAll(
                ring,
                i -> new Coordinate(
                        points.get(i % points.size()).x(),
                        points.get(i % points.size()).y()));
        GeometryFixer fixer = new GeometryFixer(FACTORY.createPolygon(ring));
        return fixer.getResult();
    }

    static Geometry line(Spot a, Spot b) {
        return a.distanceTo(b) == 0
                ? FACTORY.createPoint(new Coordinate(a.x(), a.y()))
                : FACTORY.createLineString(
                        new Coordinate[] {new Coordinate(a.x(), a.y()), new Coordinate(b.x(), b.y())});
    }

    /** Infinite where there is no way. */
    double length(Spot from, Spot to) {
        List<Spot> nodes = new ArrayList<>(List.of(from, to));
        nodes.addAll(vertices);
        double[] distance = new double[nodes.size()];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        distance[0] = 0;
        boolean[] done = new boolean[nodes.size()];
        while (true) {
            int next = 1;
            for (int i = 0; i < nodes.size(); i++) {
                double least = distance[next] + nodes.get(next).distanceTo(to);
                next = !done[i] && distance[i] + nodes.get(i).distanceTo(to) < least ? i : next;
            }
            if (next == 1) {
                return distance[1];
            }
            done[next] = true;
            for (int i = 0; i < nodes.size(); i++) {
                if (!done[i]) {
                    distance[i] = relaxed(nodes.get(next), nodes.get(i), distance[next], distance[i]);
                }
            }
        }
    }

    private double relaxed(Spot a, Spot b, double toA, double toB) {
        double best = toB;
        for (Passage passage : passages) {
            boolean forward = passage.from().equals(a) && passage.to().equals(b);
            if (forward
                    || (!passage.oneWay()
                            && passage.from().equals(b)
                            && passage.to().equals(a))) {
                best = Math.min(best, toA + passage.length());
            }
        }
        boolean walks = a.level() == b.level()
                && toA + a.distanceTo(b) < best
                && floors.get(a.level()).covers(line(a, b));
        return walks ? toA + a.distanceTo(b) : best;
    }
}
