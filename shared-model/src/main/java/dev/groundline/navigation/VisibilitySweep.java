package dev.groundline.navigation;

import static dev.groundline.navigation.Lattice.cross;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a node sees, by pushing a wedge of view through the portals of the mesh.
 *
 * <p>A wedge holds both its edges, and is dropped once it has no width. Nothing is lost by that: a line that grazes
 * obstacles on both sides passes through corners, and a route follows it from one to the next.
 */
final class VisibilitySweep {
    private static final int WEDGE = 5;

    private final HalfEdges edges;

    /** A stack of wedges: the half-edge that each enters by, then low x, low y, high x and high y from the origin. */
    private int[] wedges = new int[WEDGE * 64];

    private int top;

    // The sweep that is under way.
    private int x;
    private int y;
    private int reach;
    private boolean isWhole;
    private NavNode[] seen = new NavNode[64];
    private int count;
    private int onward;

    private long stamp;
    private long steps;
    private long kept;

    VisibilitySweep(HalfEdges edges) {
        this.edges = edges;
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
        begin(origin, range);
        leave(origin, 1, 0, -1, 1);
        leave(origin, -1, 1, -1, -1);
        leave(origin, -1, -1, 1, 0);
        VisibleNodes sight = finish(range);
        kept += origin instanceof PassageEnd ? count : 0;
        return sight;
    }

    /** Looks from the low direction, turning positively by less than half a turn, to the high one. */
    VisibleNodes within(NavNode origin, int lowX, int lowY, int highX, int highY, double range) {
        begin(origin, range);
        leave(origin, lowX, lowY, highX, highY);
        VisibleNodes sight = finish(range);
        kept += count;
        return sight;
    }

    private void begin(NavNode origin, double range) {
        origin.sweep = ++stamp;
        x = origin.x;
        y = origin.y;
        reach = (int) Math.ceil(range);
        isWhole = true;
        count = 0;
        onward = 0;
    }

    private VisibleNodes finish(double range) {
        while (top > 0) {
            top -= WEDGE;
            steps++;
            enter(wedges[top], wedges[top + 1], wedges[top + 2], wedges[top + 3], wedges[top + 4]);
        }
        return new VisibleNodes(Arrays.copyOf(seen, count), onward, isWhole ? Double.POSITIVE_INFINITY : range);
    }

    /** Takes a wedge out of the cells that hold the origin. */
    private void leave(NavNode origin, int lowX, int lowY, int highX, int highY) {
        for (MeshCell cell : origin.cells) {
            seePassages(edges.linked(cell), lowX, lowY, highX, highY);
            for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
                int ax = edges.x(edge) - x;
                int ay = edges.y(edge) - y;
                int bx = edges.x(edges.next(edge)) - x;
                int by = edges.y(edges.next(edge)) - y;
                boolean cutsLow = cross(lowX, lowY, ax, ay) >= 0;
                if (cutsLow && cross(ax, ay, highX, highY) >= 0) {
                    see(edges.corner(edge));
                }
                // The two overlap if the half-edge starts inside the wedge, or the wedge inside the half-edge.
                if (cross(ax, ay, bx, by) > 0
                        && (cutsLow ? cross(ax, ay, highX, highY) : cross(lowX, lowY, bx, by)) > 0) {
                    boolean cutsHigh = cross(bx, by, highX, highY) > 0;
                    push(edge, cutsLow ? ax : lowX, cutsLow ? ay : lowY, cutsHigh ? bx : highX, cutsHigh ? by : highY);
                }
            }
        }
    }

    /** Takes a wedge through a cell. Going round from the entrance, its vertices lie below, in and above the wedge. */
    private void enter(int entrance, int lowX, int lowY, int highX, int highY) {
        if (edges.hasPassage(entrance)) {
            seePassages(edges.cell(entrance), lowX, lowY, highX, highY);
        }
        int edge = edges.next(entrance);
        int end = edges.next(edge);
        for (long side; (side = cross(lowX, lowY, edges.x(end) - x, edges.y(end) - y)) <= 0; ) {
            if (side == 0) {
                see(edges.corner(end));
            }
            edge = end;
            end = edges.next(end);
        }
        long side;
        while ((side = cross(edges.x(end) - x, edges.y(end) - y, highX, highY)) > 0) {
            see(edges.corner(end));
            push(edge, lowX, lowY, edges.x(end) - x, edges.y(end) - y);
            lowX = edges.x(end) - x;
            lowY = edges.y(end) - y;
            edge = end;
            end = edges.next(end);
        }
        push(edge, lowX, lowY, highX, highY);
        while (side == 0 && end != entrance) {
            see(edges.corner(end));
            end = edges.next(end);
            side = cross(edges.x(end) - x, edges.y(end) - y, highX, highY);
        }
    }

    private void seePassages(MeshCell cell, int lowX, int lowY, int highX, int highY) {
        for (PassageEnd end : cell.passageEnds) {
            if (cross(lowX, lowY, end.x - x, end.y - y) >= 0 && cross(end.x - x, end.y - y, highX, highY) >= 0) {
                see(end);
            }
        }
    }

    private void see(@Nullable NavNode node) {
        if (node == null || node.sweep == stamp) {
            return;
        }
        node.sweep = stamp;
        if (count == seen.length) {
            seen = Arrays.copyOf(seen, 2 * count);
        }
        if (node.leadsOn(x, y)) {
            seen[count++] = seen[onward];
            seen[onward++] = node;
        } else {
            seen[count++] = node;
        }
    }

    /** Sends a wedge through a half-edge, unless that is a wall or out of reach. */
    private void push(int edge, int lowX, int lowY, int highX, int highY) {
        if (edges.isWall(edge)) {
            return;
        }
        int end = edges.next(edge);
        if (isOutOfReach(edges.x(edge) - x, edges.x(end) - x) || isOutOfReach(edges.y(edge) - y, edges.y(end) - y)) {
            isWhole = false;
            return;
        }
        if (top == wedges.length) {
            wedges = Arrays.copyOf(wedges, 2 * top);
        }
        wedges[top] = edges.twin(edge);
        wedges[top + 1] = lowX;
        wedges[top + 2] = lowY;
        wedges[top + 3] = highX;
        wedges[top + 4] = highY;
        top += WEDGE;
    }

    private boolean isOutOfReach(int a, int b) {
        return Math.min(a, b) > reach || Math.max(a, b) < -reach;
    }
}
