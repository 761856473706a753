package dev.groundline.pipeline.segment;

import java.util.ArrayDeque;

/** Splits patches into two sides at the least cost, by Boykov and Kolmogorov's maximum flow. */
final class MinCut {
    private static final int ROOT = -1;
    private static final int ORPHAN = -2;

    private final int[] firstArc;
    private final int[] target;
    private final int[] reverse;
    private final float[] residual;
    private final float[] excess;

    /** 1 in the source's tree, -1 in the sink's, and 0 in neither. */
    private final int[] tree;

    /** The arc from each patch to its parent. */
    private final int[] parent;

    /** The last augmentation after which a patch was seen to lead to a root, and in how many steps. */
    private final int[] checked;

    private final int[] depth;
    private final boolean[] isActive;
    private final ArrayDeque<Integer> active = new ArrayDeque<>();
    private final ArrayDeque<Integer> orphans = new ArrayDeque<>();
    private int augmentations;

    private MinCut(PatchGraph graph, float[] gains, float[] arcCosts) {
        firstArc = graph.firstArc;
        target = graph.target;
        reverse = graph.reverse;
        residual = arcCosts.clone();
        excess = gains.clone();
        tree = new int[graph.count];
        parent = new int[graph.count];
        checked = new int[graph.count];
        depth = new int[graph.count];
        isActive = new boolean[graph.count];
    }

    /** The patches to take, so that their gains, less the costs of the arcs that leave them, are greatest. */
    static boolean[] of(PatchGraph graph, float[] gains, float[] arcCosts) {
        return new MinCut(graph, gains, arcCosts).solve();
    }

    private boolean[] solve() {
        for (int patch = 0; patch < tree.length; patch++) {
            tree[patch] = (int) Math.signum(excess[patch]);
            parent[patch] = ROOT;
            activate(patch);
        }
        while (!active.isEmpty()) {
            int patch = active.remove();
            isActive[patch] = false;
            for (int bridge = grow(patch); bridge >= 0; bridge = grow(patch)) {
                augment(bridge);
                while (!orphans.isEmpty()) {
                    adopt(orphans.remove());
                }
            }
        }
        boolean[] taken = new boolean[tree.length];
        for (int patch = 0; patch < tree.length; patch++) {
            taken[patch] = tree[patch] > 0;
        }
        return taken;
    }

    private void activate(int patch) {
        if (!isActive[patch]) {
            isActive[patch] = true;
            active.add(patch);
        }
    }

    /** Of an arc from parent to child in a tree, and its reverse, the one that flow takes. */
    private int carrying(int side, int arc) {
        return side > 0 ? arc : reverse[arc];
    }

    /** Takes free neighbours into a patch's tree. Returns an arc from the source's tree to the sink's, or -1. */
    private int grow(int patch) {
        int side = tree[patch];
        for (int arc = firstArc[patch]; side != 0 && arc < firstArc[patch + 1]; arc++) {
            int next = target[arc];
            if (tree[next] != side && residual[carrying(side, arc)] > 0) {
                if (tree[next] != 0) {
                    return carrying(side, arc);
                }
                tree[next] = side;
                parent[next] = reverse[arc];
                activate(next);
            }
        }
        return -1;
    }

    private void augment(int bridge) {
        int tail = target[reverse[bridge]];
        float flow = Math.min(residual[bridge], Math.min(room(tail), room(target[bridge])));
        augmentations++;
        send(bridge, flow);
        sendToRoot(tail, flow);
        sendToRoot(target[bridge], flow);
    }

    private float room(int patch) {
        float least = Float.MAX_VALUE;
        int at = patch;
        for (; parent[at] != ROOT; at = target[parent[at]]) {
            float room = residual[carrying(-tree[at], parent[at])];
            least = room < least ? room : least;
        }
        return Math.min(least, Math.abs(excess[at]));
    }

    private void sendToRoot(int patch, float flow) {
        int at = patch;
        while (parent[at] != ROOT) {
            int arc = carrying(-tree[at], parent[at]);
            int above = target[parent[at]];
            send(arc, flow);
            if (residual[arc] <= 0) {
                orphan(at);
            }
            at = above;
        }
        excess[at] -= tree[at] * flow;
        if (excess[at] == 0) {
            orphan(at);
        }
    }

    private void send(int arc, float flow) {
        residual[arc] -= flow;
        residual[reverse[arc]] += flow;
    }

    private void orphan(int patch) {
        parent[patch] = ORPHAN;
        orphans.add(patch);
    }

    /** Gives an orphan the parent that is nearest to a root, or else frees it and orphans its children. */
    private void adopt(int patch) {
        int side = tree[patch];
        int nearest = Integer.MAX_VALUE;
        int best = ORPHAN;
        for (int arc = firstArc[patch]; arc < firstArc[patch + 1]; arc++) {
            if (tree[target[arc]] == side && residual[carrying(-side, arc)] > 0) {
                int steps = stepsToRoot(target[arc]);
                if (steps < nearest) {
                    nearest = steps;
                    best = arc;
                }
            }
        }
        parent[patch] = best;
        if (best != ORPHAN) {
            return;
        }
        tree[patch] = 0;
        for (int arc = firstArc[patch]; arc < firstArc[patch + 1]; arc++) {
            int next = target[arc];
            if (tree[next] == side && residual[carrying(-side, arc)] > 0) {
                activate(next);
            }
            if (tree[next] == side && parent[next] == reverse[arc]) {
                orphan(next);
            }
        }
    }

    private int stepsToRoot(int patch) {
        int steps = 0;
        int at = patch;
        for (; checked[at] != augmentations && parent[at] >= 0; at = target[parent[at]]) {
            steps++;
        }
        if (parent[at] == ORPHAN) {
            return Integer.MAX_VALUE;
        }
        steps += parent[at] == ROOT ? 0 : depth[at];
        for (int left = steps, below = patch; below != at; below = target[parent[below]]) {
            checked[below] = augmentations;
            depth[below] = left--;
        }
        return steps;
    }
}
