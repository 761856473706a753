package dev.groundline.navigation;

import dev.groundline.scene.PortableMath;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the nearest point to a target among the cells that it is offered. */
final class Nearest {
    private static final double TIE = 1e-6;
    private static final Comparator<Spot> ORDER = Comparator.comparingInt(Spot::level)
            .thenComparingDouble(Spot::y)
            .thenComparingDouble(Spot::x)
            .reversed();

    // In lattice units, but not rounded.
    private final double targetX;
    private final double targetY;
    private double distance;

    private final Spot target;
    private final Predicate<MeshCell> allowed;
    /** The points that are equally near, in an order that does not depend on the mesh. */
    private final NavigableMap<Spot, MeshCell> best = new TreeMap<>(ORDER);

    /** @param limit how far to look, in pixels */
    Nearest(Spot target, double limit, Predicate<MeshCell> allowed) {
        this.target = target;
        this.allowed = allowed;
        targetX = target.x() * Lattice.UNITS_PER_PIXEL;
        targetY = target.y() * Lattice.UNITS_PER_PIXEL;
        distance = limit * Lattice.UNITS_PER_PIXEL;
    }

    Nearest in(NavMesh mesh) {
        mesh.root.offerTo(this);
        return this;
    }

    /** The best so far, or null if nothing allowed lay within the limit. */
    @Nullable
    MeshLocation place() {
        return best.isEmpty() ? null : placeOf(best.firstEntry());
    }

    /** All that are as near as the best. */
    List<MeshLocation> places() {
        return best.entrySet().stream().map(this::placeOf).toList();
    }

    private MeshLocation placeOf(Map.Entry<Spot, MeshCell> found) {
        return MeshLocation.on(found.getValue(), found.getKey(), allowed);
    }

    double distanceTo(LatticeBox box) {
        return box.distanceTo(targetX, targetY);
    }

    boolean mayBeIn(LatticeBox box) {
        return distanceTo(box) <= distance + TIE;
    }

    void offer(MeshCell candidate) {
        if (!mayBeIn(candidate.bounds)) {
            return;
        }
        int level = candidate.mesh.level;
        int[] ring = candidate.ring;
        boolean inside = true;
        for (int i = 0; i < ring.length; i += 2) {
            if (candidate.isBeyond(i, targetX, targetY)) {
                inside = false;
                int j = candidate.after(i);
                double along = Lattice.along(ring[i], ring[i + 1], ring[j], ring[j + 1], targetX, targetY);
                double x = ring[i] + along * (ring[j] - ring[i]);
                double y = ring[i + 1] + along * (ring[j + 1] - ring[i + 1]);
                Spot onEdge = new Spot(tidy(x), tidy(y), level);
                offer(candidate, onEdge, Lattice.length(x - targetX, y - targetY));
            }
        }
        if (inside) {
            offer(candidate, new Spot(target.x(), target.y(), level), 0);
        }
    }

    /** Pixels without the last digits' noise, so that the nearest point on an upright edge is a plain number. */
    private static double tidy(double units) {
        double whole = PortableMath.rint(units);
        return Lattice.pixels(Math.abs(units - whole) < TIE ? whole : units);
    }

    private void offer(MeshCell candidate, Spot found, double away) {
        if (away <= distance + TIE && allowed.test(candidate)) {
            if (away < distance - TIE) {
                best.clear();
                distance = away;
            }
            best.putIfAbsent(found, candidate);
        }
    }
}
