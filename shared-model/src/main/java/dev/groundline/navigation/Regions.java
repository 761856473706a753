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
final class Regions {
    /** Cells known to be joined both ways, as a set in a union-find forest. */
    static final class Region {
        private Region parent = this;
        /** Its cells whose neighbours have not been looked at. With none left, the region is whole. */
        private final Deque<Cell> frontier = new ArrayDeque<>();
    }

    /** Heads straight for a cell. In open country it arrives long before the floods would meet. */
    private final class Scout {
        private final Set<Cell> met = new HashSet<>();
        private final Queue<Cell> nearestFirst;

        Scout(Cell from, Cell to) {
            nearestFirst = new PriorityQueue<>(
                    Comparator.comparingDouble(cell -> cell.bounds.distanceTo(to.ring[0], to.ring[1])));
            if (from.mesh == to.mesh) {
                nearestFirst.add(from);
            }
        }

        void advance() {
            Cell cell = nearestFirst.poll();
            if (cell != null) {
                for (Cell neighbour : cell.neighbours) {
                    if (met.add(neighbour)) {
                        join(regionOf(cell), neighbour);
                        nearestFirst.add(neighbour);
                    }
                }
            }
        }
    }

    private final Graph graph;
    private final List<PassageEnd> oneWayEntrances = new ArrayList<>();

    Regions(Graph graph) {
        this.graph = graph;
    }

    void addOneWay(PassageEnd entrance) {
        oneWayEntrances.add(entrance);
    }

    /** A search for the nearest point to a target that can be reached from a place. */
    Nearest nearestTo(Spot target, Place from) {
        return new Nearest(target, Double.POSITIVE_INFINITY, cell -> connects(from, cell));
    }

    boolean connects(Place from, Place to) {
        for (Cell cell : to.cells()) {
            if (connects(from, cell)) {
                return true;
            }
        }
        return false;
    }

    boolean connects(Place from, Cell to) {
        for (Cell cell : from.cells()) {
            if (joined(cell, to) || (!oneWayEntrances.isEmpty() && connectsOneWay(cell, to))) {
                return true;
            }
        }
        return false;
    }

    private boolean connectsOneWay(Cell from, Cell to) {
        List<Cell> reached = new ArrayList<>(List.of(from));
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

    private boolean joined(Cell a, Cell b) {
        Scout scout = null;
        while (regionOf(a) != regionOf(b)) {
            if (!grow(regionOf(a)) || !grow(regionOf(b))) {
                return regionOf(a) == regionOf(b);
            }
            scout = scout == null ? new Scout(a, b) : scout;
            scout.advance();
        }
        return true;
    }

    private Region regionOf(Cell cell) {
        Region region = graph.linked(cell).region;
        if (region == null) {
            region = new Region();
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
    private boolean grow(Region region) {
        Cell cell = region.frontier.poll();
        if (cell == null) {
            return false;
        }
        for (Cell neighbour : cell.neighbours) {
            join(regionOf(cell), neighbour);
        }
        for (Node node : cell.nodes) {
            if (node instanceof PassageEnd end && !end.passage.oneWay()) {
                join(regionOf(cell), end.far.cells[0]);
            }
        }
        return true;
    }

    private void join(Region region, Cell cell) {
        if (graph.linked(cell).region == null) {
            cell.region = region;
            region.frontier.add(cell);
            return;
        }
        Region other = regionOf(cell);
        if (other != region) {
            Region larger = region.frontier.size() >= other.frontier.size() ? region : other;
            Region smaller = larger == region ? other : region;
            smaller.parent = larger;
            larger.frontier.addAll(smaller.frontier);
            smaller.frontier.clear();
        }
    }
}
