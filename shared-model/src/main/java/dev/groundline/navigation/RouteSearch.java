package dev.groundline.navigation;

import org.jspecify.annotations.Nullable;

/**
 * A* over corners and the ends of passages, for a goal that is not in plain sight of the start.
 *
 * <p>Between routes of equal length it chooses by position, never by the order of discovery. So the result does not
 * depend on what earlier searches have left in the caches.
 */
final class RouteSearch {
    /** Lengths that differ by less than this, in lattice units, are equal but for rounding. */
    private static final double TIE = 1e-4;
    // How far beyond its key a node looks: shares of the detour that the search has come to, and of the straight line.
    private static final double AHEAD = 0.2;
    private static final double LEAST_AHEAD = 0.001;

    private final VisibilitySweep sweep;
    private final NodeQueue queue;
    private final long id;
    private final NavNode start;
    private final NavNode goal;
    private final double straight;
    private final boolean mayUseLandmarks;
    /** Every route shorter than this ends with a step from a node that is marked as seeing the goal. */
    private double goalSightHolds;

    private Landmarks.@Nullable Bound bound;
    private int expanded;
    private @Nullable NavNode unsurveyed;

    RouteSearch(VisibilitySweep sweep, NodeQueue queue, long id, NavNode start, NavNode goal, boolean mayUseLandmarks) {
        this.sweep = sweep;
        this.queue = queue;
        this.id = id;
        this.start = start;
        this.goal = goal;
        this.mayUseLandmarks = mayUseLandmarks;
        straight = start.distanceTo(goal);
    }

    /** Returns whether there is a route. If so, the goal's parents lead back along it to the start. */
    boolean run() {
        queue.clear();
        goal.distance = Double.MAX_VALUE;
        start.search = id;
        start.key = straight;
        queue.add(start, start.key);
        while (queue.leastKey() <= goal.distance + TIE) {
            double key = queue.leastKey();
            NavNode node = queue.removeLeast();
            if (key == node.key) {
                expand(node);
            }
        }
        return goal.parent != goal;
    }

    int expanded() {
        return expanded;
    }

    /** A node that the search went through and that no landmarks cover, if there is one. */
    @Nullable
    NavNode unsurveyed() {
        return unsurveyed;
    }

    /** Marks what the goal sees, as far as a route of the given length could come by. */
    private VisibleNodes lookFromGoal(double length) {
        VisibleNodes sight = goal.sight(0);
        goalSightHolds = sweep.extend(sight, start, length, 0, 0);
        for (NavNode node : sight.nodes) {
            node.seesGoal = id;
        }
        return sight;
    }

    private void expand(NavNode node) {
        expanded++;
        if (node instanceof PassageEnd end && !end.byPassage) {
            if (end.isEntrance) {
                reach(end.far, end, end.length(), true);
            }
            return;
        }
        if (node.landmarks == null && node.parent != node) {
            unsurveyed = node;
        }
        // Looking somewhat further than the key asks for spares the node most returns to the queue.
        double limit = node.key + (node.key - straight) * AHEAD + straight * LEAST_AHEAD;
        if (node.level == goal.level) {
            double toGoal = node.distanceTo(goal);
            if (node.distance + toGoal >= goalSightHolds) {
                lookFromGoal(limit);
            }
            if (node.seesGoal == id) {
                improve(goal, node, toGoal, false);
            }
        }

        int turn = node.turnAfter(node.parent.x, node.parent.y);
        VisibleNodes sight = node.sight(turn);
        long dx = turn * (long) (node.x - node.parent.x);
        long dy = turn * (long) (node.y - node.parent.y);
        double rest = sweep.extend(sight, goal, limit - node.distance, dx, dy);
        for (int i = 0; i < sight.onward; i++) {
            NavNode next = sight.nodes[i];
            if (Lattice.cross(dx, dy, next.x - node.x, next.y - node.y) >= 0) {
                reach(next, node, node.distanceTo(next), false);
            }
        }
        if (rest < Double.POSITIVE_INFINITY) {
            node.key = node.distance + rest;
            queue.add(node, node.key);
        }
    }

    private void reach(NavNode node, NavNode from, double step, boolean byPassage) {
        if (node.search != id) {
            if (bound == null && mayUseLandmarks && node.landmarks != null && node.landmarks.isUsable()) {
                bound = node.landmarks.boundTo(goal, lookFromGoal(Double.POSITIVE_INFINITY));
            }
            node.search = id;
            node.distance = Double.MAX_VALUE;
            node.estimate = Math.max(node.distanceTo(goal), bound == null ? 0 : bound.from(node));
        }
        if (improve(node, from, step, byPassage)) {
            node.key = node.distance + node.estimate;
            if (node.key <= goal.distance + TIE) {
                queue.add(node, node.key);
            }
        }
    }

    /** Takes {@code from} as the node's parent if that is better. Returns whether to expand the node afresh. */
    private static boolean improve(NavNode node, NavNode from, double step, boolean byPassage) {
        double distance = from.distance + step;
        boolean shorter = distance < node.distance - TIE;
        // A step of no length never wins a tie, or parents could form a loop.
        if (shorter || (distance <= node.distance + TIE && step > 2 * TIE && winsTie(node, from, byPassage))) {
            boolean changesRole = node.byPassage != byPassage;
            node.distance = distance;
            node.parent = from;
            node.byPassage = byPassage;
            return shorter || changesRole;
        }
        return false;
    }

    private static boolean winsTie(NavNode node, NavNode from, boolean byPassage) {
        if (byPassage != node.byPassage) {
            return byPassage;
        }
        return from.y != node.parent.y ? from.y > node.parent.y : from.x > node.parent.x;
    }
}
