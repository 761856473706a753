package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a cell's neighbours and corners. Cells are neighbours wherever their edges overlap, so neither chunks nor
 * rectangles of tiles have to agree on their vertices.
 */
final class Linker {
    private final List<Map<Vertex, Corner>> cornersByLevel = new ArrayList<>();
    private final List<MeshCell> neighbours = new ArrayList<>();
    private int[] portals = new int[64];

    Linker(int levels) {
        for (int level = 0; level < levels; level++) {
            cornersByLevel.add(new HashMap<>());
        }
    }

    void link(MeshCell cell) {
        List<MeshCell> near = cell.mesh.cellsNear(cell.bounds);
        neighbours.clear();
        for (int i = 0; i < cell.ring.length; i += 2) {
            LatticeBox edge = cell.boundsOfEdge(i);
            for (MeshCell other : near) {
                if (other != cell && other.bounds.touches(edge)) {
                    addOverlap(cell, i, other);
                }
            }
        }
        cell.neighbours = neighbours.toArray(MeshCell.NONE);
        cell.portals = Arrays.copyOf(portals, 4 * neighbours.size());
        cell.nodes = NavNode.NONE;
        cell.near = near;
        cell.region = null;
    }

    /** Adds a portal where an edge of {@code other} runs back along the edge of {@code cell} at index {@code i}. */
    private void addOverlap(MeshCell cell, int i, MeshCell other) {
        int[] own = cell.ring;
        int[] theirs = other.ring;
        int j = cell.after(i);
        for (int to = 0; to < theirs.length; to += 2) {
            int from = other.after(to);
            if (cell.side(i, theirs[to], theirs[to + 1]) == 0 && cell.side(i, theirs[from], theirs[from + 1]) == 0) {
                long start = progress(cell, i, theirs, from);
                long end = progress(cell, i, theirs, to);
                long whole = progress(cell, i, own, j);
                if (Math.max(start, 0) < Math.min(end, whole)) {
                    int at = 4 * neighbours.size();
                    portals = at < portals.length ? portals : Arrays.copyOf(portals, 2 * at);
                    System.arraycopy(start > 0 ? theirs : own, start > 0 ? from : i, portals, at, 2);
                    System.arraycopy(end < whole ? theirs : own, end < whole ? to : j, portals, at + 2, 2);
                    neighbours.add(other);
                }
                return;
            }
        }
    }

    /** A measure of how far the point at {@code ring[at]} lies along a cell's edge. */
    private static long progress(MeshCell cell, int i, int[] ring, int at) {
        int[] own = cell.ring;
        int j = cell.after(i);
        return Lattice.dot(own[j] - own[i], own[j + 1] - own[i + 1], ring[at] - own[i], ring[at + 1] - own[i + 1]);
    }

    /** A corner's fan has several cells, so in each of them some portal ends at it. */
    NavNode[] corners(MeshCell cell, List<MeshCell> near) {
        Map<Vertex, Corner> known = cornersByLevel.get(cell.mesh.level);
        List<NavNode> corners = new ArrayList<>();
        for (int i = 0; i < cell.portals.length; i += 2) {
            Vertex at = new Vertex(cell.portals[i], cell.portals[i + 1]);
            Corner corner = known.get(at);
            if (corner == null) {
                Fan fan = new Fan(cell, at.x(), at.y(), near);
                if (!fan.isCorner()) {
                    continue;
                }
                corner = fan.corner();
                known.put(at, corner);
            }
            if (Arrays.asList(corner.cells).contains(cell) && !corners.contains(corner)) {
                corners.add(corner);
            }
        }
        return corners.toArray(NavNode.NONE);
    }
}
