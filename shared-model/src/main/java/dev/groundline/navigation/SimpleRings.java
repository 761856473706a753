package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.LineIntersector;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.RobustLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Polygon;

/**
 * Tells whether an outline crosses or touches itself, by the sweep of Shamos and Hoey. That takes n log n steps, where
 * JTS's own test takes n squared on a jagged outline.
 */
public final class SimpleRings {
    /** @param index its place in the ring */
    private record SweepEdge(int index, Coordinate left, Coordinate right) {}

    private final List<SweepEdge> edges = new ArrayList<>();
    private final LineIntersector intersector = new RobustLineIntersector();

    private SimpleRings(Coordinate[] ring) {
        for (int i = 0; i < ring.length - 1; i++) {
            boolean forwards = ring[i].compareTo(ring[i + 1]) < 0;
            edges.add(new SweepEdge(i, ring[forwards ? i : i + 1], ring[forwards ? i + 1 : i]));
        }
    }

    /** Whether a polygon with no holes is valid. A corner may be given twice in a row. */
    public static boolean isSimple(Polygon polygon) {
        Coordinate[] ring = CoordinateArrays.removeRepeatedPoints(polygon.getCoordinates());
        return ring.length > 3 && new SimpleRings(ring).sweep();
    }

    /** The first two edges that meet are neighbours on the sweep line before it passes where they do. */
    private boolean sweep() {
        List<SweepEdge> byRight = new ArrayList<>(edges);
        byRight.sort(Comparator.comparing(SweepEdge::right));
        edges.sort(Comparator.comparing(SweepEdge::left));
        NavigableSet<SweepEdge> crossed = new TreeSet<>(SimpleRings::compare);
        int started = 0;
        for (SweepEdge ending : byRight) {
            for (; started < edges.size() && edges.get(started).left.compareTo(ending.right) <= 0; started++) {
                SweepEdge edge = edges.get(started);
                crossed.add(edge);
                if (meet(edge, crossed.lower(edge)) || meet(edge, crossed.higher(edge))) {
                    return false;
                }
            }
            crossed.remove(ending);
            if (meet(crossed.lower(ending), crossed.higher(ending))) {
                return false;
            }
        }
        return true;
    }

    /** Their order on the sweep line, where the later one starts. */
    private static int compare(SweepEdge a, SweepEdge b) {
        if (a.index == b.index) {
            return 0;
        } else if (a.left.compareTo(b.left) < 0) {
            return -compare(b, a);
        }
        int side = Orientation.index(b.left, b.right, a.left);
        side = side != 0 ? side : Orientation.index(b.left, b.right, a.right);
        return side != 0 ? side : Integer.compare(a.index, b.index);
    }

    /** Edges that follow each other may share their corner, and no more. */
    private boolean meet(@Nullable SweepEdge a, @Nullable SweepEdge b) {
        if (a == null || b == null) {
            return false;
        }
        intersector.computeIntersection(a.left, a.right, b.left, b.right);
        int apart = Math.abs(a.index - b.index);
        return intersector.getIntersectionNum() > (apart == 1 || apart == edges.size() - 1 ? 1 : 0);
    }
}
