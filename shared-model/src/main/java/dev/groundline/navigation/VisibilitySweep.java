package dev.groundline.navigation;

import static dev.groundline.navigation.Lattice.cross;

import java.util.Arrays;

/**
 * Finds what a node sees, by pushing a wedge of view through the portals of the mesh.
 *
 * <p>A wedge holds both its edges, and is dropped once it has no width. Nothing is lost by that: a line that grazes
 * obstacles on both sides passes through corners, and a route follows it from one to the next.
 */
final class VisibilitySweep {
    private final NavGraph graph;

    // A stack of wedges, each entering a cell: low x, low y, high x, high y, as directions from the origin.
    private MeshCell[] cells = new MeshCell[64];
    private int[] wedges = new int[4 * 64];
    private int depth;

    private NavNode[] seen = new NavNode[64];
    private int count;
    private int onward;
    private long stamp;
    private long steps;
    private long kept;

    VisibilitySweep(NavGraph graph) {
        this.graph = graph;
    }

    /** The cells entered so far, as a measure of work. */
    long steps() {
        return steps;
    }

    /** The size of all sights made for corners and passages so far, as a measure of memory. */
    long kept() {
        return kept;
    }

    VisibleNodes allRound(NavNode origin, double range) {
        for (MeshCell cell : origin.cells) {
            push(cell, 1, 0, -1, 1);
            push(cell, -1, 1, -1, -1);
            push(cell, -1, -1, 1, 0);
        }
        VisibleNodes sight = run(origin, range);
        kept += origin instanceof PassageEnd ? count : 0;
        return sight;
    }

    /** Looks from the low direction, turning positively by less than half a turn, to the high one. */
    VisibleNodes within(NavNode origin, int lowX, int lowY, int highX, int highY, double range) {
        for (MeshCell cell : origin.cells) {
            push(cell, lowX, lowY, highX, highY);
        }
        VisibleNodes sight = run(origin, range);
        kept += count;
        return sight;
    }

    private VisibleNodes run(NavNode origin, double range) {
        origin.sweep = ++stamp;
        count = 0;
        onward = 0;
        int reach = (int) Math.ceil(range);
        boolean whole = true;
        while (depth > 0) {
            depth--;
            steps++;
            whole &= enter(graph.cornered(cells[depth]), origin, reach);
        }
        return new VisibleNodes(Arrays.copyOf(seen, count), onward, whole ? Double.POSITIVE_INFINITY : range);
    }

    /** Takes the wedge just popped through its cell. Returns false if some of it went out of reach. */
    private boolean enter(MeshCell cell, NavNode origin, int reach) {
        int x = origin.x;
        int y = origin.y;
        int lowX = wedges[4 * depth];
        int lowY = wedges[4 * depth + 1];
        int highX = wedges[4 * depth + 2];
        int highY = wedges[4 * depth + 3];
        for (NavNode node : cell.nodes) {
            if (node.sweep != stamp
                    && cross(lowX, lowY, node.x - x, node.y - y) >= 0
                    && cross(node.x - x, node.y - y, highX, highY) >= 0) {
                see(node, origin);
            }
        }
        boolean whole = true;
        int[] portals = cell.portals;
        for (int i = 0; i < portals.length; i += 4) {
            int ax = portals[i] - x;
            int ay = portals[i + 1] - y;
            int bx = portals[i + 2] - x;
            int by = portals[i + 3] - y;
            if (cross(ax, ay, bx, by) <= 0) {
                continue;
            }
            // The two overlap if the portal starts inside the wedge, or the wedge inside the portal.
            boolean cutsLow = cross(lowX, lowY, ax, ay) >= 0;
            if ((cutsLow ? cross(ax, ay, highX, highY) : cross(lowX, lowY, bx, by)) <= 0) {
                continue;
            }
            if (isBeyond(ax, bx, reach) || isBeyond(ay, by, reach)) {
                whole = false;
                continue;
            }
            boolean cutsHigh = cross(bx, by, highX, highY) > 0;
            push(
                    cell.neighbours[i / 4],
                    cutsLow ? ax : lowX,
                    cutsLow ? ay : lowY,
                    cutsHigh ? bx : highX,
                    cutsHigh ? by : highY);
        }
        return whole;
    }

    private static boolean isBeyond(int a, int b, int reach) {
        return Math.min(a, b) > reach || Math.max(a, b) < -reach;
    }

    private void see(NavNode node, NavNode origin) {
        node.sweep = stamp;
        if (count == seen.length) {
            seen = Arrays.copyOf(seen, 2 * count);
        }
        if (node.leadsOn(origin)) {
            seen[count++] = seen[onward];
            seen[onward++] = node;
        } else {
            seen[count++] = node;
        }
    }

    private void push(MeshCell cell, int lowX, int lowY, int highX, int highY) {
        if (depth == cells.length) {
            cells = Arrays.copyOf(cells, 2 * depth);
            wedges = Arrays.copyOf(wedges, 8 * depth);
        }
        cells[depth] = cell;
        wedges[4 * depth] = lowX;
        wedges[4 * depth + 1] = lowY;
        wedges[4 * depth + 2] = highX;
        wedges[4 * depth + 3] = highY;
        depth++;
    }
}
