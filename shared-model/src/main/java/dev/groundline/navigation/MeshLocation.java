package dev.groundline.navigation;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A spot on the ground, with the point of the lattice that stands for it and the cells that hold that point. */
final class MeshLocation {
    /** How far from the ground a spot may lie, in pixels, and still be on it. It covers all rounding. */
    static final double TOLERANCE = 0.002;

    private final Spot spot;
    private final int x;
    private final int y;
    private final MeshCell[] cells;

    private MeshLocation(Spot spot, int x, int y, List<MeshCell> cells) {
        this.spot = spot;
        this.x = x;
        this.y = y;
        this.cells = cells.toArray(MeshCell.NONE);
    }

    /** The place of a spot, or null if it is off the ground. */
    static @Nullable MeshLocation of(NavMesh mesh, Spot spot) {
        int x = Lattice.units(spot.x());
        int y = Lattice.units(spot.y());
        List<MeshCell> cells = mesh.cellsAt(x, y);
        // Rounding alone could carry a spot across the tip of a thin obstacle.
        if (!cells.isEmpty() && (isOnLattice(spot, x, y) || cells.get(0).contains(spot))) {
            return new MeshLocation(spot, x, y, cells);
        }
        MeshLocation near = new Nearest(spot, TOLERANCE, cell -> true).in(mesh).place();
        return near == null ? null : new MeshLocation(spot, near.x, near.y, List.of(near.cells));
    }

    private static boolean isOnLattice(Spot spot, int x, int y) {
        return spot.x() == Lattice.pixels(x) && spot.y() == Lattice.pixels(y);
    }

    /** The place of a spot on a cell's outline, where plain rounding might leave the ground. */
    static MeshLocation on(MeshCell cell, Spot spot, Predicate<MeshCell> allowed) {
        double exactX = spot.x() * Lattice.UNITS_PER_PIXEL;
        double exactY = spot.y() * Lattice.UNITS_PER_PIXEL;
        // In a cell too thin to hold a nearer point of the lattice, one of its own corners has to do.
        Vertex best = new Vertex(cell.ring[0], cell.ring[1]);
        for (int i = 2; i < cell.ring.length; i += 2) {
            best = nearer(best, cell.ring[i], cell.ring[i + 1], exactX, exactY);
        }
        LatticeBox box =
                LatticeBox.at(Lattice.units(spot.x()), Lattice.units(spot.y())).grown(1);
        best = nearer(best, cell, box, exactX, exactY);
        if (!box.contains(best.x(), best.y())) {
            for (MeshCell near : cell.mesh.cellsNear(box)) {
                best = allowed.test(near) ? nearer(best, near, box, exactX, exactY) : best;
            }
        }
        return new MeshLocation(spot, best.x(), best.y(), cell.mesh.cellsAt(best.x(), best.y()));
    }

    private static Vertex nearer(Vertex best, MeshCell cell, LatticeBox box, double exactX, double exactY) {
        Vertex nearest = best;
        for (int y = box.minY(); y <= box.maxY(); y++) {
            for (int x = box.minX(); x <= box.maxX(); x++) {
                nearest = cell.contains(x, y) ? nearer(nearest, x, y, exactX, exactY) : nearest;
            }
        }
        return nearest;
    }

    private static Vertex nearer(Vertex best, int x, int y, double exactX, double exactY) {
        boolean nearer = Lattice.length(x - exactX, y - exactY) < Lattice.length(best.x() - exactX, best.y() - exactY);
        return nearer ? new Vertex(x, y) : best;
    }

    Spot spot() {
        return spot;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    MeshCell[] cells() {
        return cells;
    }

    Spot onLattice() {
        return new Spot(Lattice.pixels(x), Lattice.pixels(y), spot.level());
    }

    NavNode node() {
        return new NavNode(x, y, cells);
    }

    /** Its cells, or those on one side only where two obstacles touch here. */
    MeshCell[] fan(HalfEdges edges) {
        for (int edge = edges.linked(cells[0]).firstEdge; edge < cells[0].endEdge; edge++) {
            if (edges.x(edge) == x && edges.y(edge) == y) {
                return edges.fan(edge);
            }
        }
        // It lies within a cell or a half-edge. Only the tip of another cell could touch it there.
        return Arrays.stream(cells)
                .filter(cell -> cell == cells[0] || !cell.hasVertex(x, y))
                .toArray(MeshCell[]::new);
    }

    /**
     * Where someone who comes from {@code previous} comes to rest. That is a hair short of a point where two obstacles
     * touch, or else the next walk could leave it on the other side.
     */
    Spot restAfter(Spot previous, HalfEdges edges) {
        MeshLocation rest = this;
        for (double back = 2 * TOLERANCE; rest.isPinched(edges) && !rest.spot.equals(previous); back *= 2) {
            MeshLocation earlier = of(cells[0].mesh, spot.towards(previous, back));
            if (earlier == null) {
                break;
            }
            rest = earlier;
        }
        return rest.spot;
    }

    /** Whether two obstacles touch here. */
    boolean isPinched(HalfEdges edges) {
        return cells.length > 1 && fan(edges).length < cells.length;
    }
}
