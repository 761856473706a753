package dev.groundline.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a route's legs, leaving out those of no length and the bends that are straight. */
final class RouteBuilder {
    private final List<Spot> points = new ArrayList<>();
    private final Map<Integer, Passage> passages = new HashMap<>();
    private double length;

    RouteBuilder(Spot start) {
        points.add(start);
    }

    Spot last() {
        return points.get(points.size() - 1);
    }

    void walkTo(Spot spot) {
        if (!spot.equals(last())) {
            length += last().distanceTo(spot);
            points.add(spot);
        }
    }

    /** Goes by the point of the lattice that stands for a spot, if that is more than rounding away from it. */
    void walkBy(Spot onLattice, Spot spot) {
        if (onLattice.distanceTo(spot) > 2 * MeshLocation.TOLERANCE) {
            walkTo(onLattice);
        }
    }

    /** Adds all that a search found between its start and its goal. */
    void follow(NavNode goal) {
        Deque<NavNode> nodes = new ArrayDeque<>();
        for (NavNode node = goal; node.parent != node; node = node.parent) {
            nodes.push(node);
        }
        for (NavNode node = nodes.pop(); !nodes.isEmpty(); node = nodes.pop()) {
            NavNode next = nodes.element();
            if (next.byPassage && node instanceof PassageEnd entrance) {
                take(entrance);
            } else if (node instanceof Corner
                    && Lattice.side(node.parent.x, node.parent.y, node.x, node.y, next.x, next.y) != 0) {
                walkTo(node.spot());
            }
        }
    }

    private void take(PassageEnd entrance) {
        Passage passage = entrance.passage;
        walkBy(entrance.spot(), passage.from());
        walkTo(passage.from());
        passages.put(points.size() - 1, passage);
        points.add(passage.to());
        length += passage.length();
        walkBy(entrance.far.spot(), passage.to());
    }

    Route build(boolean reached) {
        return new Route(reached, length, Collections.unmodifiableList(points), Collections.unmodifiableMap(passages));
    }
}
