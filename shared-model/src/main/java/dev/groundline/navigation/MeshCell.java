package dev.groundline.navigation;

import org.jspecify.annotations.Nullable;

/**
 * A convex piece of ground. Its outline lasts until its chunk changes. Its links hold for one {@link NavGraph}, which
 * fills them in on the first visit.
 */
final class MeshCell {
    static final MeshCell[] NONE = {};
    private static final PassageEnd[] NO_ENDS = {};

    final NavMesh mesh;
    final Chunk chunk;
    /** The corners as x, y, x, y and so on, with the inside on the positive side of each edge. */
    final int[] ring;

    final LatticeBox bounds;

    /** The epoch of the {@link HalfEdges} that the fields below belong to. */
    int epoch;
    // Its half-edges run from the first up to the end.
    int firstEdge;
    int endEdge;

    PassageEnd[] passageEnds = NO_ENDS;
    Connectivity.@Nullable CellSet region;
    /** The last flood that came here. */
    long visit;

    MeshCell(NavMesh mesh, Chunk chunk, int[] ring) {
        this.mesh = mesh;
        this.chunk = chunk;
        this.ring = ring;
        bounds = LatticeBox.around(ring);
    }

    void unlink() {
        passageEnds = NO_ENDS;
        region = null;
        visit = 0;
    }

    /** The index in {@link #ring} of the corner after the one at {@code i}. */
    int after(int i) {
        return i + 2 == ring.length ? 0 : i + 2;
    }

    LatticeBox boundsOfEdge(int i) {
        int j = after(i);
        return LatticeBox.at(ring[i], ring[i + 1]).union(LatticeBox.at(ring[j], ring[j + 1]));
    }

    /** Where a point lies against the edge that starts at index {@code i}: inside if positive. */
    long side(int i, int x, int y) {
        int j = after(i);
        return Lattice.side(ring[i], ring[i + 1], ring[j], ring[j + 1], x, y);
    }

    boolean hasVertex(int x, int y) {
        for (int i = 0; i < ring.length; i += 2) {
            if (ring[i] == x && ring[i + 1] == y) {
                return true;
            }
        }
        return false;
    }

    boolean contains(int x, int y) {
        for (int i = 0; i < ring.length; i += 2) {
            if (side(i, x, y) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Like the other {@code contains}, but without rounding the point first, and so not exact on an edge. */
    boolean contains(Spot spot) {
        for (int i = 0; i < ring.length; i += 2) {
            if (isBeyond(i, spot.x() * Lattice.UNITS_PER_PIXEL, spot.y() * Lattice.UNITS_PER_PIXEL)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a point is outside the edge that starts at index {@code i}. */
    boolean isBeyond(int i, double x, double y) {
        int j = after(i);
        return (ring[j] - ring[i]) * (y - ring[i + 1]) < (ring[j + 1] - ring[i + 1]) * (x - ring[i]);
    }

    /** In square pixels. */
    double area() {
        double twice = 0;
        for (int i = 2; i < ring.length; i += 2) {
            twice += (double) side(i, ring[0], ring[1]);
        }
        return Lattice.pixels(Lattice.pixels(twice / 2));
    }

    Spot centre() {
        double x = 0;
        double y = 0;
        for (int i = 0; i < ring.length; i += 2) {
            x += ring[i];
            y += ring[i + 1];
        }
        return new Spot(Lattice.pixels(2 * x / ring.length), Lattice.pixels(2 * y / ring.length), mesh.level);
    }
}
