package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Geometry;

/** Cuts polygons into few convex pieces: triangles first, then merged across every diagonal that can go. */
final class ConvexPieces {
    /** A side of a piece, in a circular list of that piece's sides. */
    private static final class HalfEdge {
        final Vertex from;
        HalfEdge next = this;
        HalfEdge previous = this;
        boolean gone;

        HalfEdge(Vertex from) {
            this.from = from;
        }

        void precede(HalfEdge other) {
            next = other;
            other.previous = this;
        }
    }

    private final List<HalfEdge> sides = new ArrayList<>();

    private ConvexPieces() {}

    /** The pieces' outlines as x, y, x, y and so on, with no corner that is straight. */
    static List<int[]> of(Geometry polygons) {
        ConvexPieces pieces = new ConvexPieces();
        Triangulator.of(polygons).forEach(pieces::add);
        pieces.merge();
        return pieces.rings();
    }

    private void add(Triangulator.Triangle triangle) {
        List<HalfEdge> three =
                List.of(new HalfEdge(triangle.a()), new HalfEdge(triangle.b()), new HalfEdge(triangle.c()));
        for (int i = 0; i < 3; i++) {
            three.get(i).precede(three.get((i + 1) % 3));
        }
        sides.addAll(three);
    }

    private void merge() {
        Map<List<Vertex>, HalfEdge> unpaired = new HashMap<>();
        for (HalfEdge side : sides) {
            HalfEdge twin = unpaired.remove(List.of(side.next.from, side.from));
            if (twin == null) {
                unpaired.put(List.of(side.from, side.next.from), side);
            } else if (staysConvex(side, twin) && staysConvex(twin, side)) {
                side.previous.precede(twin.next);
                twin.previous.precede(side.next);
                side.gone = true;
                twin.gone = true;
            }
        }
    }

    /** Whether the corner at the start of a diagonal is still convex without it. */
    private static boolean staysConvex(HalfEdge diagonal, HalfEdge twin) {
        Vertex before = diagonal.previous.from;
        Vertex after = twin.next.next.from;
        return diagonal.from.turn(before, after) > 0 || diagonal.from.isBetween(before, after);
    }

    private List<int[]> rings() {
        List<int[]> rings = new ArrayList<>();
        for (HalfEdge first : sides) {
            List<Vertex> corners = new ArrayList<>();
            for (HalfEdge side = first; !side.gone; side = side.next) {
                side.gone = true;
                if (!side.from.isBetween(side.previous.from, side.next.from)) {
                    corners.add(side.from);
                }
            }
            if (!corners.isEmpty()) {
                int[] ring = new int[2 * corners.size()];
                for (int i = 0; i < corners.size(); i++) {
                    ring[2 * i] = corners.get(i).x();
                    ring[2 * i + 1] = corners.get(i).y();
                }
                rings.add(ring);
            }
        }
        return rings;
    }
}
