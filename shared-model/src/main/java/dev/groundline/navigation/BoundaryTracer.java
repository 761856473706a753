package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Traces the boundary of a set of cells: all of their outlines but the portals between them. */
final class BoundaryTracer {
    /** For each vertex, where the walls that start there end. */
    private final Map<Vertex, Deque<Vertex>> walls = new LinkedHashMap<>();

    private BoundaryTracer() {}

    static List<List<Point>> of(NavGraph graph, List<MeshCell> cells) {
        BoundaryTracer outlines = new BoundaryTracer();
        Set<MeshCell> members = new HashSet<>(cells);
        for (MeshCell cell : cells) {
            for (int i = 0; i < cell.ring.length; i += 2) {
                outlines.addWalls(graph.linked(cell), i, members);
            }
        }
        List<List<Point>> rings = new ArrayList<>();
        for (Map.Entry<Vertex, Deque<Vertex>> start : outlines.walls.entrySet()) {
            if (!start.getValue().isEmpty()) {
                rings.add(outlines.trace(start.getKey()));
            }
        }
        return rings;
    }

    private void addWalls(MeshCell cell, int edge, Set<MeshCell> members) {
        Vertex from = new Vertex(cell.ring[edge], cell.ring[edge + 1]);
        List<Vertex> stops = new ArrayList<>(List.of(from));
        int[] portals = cell.portals;
        for (int i = 0; i < portals.length; i += 4) {
            if (cell.side(edge, portals[i], portals[i + 1]) == 0
                    && cell.side(edge, portals[i + 2], portals[i + 3]) == 0
                    && members.contains(cell.neighbours[i / 4])) {
                stops.add(new Vertex(portals[i], portals[i + 1]));
                stops.add(new Vertex(portals[i + 2], portals[i + 3]));
            }
        }
        stops.add(new Vertex(cell.ring[cell.after(edge)], cell.ring[cell.after(edge) + 1]));
        // Along the edge, wall and portal take turns.
        stops.sort(Comparator.comparingDouble(stop -> Lattice.length(stop.x() - from.x(), stop.y() - from.y())));
        for (int i = 0; i < stops.size(); i += 2) {
            if (!stops.get(i).equals(stops.get(i + 1))) {
                walls.computeIfAbsent(stops.get(i), start -> new ArrayDeque<>(2))
                        .add(stops.get(i + 1));
            }
        }
    }

    private List<Point> trace(Vertex start) {
        List<Vertex> ring = new ArrayList<>();
        Vertex at = start;
        for (Deque<Vertex> ends = walls.get(at); ends != null && !ends.isEmpty(); ends = walls.get(at)) {
            ring.add(at);
            at = ends.remove();
        }
        List<Point> points = new ArrayList<>();
        int size = ring.size();
        for (int i = 0; i < size; i++) {
            if (!ring.get(i).isBetween(ring.get((i + size - 1) % size), ring.get((i + 1) % size))) {
                points.add(ring.get(i).point());
            }
        }
        return points;
    }
}
