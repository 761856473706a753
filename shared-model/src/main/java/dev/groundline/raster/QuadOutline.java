package dev.groundline.raster;

import dev.groundline.frame.Quad;

/**
 * Where the edges of a quad cross the rows, for fills, which have no pixels of their own to step through. A centre on a
 * left or top edge is inside, and one on a right or bottom edge is not. Corners are floats, as on a graphics card.
 */
final class QuadOutline {
    private static final int EDGES = 4;

    // Each edge crosses the rows from its first up to its end: the first at some x, and each later one a slope on.
    private final int[] firstRow = new int[EDGES];
    private final int[] endRow = new int[EDGES];
    private final float[] firstX = new float[EDGES];
    private final float[] slope = new float[EDGES];

    /** The latest row is covered from column {@code left} up to {@code right}. */
    int left, right;

    void begin(Quad quad) {
        for (int edge = 0; edge < EDGES; edge++) {
            int next = (edge + 1) % EDGES;
            int upper = cornerY(quad, edge) <= cornerY(quad, next) ? edge : next;
            int lower = edge + next - upper;
            float top = cornerY(quad, upper);
            float across = cornerX(quad, lower) - cornerX(quad, upper);
            float down = cornerY(quad, lower) - top;
            firstRow[edge] = firstCentreFrom(top);
            endRow[edge] = firstCentreFrom(cornerY(quad, lower));
            firstX[edge] = cornerX(quad, upper) + (firstRow[edge] + 0.5f - top) * across / down;
            slope[edge] = across / down;
        }
    }

    void cross(int row) {
        left = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        for (int edge = 0; edge < EDGES; edge++) {
            if (row >= firstRow[edge] && row < endRow[edge]) {
                int column = firstCentreFrom(firstX[edge] + (double) slope[edge] * (row - firstRow[edge]));
                left = Math.min(left, column);
                right = Math.max(right, column);
            }
        }
    }

    private static int firstCentreFrom(double edge) {
        return (int) Math.ceil(edge - 0.5);
    }

    /** Corners are counted round the quad from its own top left. */
    private static float cornerX(Quad quad, int corner) {
        return (float) (quad.a * u(quad, corner) + quad.c * v(quad, corner) + quad.x);
    }

    private static float cornerY(Quad quad, int corner) {
        return (float) (quad.b * u(quad, corner) + quad.d * v(quad, corner) + quad.y);
    }

    private static int u(Quad quad, int corner) {
        return corner == 1 || corner == 2 ? quad.width : 0;
    }

    private static int v(Quad quad, int corner) {
        return corner < 2 ? 0 : quad.height;
    }
}
