package dev.groundline.light;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;

/** Traces the edges of what is more than half solid in a bitmap, with as few corners as a soft shadow needs. */
final class Outline {
    private static final int SOLID_ALPHA = 128;

    /** A larger bitmap is read at every second pixel, or every third, and so on. */
    private static final int MOST_CELLS = 512;

    private final Bitmap bitmap;
    private final int cell;
    private final int columns;

    /** Square pixels. A bump of less area is left out. Unlike a limit on distance, this keeps thin poles. */
    private final double leastBump;

    /** Whether each cell's top edge is on a ring already. */
    private final boolean[] traced;

    private Outline(Bitmap bitmap) {
        this.bitmap = bitmap;
        int side = Math.max(bitmap.width(), bitmap.height());
        cell = (side + MOST_CELLS - 1) / MOST_CELLS;
        columns = (bitmap.width() + cell - 1) / cell;
        traced = new boolean[columns * ((bitmap.height() + cell - 1) / cell)];
        leastBump = Pixels.clamp(side * side / 1000.0, 0.4, 24.0 * cell);
    }

    /** Rings of x and y in turn, in the bitmap's pixels. Those round holes run the other way. */
    static float[][] of(Bitmap bitmap) {
        Outline outline = new Outline(bitmap);
        List<float[]> rings = new ArrayList<>();
        for (int i = 0; i < outline.traced.length; i++) {
            int x = i % outline.columns;
            int y = i / outline.columns;
            if (!outline.traced[i] && outline.isSolid(x, y) && !outline.isSolid(x, y - 1)) {
                float[] ring = outline.simplified(outline.trace(x, y));
                if (ring.length >= 6) {
                    rings.add(ring);
                }
            }
        }
        return rings.toArray(new float[0][]);
    }

    private boolean isSolid(int column, int row) {
        return bitmap.alphaAt(column * cell + cell / 2, row * cell + cell / 2) >= SOLID_ALPHA;
    }

    /** Walks between the cells, with solid ones on the right, from the top edge of one until it is back there. */
    private List<Point> trace(int startX, int startY) {
        List<Point> corners = new ArrayList<>();
        int x = startX;
        int y = startY;
        int dx = 1;
        int dy = 0;
        do {
            if (dx == 1) {
                traced[y * columns + x] = true;
            }
            x += dx;
            y += dy;
            boolean blocked = isSolid(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
            if (blocked || !isSolid(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2)) {
                corners.add(new Point(x * cell, y * cell));
                int turn = blocked ? 1 : -1;
                int across = dx;
                dx = turn * dy;
                dy = -turn * across;
            }
        } while (x != startX || y != startY || dx != 1);
        return corners;
    }

    private float[] simplified(List<Point> corners) {
        int count = corners.size();
        corners.add(corners.get(0));
        List<Point> kept = new ArrayList<>();
        keep(corners, 0, count / 2, kept);
        keep(corners, count / 2, count, kept);
        float[] ring = new float[2 * kept.size()];
        for (int i = 0; i < kept.size(); i++) {
            ring[2 * i] = (float) kept.get(i).x();
            ring[2 * i + 1] = (float) kept.get(i).y();
        }
        return ring;
    }

    /** Douglas and Peucker's method, by area. It keeps the first corner of a stretch, and not the last. */
    private void keep(List<Point> corners, int first, int last, List<Point> kept) {
        Point from = corners.get(first);
        Point chord = corners.get(last).minus(from);
        int farthest = -1;
        double largest = leastBump;
        for (int i = first + 1; i < last; i++) {
            Point corner = corners.get(i);
            double area = Math.abs(chord.x() * (corner.y() - from.y()) - chord.y() * (corner.x() - from.x())) / 2;
            // Of corners that are as far, as on a comb, one near the middle keeps the recursion shallow.
            if (area > largest || (area == largest && 2 * i <= first + last)) {
                largest = area;
                farthest = i;
            }
        }
        if (farthest < 0) {
            kept.add(from);
        } else {
            keep(corners, first, farthest, kept);
            keep(corners, farthest, last, kept);
        }
    }
}
