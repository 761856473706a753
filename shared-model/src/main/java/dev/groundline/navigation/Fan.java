package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;

/**
 * The cells that join round a point, and the angle that they fill. Where two obstacles touch, the point has a separate
 * fan on each side, which is why it is no way through.
 */
final class Fan {
    /** One cell's angle at the point: from one direction, turning positively, to another. */
    private record Sector(MeshCell cell, int fromX, int fromY, int toX, int toY) {
        boolean leadsTo(Sector next) {
            return Lattice.cross(toX, toY, next.fromX, next.fromY) == 0
                    && Lattice.dot(toX, toY, next.fromX, next.fromY) > 0;
        }
    }

    private final int x;
    private final int y;
    private final List<Sector> sectors = new ArrayList<>();

    /** The fan that holds {@code cell}, at a point on its outline. {@code near} has every cell at that point. */
    Fan(MeshCell cell, int x, int y, List<MeshCell> near) {
        this.x = x;
        this.y = y;
        sectors.add(sector(cell));
        List<Sector> others = new ArrayList<>();
        for (MeshCell other : near) {
            if (other != cell && other.bounds.contains(x, y) && other.contains(x, y)) {
                others.add(sector(other));
            }
        }
        for (int i = 0; i < others.size(); i++) {
            boolean follows = last().leadsTo(others.get(i));
            if (follows || others.get(i).leadsTo(sectors.get(0))) {
                sectors.add(follows ? sectors.size() : 0, others.remove(i));
                i = -1;
            }
        }
    }

    private Sector sector(MeshCell cell) {
        int[] ring = cell.ring;
        int fromX = 0;
        int fromY = 0;
        int toX = 0;
        int toY = 0;
        for (int i = 0; i < ring.length; i += 2) {
            if (cell.side(i, x, y) == 0) {
                int j = cell.after(i);
                if (ring[j] != x || ring[j + 1] != y) {
                    fromX = ring[j] - x;
                    fromY = ring[j + 1] - y;
                }
                if (ring[i] != x || ring[i + 1] != y) {
                    toX = ring[i] - x;
                    toY = ring[i + 1] - y;
                }
            }
        }
        return new Sector(cell, fromX, fromY, toX, toY);
    }

    private Sector last() {
        return sectors.get(sectors.size() - 1);
    }

    /** Whether the ground fills more than half a turn here but not a whole one, so that a route may bend. */
    boolean isCorner() {
        Sector first = sectors.get(0);
        return Lattice.cross(first.fromX, first.fromY, last().toX, last().toY) < 0;
    }

    Corner corner() {
        Sector first = sectors.get(0);
        return new Corner(x, y, cells(), first.fromX, first.fromY, last().toX, last().toY);
    }

    MeshCell[] cells() {
        MeshCell[] cells = new MeshCell[sectors.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = sectors.get(i).cell;
        }
        return cells;
    }
}
