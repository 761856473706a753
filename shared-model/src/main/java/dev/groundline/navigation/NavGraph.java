package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * How the cells of all levels join at one revision of the terrain: portals, corners, passages, regions and landmarks.
 * All but the passages are worked out on demand, so starting afresh after a change costs little.
 */
final class NavGraph {
    /** Sights hold about four bytes an entry. Past this many, the graph is dropped. */
    private static final long MOST_KEPT = 12_000_000;
    /** A search that expands fewer nodes than this would gain nothing from landmarks. */
    private static final int LONG_SEARCH = 24;
    /** Nor would one whose route is at most this many times as long as the straight line. */
    private static final double WINDING = 1.04;
    /** Landmarks are measured once searches have passed the average corner more often than this. */
    private static final int LEAST_PASSES = 4;
    /** They then take up to so many steps for each of a search's. */
    private static final int MOST_PACE = 4;

    final HalfEdges edges;
    final Connectivity regions;

    private final boolean mayUseLandmarks;
    private final VisibilitySweep sweep;
    private final NodeQueue queue = new NodeQueue();
    private @Nullable Landmarks landmarks;
    private long stamp;
    private long expanded;

    /** @param epoch positive, and different from that of any earlier graph on the same meshes */
    NavGraph(int epoch, boolean mayUseLandmarks) {
        this.mayUseLandmarks = mayUseLandmarks;
        edges = new HalfEdges(epoch);
        regions = new Connectivity(edges);
        sweep = new VisibilitySweep(edges);
    }

    boolean isOvergrown() {
        return sweep.kept() > MOST_KEPT;
    }

    void addPassage(Passage passage, MeshLocation from, MeshLocation to) {
        PassageEnd entrance = new PassageEnd(from, edges, passage, true);
        PassageEnd exit = new PassageEnd(to, edges, passage.reversed(), !passage.oneWay());
        entrance.far = exit;
        exit.far = entrance;
        for (PassageEnd end : List.of(entrance, exit)) {
            for (MeshCell cell : end.cells) {
                edges.addPassageEnd(cell, end);
            }
        }
        if (passage.oneWay()) {
            regions.addOneWay(entrance);
        }
    }

    /** The cells that are joined to some first ones through the portals that a gate lets pass. */
    List<MeshCell> flood(MeshCell[] first, IntPredicate gate) {
        long visit = ++stamp;
        List<MeshCell> reached = new ArrayList<>();
        for (MeshCell cell : first) {
            edges.linked(cell).visit = visit;
            reached.add(cell);
        }
        for (int next = 0; next < reached.size(); next++) {
            MeshCell cell = reached.get(next);
            for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
                MeshCell beyond = edges.beyond(edge);
                if (beyond != null && gate.test(edge) && edges.linked(beyond).visit != visit) {
                    beyond.visit = visit;
                    reached.add(beyond);
                }
            }
        }
        return reached;
    }

    /** Whether the straight line between two places stays on the ground. */
    boolean isClear(MeshLocation a, MeshLocation b) {
        if (a.spot().level() != b.spot().level()) {
            return false;
        }
        if (a.cells()[0] == b.cells()[0]) {
            return true;
        }
        flood(a.cells(), portal -> meets(a, b, portal));
        for (MeshCell cell : b.cells()) {
            if (edges.linked(cell).visit == stamp) {
                return true;
            }
        }
        return false;
    }

    private boolean meets(MeshLocation a, MeshLocation b, int portal) {
        int px = edges.x(portal);
        int py = edges.y(portal);
        int qx = edges.x(edges.next(portal));
        int qy = edges.y(edges.next(portal));
        int p = Long.signum(Lattice.side(a.x(), a.y(), b.x(), b.y(), px, py));
        int q = Long.signum(Lattice.side(a.x(), a.y(), b.x(), b.y(), qx, qy));
        if (p * q > 0) {
            return false;
        }
        int start = Long.signum(Lattice.side(px, py, qx, qy, a.x(), a.y()));
        int end = Long.signum(Lattice.side(px, py, qx, qy, b.x(), b.y()));
        return start * end <= 0 && overlap(a.x(), b.x(), px, qx) && overlap(a.y(), b.y(), py, qy);
    }

    private static boolean overlap(int a, int b, int p, int q) {
        return Math.max(Math.min(a, b), Math.min(p, q)) <= Math.min(Math.max(a, b), Math.max(p, q));
    }

    /** Returns whether there is a route. If so, the goal's parents lead back along it to the start. */
    boolean search(NavNode start, NavNode goal, boolean goalIsPinched) {
        // A pinched goal is near to both sides of a barrier, which landmarks would take for a long way apart.
        RouteSearch search = new RouteSearch(sweep, queue, ++stamp, start, goal, !goalIsPinched);
        boolean found = search.run();
        expanded += search.expanded();
        if (search.expanded() >= LONG_SEARCH) {
            survey(search.unsurveyed(), paceAfter(start, goal) * search.expanded());
        }
        return found;
    }

    /** The steps that landmarks get for each of a search's. A straight line knows nothing of stairs, so those need them most. */
    private long paceAfter(NavNode start, NavNode goal) {
        if (start.level != goal.level) {
            return MOST_PACE;
        }
        // On one level they pay only where routes keep coming back, so first routes spend nothing on them.
        boolean winds = goal.distance > WINDING * start.distanceTo(goal);
        return winds ? Math.min(MOST_PACE, expanded / (edges.cornerCount() + 1) - LEAST_PASSES) : 0;
    }

    /** Measures landmarks for about so many steps, starting a new set at {@code seed} if none is under way. */
    void survey(@Nullable NavNode seed, long steps) {
        if (mayUseLandmarks
                && steps > 0
                && seed != null
                && seed.landmarks == null
                && (landmarks == null || landmarks.isComplete())) {
            landmarks = new Landmarks(sweep, seed);
        }
        long before = sweep.steps();
        for (long step = 0; step + (sweep.steps() - before) / 8 < steps; step++) {
            if (landmarks == null || landmarks.isComplete() || sweep.kept() > MOST_KEPT * 3 / 4) {
                return;
            }
            landmarks.advance();
        }
    }
}
