package dev.groundline.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Answers whether one cell can be reached from another. It floods from both until they meet or one runs out, and keeps
 * what it has learnt, so a question costs what lies between them the first time and next to nothing afterwards.
 */
final class Connectivity {
    /** Cells known to be joined both ways, as a set in a union-find forest. */
    static final class CellSet {
        private CellSet parent = this;
        /** Its cells whose neighbours have not been looked at. With none left, the region is whole. */
        private final Deque<MeshCell> frontier = new ArrayDeque<>();
    }

    /** Heads straight for a cell. In open country it arrives long before the floods would meet. */
    private final class Scout {
        private final Set<MeshCell> met = new HashSet<>();
        private final Queue<MeshCell> nearestFirst;

        Scout(MeshCell from, MeshCell to) {
            nearestFirst = new PriorityQueue<>(
                    Comparator.comparingDouble(cell -> cell.bounds.distanceTo(to.ring[0], to.ring[1])));
            if (from.mesh == to.mesh) {
                nearestFirst.add(from);
            }
        }

        void advance() {
            MeshCell cell = nearestFirst.poll();
            if (cell != null) {
                for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
                    MeshCell neighbour = edges.beyond(edge);
                    if (neighbour != null && met.add(neighbour)) {
                        join(regionOf(cell), neighbour);
                        nearestFirst.add(neighbour);
                    }
                }
            }
        }
    }

    /** The scout's steps for each of the floods'. What it passes is on the way, so a route needs that anyway. */
    private static final int SCOUT_PACE = 4;

    private final HalfEdges edges;
    private final List<PassageEnd> oneWayEntrances = new ArrayList<>();

    Connectivity(HalfEdges edges) {
        this.edges = edges;
    }

    void addOneWay(PassageEnd entrance) {
        oneWayEntrances.add(entrance);
    }

    /** A search for the nearest point to a target that can be reached from a place. */
    Nearest nearestTo(Spot target, MeshLocation from) {
        return new Nearest(target, Double.POSITIVE_INFINITY, cell -> connects(from, cell));
    }

    boolean connects(MeshLocation from, MeshLocation to) {
        for (MeshCell cell : to.cells()) {
            if (connects(from, cell)) {
                return true;
            }
        }
        return false;
    }

    boolean connects(MeshLocation from, MeshCell to) {
        for (MeshCell cell : from.cells()) {
            if (joined(cell, to) || (!oneWayEntrances.isEmpty() && connectsOneWay(cell, to))) {
                return true;
            }
        }
        return false;
    }

    private boolean connectsOneWay(MeshCell from, MeshCell to) {
        List<MeshCell> reached = new ArrayList<>(List.of(from));
        boolean[] taken = new boolean[oneWayEntrances.size()];
        for (int next = 0; next < reached.size(); next++) {
            for (int i = 0; i < taken.length; i++) {
                PassageEnd entrance = oneWayEntrances.get(i);
                if (!taken[i] && joined(reached.get(next), entrance.cells[0])) {
                    if (joined(entrance.far.cells[0], to)) {
                        return true;
                    }
                    taken[i] = true;
                    reached.add(entrance.far.cells[0]);
                }
            }
        }
        return false;
    }

    private boolean joined(MeshCell a, MeshCell b) {
        Scout scout = null;
        while (regionOf(a) != regionOf(b)) {
            if (!grow(regionOf(a)) || !grow(regionOf(b))) {
                return regionOf(a) == regionOf(b);
            }
            scout = scout == null ? new Scout(a, b) : scout;
            for (int step = 0; step < SCOUT_PACE && regionOf(a) != regionOf(b); step++) {
                scout.advance();
            }
        }
        return true;
    }

    private CellSet regionOf(MeshCell cell) {
        CellSet region = edges.linked(cell).region;
        if (region == null) {
            region = new CellSet();
            region.frontier.add(cell);
        }
        while (region.parent != region) {
            region.parent = region.parent.parent;
            region = region.parent;
        }
        cell.region = region;
        return region;
    }

    /** Takes in the neighbours of one more cell. Returns false if the region was already whole. */
    private boolean grow(CellSet region) {
        MeshCell cell = region.frontier.poll();
        if (cell == null) {
            return false;
        }
        for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
            MeshCell neighbour = edges.beyond(edge);
            if (neighbour != null) {
                join(regionOf(cell), neighbour);
            }
        }
        for (PassageEnd end : cell.passageEnds) {
            if (!end.passage.oneWay()) {
                join(regionOf(cell), end.far.cells[0]);
            }
        }
        return true;
    }

    private void join(CellSet region, MeshCell cell) {
        if (edges.linked(cell).region == null) {
            cell.region = region;
            region.frontier.add(cell);
            return;
        }
        CellSet other = regionOf(cell);
        if (other != region) {
            CellSet larger = region.frontier.size() >= other.frontier.size() ? region : other;
            CellSet smaller = larger == region ? other : region;
            smaller.parent = larger;
            larger.frontier.addAll(smaller.frontier);
            smaller.frontier.clear();
        }
    }
}
