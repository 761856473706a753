package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the cells of all levels join at one revision of the terrain: portals, corners, passages, regions and landmarks.
 * All but the passages are worked out on demand, so starting afresh after a change costs little.
 */
final class NavGraph {
    /** Says whether a flood may cross the portal at an index of a cell's {@code portals}. */
    interface Gate {
        boolean lets(int[] portals, int at);
    }

    /** Sights hold about four bytes an entry. Past this many, the graph is dropped. */
    private static final long MOST_KEPT = 12_000_000;
    /** A search that expands fewer nodes than this would gain nothing from landmarks. */
    private static final int LONG_SEARCH = 24;

    final Connectivity regions = new Connectivity(this);
    private final int epoch;
    private final boolean mayUseLandmarks;
    private final Linker linker;
    private final VisibilitySweep sweep = new VisibilitySweep(this);
    private final NodeQueue queue = new NodeQueue();
    private @Nullable Landmarks landmarks;
    private long stamp;

    /** @param epoch positive, and different from that of any earlier graph on the same meshes */
    NavGraph(int epoch, int levels, boolean mayUseLandmarks) {
        this.epoch = epoch;
        this.mayUseLandmarks = mayUseLandmarks;
        linker = new Linker(levels);
    }

    MeshCell linked(MeshCell cell) {
        if (cell.epoch != epoch) {
            cell.epoch = epoch;
            cell.visit = 0;
            linker.link(cell);
        }
        return cell;
    }

    /** A linked cell with its corners among its nodes. */
    MeshCell cornered(MeshCell cell) {
        List<MeshCell> near = linked(cell).near;
        if (near != null) {
            cell.near = null;
            cell.nodes = linker.corners(cell, near);
        }
        return cell;
    }

    boolean isOvergrown() {
        return sweep.kept() > MOST_KEPT;
    }

    void addPassage(Passage passage, MeshLocation from, MeshLocation to) {
        PassageEnd entrance = new PassageEnd(from, passage, true);
        PassageEnd exit = new PassageEnd(to, passage.reversed(), !passage.oneWay());
        entrance.far = exit;
        exit.far = entrance;
        for (PassageEnd end : List.of(entrance, exit)) {
            for (MeshCell cell : end.cells) {
                cell.nodes = Arrays.copyOf(cornered(cell).nodes, cell.nodes.length + 1);
                cell.nodes[cell.nodes.length - 1] = end;
            }
        }
        if (passage.oneWay()) {
            regions.addOneWay(entrance);
        }
    }

    /** The cells that are joined to some first ones through the portals that a gate lets pass. */
    List<MeshCell> flood(MeshCell[] first, Gate gate) {
        long visit = ++stamp;
        List<MeshCell> reached = new ArrayList<>();
        for (MeshCell cell : first) {
            linked(cell).visit = visit;
            reached.add(cell);
        }
        for (int next = 0; next < reached.size(); next++) {
            MeshCell cell = reached.get(next);
            for (int i = 0; i < cell.neighbours.length; i++) {
                if (gate.lets(cell.portals, 4 * i) && linked(cell.neighbours[i]).visit != visit) {
                    cell.neighbours[i].visit = visit;
                    reached.add(cell.neighbours[i]);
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
        flood(a.cells(), (portals, at) -> meets(a, b, portals, at));
        for (MeshCell cell : b.cells()) {
            if (linked(cell).visit == stamp) {
                return true;
            }
        }
        return false;
    }

    private static boolean meets(MeshLocation a, MeshLocation b, int[] portals, int at) {
        int px = portals[at];
        int py = portals[at + 1];
        int qx = portals[at + 2];
        int qy = portals[at + 3];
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
        RouteSearch search = new RouteSearch(sweep, queue, ++stamp, goal);
        // A pinched goal is near to both sides of a barrier, which landmarks would take for a long way apart.
        boolean found = search.run(start, !goalIsPinched);
        if (search.expanded() >= LONG_SEARCH) {
            // Work on landmarks matches the work that they would have saved, so ground that keeps changing loses
            // little.
            survey(search.unsurveyed(), 4L * search.expanded());
        }
        return found;
    }

    /** Measures landmarks for about so many steps, starting a new set at {@code seed} if none is under way. */
    void survey(@Nullable NavNode seed, long steps) {
        if (mayUseLandmarks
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
