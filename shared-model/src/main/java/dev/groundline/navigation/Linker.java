package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a cell's outline into half-edges. Cells are neighbours wherever their sides overlap, so neither chunks nor
 * rectangles of tiles have to agree on their vertices.
 */
final class Linker {
    /** A neighbour's side, with how far along the cell's own side its ends lie, and their indices in its ring. */
    private record Overlap(MeshCell neighbour, long start, long end, int from, int to) {}

    private final HalfEdges edges;
    private final List<MeshCell> near = new ArrayList<>();

    /** Those of one side, in their order along it. */
    private final List<Overlap> overlaps = new ArrayList<>();

    Linker(HalfEdges edges) {
        this.edges = edges;
    }

    void link(MeshCell cell) {
        near.clear();
        cell.chunk.around(cell.bounds).collect(cell.bounds, near);
        int[] own = cell.ring;
        for (int i = 0; i < own.length; i += 2) {
            long whole = progress(cell, i, own, cell.after(i));
            findOverlaps(cell, i, whole);
            // What the half-edges so far cover, and the vertex at which they end.
            long covered = 0;
            int[] ring = own;
            int at = i;
            for (int k = 0; k < overlaps.size(); k++) {
                Overlap overlap = overlaps.get(k);
                if (overlap.start > covered) {
                    edges.add(cell, ring[at], ring[at + 1], null);
                    ring = overlap.neighbour.ring;
                    at = overlap.from;
                }
                edges.add(cell, ring[at], ring[at + 1], overlap.neighbour);
                covered = overlap.end;
                ring = overlap.neighbour.ring;
                at = overlap.to;
            }
            if (covered < whole) {
                edges.add(cell, ring[at], ring[at + 1], null);
            }
        }
    }

    private void findOverlaps(MeshCell cell, int i, long whole) {
        overlaps.clear();
        LatticeBox side = cell.boundsOfEdge(i);
        for (int k = 0; k < near.size(); k++) {
            MeshCell other = near.get(k);
            if (other != cell && other.bounds.touches(side)) {
                addOverlap(cell, i, whole, other);
            }
        }
    }

    /** Looks for a side of {@code other} that runs back along the side of {@code cell} at index {@code i}. */
    private void addOverlap(MeshCell cell, int i, long whole, MeshCell other) {
        int[] theirs = other.ring;
        for (int to = 0; to < theirs.length; to += 2) {
            int from = other.after(to);
            if (cell.side(i, theirs[to], theirs[to + 1]) == 0 && cell.side(i, theirs[from], theirs[from + 1]) == 0) {
                long start = progress(cell, i, theirs, from);
                long end = progress(cell, i, theirs, to);
                if (Math.max(start, 0) < Math.min(end, whole)) {
                    int place = overlaps.size();
                    while (place > 0 && overlaps.get(place - 1).start > start) {
                        place--;
                    }
                    overlaps.add(place, new Overlap(other, start, end, from, to));
                }
                return;
            }
        }
    }

    /** A measure of how far the point at {@code ring[at]} lies along a cell's side. */
    private static long progress(MeshCell cell, int i, int[] ring, int at) {
        int[] own = cell.ring;
        int j = cell.after(i);
        return Lattice.dot(own[j] - own[i], own[j + 1] - own[i + 1], ring[at] - own[i], ring[at + 1] - own[i + 1]);
    }
}
