package dev.groundline.navigation;

import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/**
 * Sorts out the convex obstacles that cannot cut ground off. One that is clear of all walls, and touches one other at
 * most, can be walked round. Without it the same may be true of that other, until only rings and barriers are left.
 */
final class ConvexObstacles {
    private static final int ON_A_WALL = Integer.MAX_VALUE / 2;

    private ConvexObstacles() {}

    /** Whether a shape's outline turns one way only, and once round. */
    static boolean isConvex(GroundShape shape) {
        int[] ring = shape.ring;
        boolean left = false;
        boolean right = false;
        int tops = 0;
        for (int a = 0; a < ring.length; a += 2) {
            int b = (a + 2) % ring.length;
            int c = (a + 4) % ring.length;
            long side = Lattice.side(ring[a], ring[a + 1], ring[b], ring[b + 1], ring[c], ring[c + 1]);
            if (side == 0
                    && Lattice.dot(
                                    ring[b] - ring[a],
                                    ring[b + 1] - ring[a + 1],
                                    ring[c] - ring[b],
                                    ring[c + 1] - ring[b + 1])
                            <= 0) {
                return false;
            }
            left |= side > 0;
            right |= side < 0;
            tops += ring[b + 1] < ring[a + 1] && ring[b + 1] <= ring[c + 1] ? 1 : 0;
        }
        return left != right && tops == 1;
    }

    /**
     * Those of one level's convex obstacles that may cut ground off.
     *
     * @param rest the ground that all other shapes leave
     */
    static List<GroundShape> cutting(List<GroundShape> convex, Ground rest, int level) {
        NavMesh mesh = rest.mesh(level);
        HalfEdges edges = rest.graph().edges;
        // A mesh of plain tiles may have its walls a radius further out.
        long gap = 2L * mesh.radius + Lattice.UNITS_PER_PIXEL;
        HPRtree index = new HPRtree();
        for (int i = 0; i < convex.size(); i++) {
            index.insert(envelope(convex.get(i).bounds), i);
        }
        int[] touching = new int[convex.size()];
        // The exclusive or of an obstacle's neighbours, which names the last one that is left.
        int[] neighbours = new int[convex.size()];
        for (int i = 0; i < convex.size(); i++) {
            int self = i;
            LatticeBox near = convex.get(i).bounds.grown(gap);
            touching[i] = mesh.root.any(near, cell -> hasWallIn(near, edges.linked(cell), edges)) ? ON_A_WALL : 0;
            index.query(envelope(near), item -> {
                if ((int) item != self) {
                    touching[self]++;
                    neighbours[self] ^= (int) item;
                }
            });
        }
        for (int first = 0; first < convex.size(); first++) {
            for (int i = first; touching[i] == 1; i = neighbours[i]) {
                touching[i] = 0;
                touching[neighbours[i]]--;
                neighbours[neighbours[i]] ^= i;
            }
        }
        return IntStream.range(0, convex.size())
                .filter(i -> touching[i] > 0)
                .mapToObj(convex::get)
                .toList();
    }

    private static boolean hasWallIn(LatticeBox box, MeshCell cell, HalfEdges edges) {
        for (int edge = cell.firstEdge; edge < cell.endEdge; edge++) {
            if (!edges.isWall(edge)) {
                continue;
            }
            int x = edges.x(edge);
            int y = edges.y(edge);
            int toX = edges.x(edges.next(edge));
            int toY = edges.y(edges.next(edge));
            int outermostX = toY > y ? box.maxX() : box.minX();
            int outermostY = toX > x ? box.minY() : box.maxY();
            if (LatticeBox.at(x, y).union(LatticeBox.at(toX, toY)).touches(box)
                    && Lattice.side(x, y, toX, toY, outermostX, outermostY) <= 0) {
                return true;
            }
        }
        return false;
    }

    private static Envelope envelope(LatticeBox box) {
        return new Envelope(box.minX(), box.maxX(), box.minY(), box.maxY());
    }
}
