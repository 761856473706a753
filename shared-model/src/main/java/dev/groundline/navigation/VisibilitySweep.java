package dev.groundline.navigation;

import static dev.groundline.navigation.Lattice.cross;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a node sees, by pushing wedges of view through the portals of the mesh. It follows a wedge only as far as
 * the route in hand could use it, and leaves the rest with the node for a later route to take up.
 *
 * <p>A wedge holds both its edges, and is dropped once it has no width. Nothing is lost by that: a line that grazes
 * obstacles on both sides passes through corners, and a route follows it from one to the next.
 */
final class VisibilitySweep {
    /**
     * The numbers in a wedge: the portal that it is about to cross, then low x, low y, high x and high y as directions
     * from the origin. It turns positively from low to high, by less than half a turn.
     */
    private static final int WEDGE = 5;
    /** In place of the portal of a wedge that has not yet left the cells of its origin. */
    private static final int AT_ORIGIN = -1;

    private static final int[] ALL_ROUND = {AT_ORIGIN, 1, 0, -1, 1, AT_ORIGIN, -1, 1, -1, -1, AT_ORIGIN, -1, -1, 1, 0};
    private static final int[] NO_WEDGES = {};
    /** More than the root of a difference of two squares of the lattice's size can be off by. */
    private static final double ROUNDING = 100;

    private final HalfEdges edges;

    // The sweep that is under way: its origin, the wedges to follow and those put off, and the nodes seen.
    private int x;
    private int y;
    private int[] stack = new int[WEDGE * 64];
    private int top;
    private int[] deferred = new int[WEDGE * 64];
    private NavNode[] seen = new NavNode[64];
    private int count;
    private int onward;

    private long stamp;
    private long steps;
    private long kept;

    VisibilitySweep(HalfEdges edges) {
        this.edges = edges;
    }

    static VisibleNodes allRound(NavNode origin) {
        return new VisibleNodes(origin, ALL_ROUND);
    }

    static VisibleNodes within(NavNode origin, int lowX, int lowY, int highX, int highY) {
        return new VisibleNodes(origin, new int[] {AT_ORIGIN, lowX, lowY, highX, highY});
    }

    /** The cells entered so far, as a measure of work. */
    long steps() {
        return steps;
    }

    /** The size of all that corners and passages are known to see, as a measure of memory. */
    long kept() {
        return kept;
    }

    VisibleNodes whole(VisibleNodes sight) {
        extend(sight, sight.origin, Double.POSITIVE_INFINITY, 0, 0);
        return sight;
    }

    /**
     * Adds every node in view by way of which {@code target} is within {@code limit} of the origin in straight lines,
     * and which does not lie on the negative side of a heading.
     *
     * @return the least limit that could add more, which is infinite if none could
     */
    double extend(VisibleNodes sight, NavNode target, double limit, long headingX, long headingY) {
        if (sight.wedges.length == 0) {
            return Double.POSITIVE_INFINITY;
        }

        NavNode origin = sight.origin;
        origin.sweep = ++stamp;
        x = origin.x;
        y = origin.y;
        count = 0;
        onward = 0;
        top = sight.wedges.length;
        stack = top <= stack.length ? stack : new int[top];
        System.arraycopy(sight.wedges, 0, stack, 0, top);
        long before = steps;
        int left = 0;
        double least = Double.POSITIVE_INFINITY;
        while (top > 0) {
            top -= WEDGE;
            int portal = stack[top];
            int lowX = stack[top + 1];
            int lowY = stack[top + 2];
            int highX = stack[top + 3];
            int highY = stack[top + 4];
            double way = portal == AT_ORIGIN || limit == Double.POSITIVE_INFINITY
                    ? 0
                    : cross(headingX, headingY, lowX, lowY) < 0 && cross(headingX, headingY, highX, highY) < 0
                            ? Double.POSITIVE_INFINITY
                            : leastWay(portal, lowX, lowY, highX, highY, target.x - x, target.y - y);
            if (way > limit) {
                least = way < least ? way : least;
                deferred = left < deferred.length ? deferred : Arrays.copyOf(deferred, 2 * left);
                System.arraycopy(stack, top, deferred, left, WEDGE);
                left += WEDGE;
                continue;
            }
            steps++;
            if (portal == AT_ORIGIN) {
                leave(origin, lowX, lowY, highX, highY);
            } else {
                enter(edges.twin(portal), lowX, lowY, highX, highY);
            }
        }

        if (steps > before) {
            keep(sight, left);
        }
        return least;
    }

    /** No more than the way to a target by any point that a wedge holds beyond its portal. */
    private double leastWay(int portal, int lowX, int lowY, int highX, int highY, long targetX, long targetY) {
        int end = edges.next(portal);
        double near =
                Lattice.length(gap(edges.x(portal) - x, edges.x(end) - x), gap(edges.y(portal) - y, edges.y(end) - y));
        double squared = (double) Lattice.dot(targetX, targetY, targetX, targetY);
        // How far the target lies along the direction in the wedge that is nearest to it.
        double ahead = cross(lowX, lowY, targetX, targetY) >= 0 && cross(targetX, targetY, highX, highY) >= 0
                ? Math.sqrt(squared)
                : Math.max(along(lowX, lowY, targetX, targetY), along(highX, highY, targetX, targetY));
        return near + Math.sqrt(Math.max(0, near * (near - 2 * ahead) + squared)) - ROUNDING;
    }

    private static double along(int directionX, int directionY, long x, long y) {
        return Lattice.dot(directionX, directionY, x, y) / Lattice.length(directionX, directionY);
    }

    /** How far zero lies outside a span. */
    private static int gap(int a, int b) {
        return Math.max(0, Math.max(Math.min(a, b), -Math.max(a, b)));
    }

    private void keep(VisibleNodes sight, int left) {
        if (sight.origin instanceof Corner || sight.origin instanceof PassageEnd) {
            kept += count + left - (sight.wedges[0] == AT_ORIGIN ? 0 : sight.wedges.length);
        }
        sight.wedges = left == 0 ? NO_WEDGES : Arrays.copyOf(deferred, left);
        if (count > 0) {
            NavNode[] nodes = new NavNode[sight.nodes.length + count];
            System.arraycopy(seen, 0, nodes, 0, onward);
            System.arraycopy(sight.nodes, 0, nodes, onward, sight.nodes.length);
            System.arraycopy(seen, onward, nodes, onward + sight.nodes.length, count - onward);
            sight.nodes = nodes;
            sight.onward += onward;
        }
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

    private void push(int edge, int lowX, int lowY, int highX, int highY) {
        if (!edges.isWall(edge)) {
            stack = top < stack.length ? stack : Arrays.copyOf(stack, 2 * top);
            stack[top++] = edge;
            stack[top++] = lowX;
            stack[top++] = lowY;
            stack[top++] = highX;
            stack[top++] = highY;
        }
    }
}
