package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** An open area, a blocked area or a footprint, on the lattice. Its outline may cross itself. */
final class GroundShape {
    final int level;
    final boolean blocked;
    /** The corners as x, y, x, y and so on. */
    final int[] ring;

    final LatticeBox bounds;
    /** What it covers, kept only where that is costly to work out again for each chunk. */
    @Nullable
    Geometry area;

    final @Nullable LongOutline longOutline;

    GroundShape(int level, boolean blocked, List<Point> polygon) {
        this.level = level;
        this.blocked = blocked;
        List<Point> corners = splitAtLattice(polygon);
        ring = Lattice.ring(corners);
        bounds = LatticeBox.around(ring);
        longOutline = LongOutline.of(ring);
    }

    /**
     * Adds a corner wherever an edge crosses a side of the lattice. Moving the far corners in then leaves every edge
     * its slope.
     */
    private static List<Point> splitAtLattice(List<Point> polygon) {
        double[] sides = {Lattice.pixels(Lattice.MIN), Lattice.pixels(Lattice.MAX)};
        if (polygon.stream().allMatch(p -> Math.min(p.x(), p.y()) >= sides[0] && Math.max(p.x(), p.y()) <= sides[1])) {
            return polygon;
        }
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Point from = polygon.get(i);
            Point edge = polygon.get((i + 1) % polygon.size()).minus(from);
            SortedSet<Double> shares = new TreeSet<>(List.of(0.0));
            for (double side : sides) {
                shares.add((side - from.x()) / edge.x());
                shares.add((side - from.y()) / edge.y());
            }
            shares.subSet(0.0, 1.0).forEach(share -> corners.add(from.plus(share * edge.x(), share * edge.y())));
        }
        return corners;
    }

    boolean sameAs(GroundShape other) {
        return level == other.level && blocked == other.blocked && Arrays.equals(ring, other.ring);
    }
}
