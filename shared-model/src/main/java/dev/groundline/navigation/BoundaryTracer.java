package dev.groundline.navigation;

import dev.groundline.scene.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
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

    static List<List<Point>> of(HalfEdges edges, List<MeshCell> cells) {
        BoundaryTracer outlines = new BoundaryTracer();
        Set<MeshCell> members = new HashSet<>(cells);
        for (MeshCell cell : cells) {
            for (int edge = edges.linked(cell).firstEdge; edge < cell.endEdge; edge++) {
                if (!members.contains(edges.beyond(edge))) {
                    int next = edges.next(edge);
                    outlines.walls
                            .computeIfAbsent(new Vertex(edges.x(edge), edges.y(edge)), start -> new ArrayDeque<>(2))
                            .add(new Vertex(edges.x(next), edges.y(next)));
                }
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
