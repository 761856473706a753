package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * True distances from a few far-flung nodes to every node joined to them. By the triangle inequality they bound the
 * way left to a goal far better than a straight line does, in mazes and across levels.
 *
 * <p>They are measured a little at a time, so that no tick pays for them all. Every passage counts as two-way, which
 * can only make the bound lower.
 */
final class Landmarks {
    private static final int COUNT = 8;
    /** What floats may be off by, as a share of the longest distance. */
    private static final double ROUNDING = 1e-6;

    /** The least possible way from any node to one goal. */
    final class Bound {
        private final float[] toGoal;

        private Bound(float[] toGoal) {
            this.toGoal = toGoal;
        }

        double from(NavNode node) {
            if (node.landmarks != Landmarks.this) {
                return 0;
            }
            float most = 0;
            for (int i = 0; i < toGoal.length; i++) {
                float gap = Math.abs(node.landmarkDistances[i] - toGoal[i]);
                most = gap > most ? gap : most;
            }
            return most - ROUNDING * longest;
        }
    }

    private final VisibilitySweep sweep;
    private final NodeQueue queue = new NodeQueue();
    private final List<NavNode> nodes = new ArrayList<>();
    private int measured;
    private double longest;

    Landmarks(VisibilitySweep sweep, NavNode first) {
        this.sweep = sweep;
        begin(first);
    }

    boolean isUsable() {
        return measured > 0;
    }

    boolean isComplete() {
        return measured == COUNT;
    }

    /** @param sight all that the goal sees */
    Bound boundTo(NavNode goal, VisibleNodes sight) {
        float[] toGoal = new float[measured];
        Arrays.fill(toGoal, Float.MAX_VALUE);
        for (NavNode node : sight.nodes) {
            if (node.landmarks == this) {
                float step = (float) node.distanceTo(goal);
                for (int i = 0; i < toGoal.length; i++) {
                    float way = node.landmarkDistances[i] + step;
                    toGoal[i] = way < toGoal[i] ? way : toGoal[i];
                }
            }
        }
        return new Bound(toGoal);
    }

    /** Takes one more step of Dijkstra's algorithm from the current landmark. */
    void advance() {
        double distance = queue.leastKey();
        if (distance == Double.POSITIVE_INFINITY) {
            if (++measured < COUNT) {
                begin(remotest());
            }
            return;
        }
        NavNode node = queue.removeLeast();
        if (distance != node.surveyed) {
            return;
        }
        longest = Math.max(longest, distance);
        node.landmarkDistances[measured] = (float) distance;
        if (node instanceof PassageEnd end) {
            reach(end.far, end, distance + end.length());
        }
        NavNode from = node.surveyedFrom;
        if (node.leadsOn(from.x, from.y)) {
            spread(node, sweep.whole(node.sight(node.turnAfter(from.x, from.y))), distance);
        }
    }

    private void begin(NavNode landmark) {
        for (NavNode node : nodes) {
            node.surveyed = Double.MAX_VALUE;
        }
        NavNode centre = new NavNode(landmark.x, landmark.y, landmark.cells);
        spread(centre, sweep.whole(centre.sight(0)), 0);
    }

    private void spread(NavNode from, VisibleNodes sight, double distance) {
        for (NavNode next : sight.nodes) {
            reach(next, from, distance + from.distanceTo(next));
        }
    }

    private void reach(NavNode node, NavNode from, double distance) {
        if (node.landmarks == null) {
            node.landmarks = this;
            node.landmarkDistances = new float[COUNT];
            node.surveyed = Double.MAX_VALUE;
            nodes.add(node);
        }
        if (distance < node.surveyed) {
            node.surveyed = distance;
            node.surveyedFrom = from;
            queue.add(node, distance);
        }
    }

    /** The node that is furthest from every landmark so far. */
    private NavNode remotest() {
        NavNode remotest = nodes.get(0);
        float furthest = 0;
        for (NavNode node : nodes) {
            float nearest = Float.MAX_VALUE;
            for (int i = 0; i < measured; i++) {
                nearest = Math.min(nearest, node.landmarkDistances[i]);
            }
            if (nearest > furthest) {
                furthest = nearest;
                remotest = node;
            }
        }
        return remotest;
    }
}
