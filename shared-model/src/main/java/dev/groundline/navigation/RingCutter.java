package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * Cuts rings that cross neither themselves nor each other down to a box, in about linear time. An overlay would first
 * compare every two edges whose bounds meet, and a jagged outline has very many of those. No ring repeats its start,
 * and holes run the other way round.
 */
final class RingCutter {
    /** The cuts run this far outside the box: off the lattice, so that they pass through no corner. */
    private static final double OFFSET = Math.PI / 1000;

    /** A stretch of a ring on the kept side, from where it crosses the cut to where it crosses back. */
    private static final class Stretch {
        final List<Coordinate> corners = new ArrayList<>();
        Stretch next = this;
        boolean isJoined;
    }

    private final int axis;
    private final double at;
    private final int keptSign;

    private RingCutter(int axis, double at, int keptSign) {
        this.axis = axis;
        this.at = at;
        this.keptSign = keptSign;
    }

    static List<List<Coordinate>> within(LatticeBox box, List<List<Coordinate>> rings) {
        List<List<Coordinate>> kept = new RingCutter(Coordinate.X, box.minX() - OFFSET, 1).cut(rings);
        kept = new RingCutter(Coordinate.X, box.maxX() + OFFSET, -1).cut(kept);
        kept = new RingCutter(Coordinate.Y, box.minY() - OFFSET, 1).cut(kept);
        return new RingCutter(Coordinate.Y, box.maxY() + OFFSET, -1).cut(kept);
    }

    private List<List<Coordinate>> cut(List<List<Coordinate>> rings) {
        List<List<Coordinate>> kept = new ArrayList<>();
        List<Stretch> stretches = new ArrayList<>();
        for (List<Coordinate> ring : rings) {
            int outside = 0;
            while (outside < ring.size() && keeps(ring.get(outside))) {
                outside++;
            }
            if (outside == ring.size()) {
                kept.add(ring);
            } else {
                stretches.addAll(stretches(ring, outside));
            }
        }
        join(stretches, kept);
        return kept;
    }

    private List<Stretch> stretches(List<Coordinate> ring, int outside) {
        List<Stretch> stretches = new ArrayList<>();
        List<Coordinate> open = new ArrayList<>();
        for (int i = outside; i < outside + ring.size(); i++) {
            Coordinate from = ring.get(i % ring.size());
            Coordinate to = ring.get((i + 1) % ring.size());
            if (keeps(from) != keeps(to)) {
                if (keeps(to)) {
                    Stretch stretch = new Stretch();
                    stretches.add(stretch);
                    open = stretch.corners;
                }
                open.add(crossing(from, to));
            }
            if (keeps(to)) {
                open.add(to);
            }
        }
        return stretches;
    }

    /** Along the cut, inside and outside take turns, so the nth end is joined to the nth start. */
    private void join(List<Stretch> stretches, List<List<Coordinate>> rings) {
        List<Stretch> byEnd = new ArrayList<>(stretches);
        byEnd.sort(Comparator.comparingDouble(stretch -> along(stretch.corners.get(stretch.corners.size() - 1))));
        stretches.sort(Comparator.comparingDouble(stretch -> along(stretch.corners.get(0))));
        for (int i = 0; i < byEnd.size(); i++) {
            byEnd.get(i).next = stretches.get(i);
        }
        for (Stretch first : stretches) {
            List<Coordinate> ring = new ArrayList<>();
            for (Stretch stretch = first; !stretch.isJoined; stretch = stretch.next) {
                stretch.isJoined = true;
                ring.addAll(stretch.corners);
            }
            if (!ring.isEmpty()) {
                rings.add(ring);
            }
        }
    }

    private boolean keeps(Coordinate corner) {
        return (corner.getOrdinate(axis) - at) * keptSign >= 0;
    }

    private double along(Coordinate corner) {
        return axis == Coordinate.X ? corner.y : corner.x;
    }

    private Coordinate crossing(Coordinate from, Coordinate to) {
        double share = (at - from.getOrdinate(axis)) / (to.getOrdinate(axis) - from.getOrdinate(axis));
        double along = along(from) + share * (along(to) - along(from));
        return axis == Coordinate.X ? new Coordinate(at, along) : new Coordinate(along, at);
    }
}
