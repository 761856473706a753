package dev.groundline.navigation;

import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;
import java.util.List;

/** The whole-number coordinates of the mesh. Their range is such that a cross product always fits a long. */
final class Lattice {
    static final int UNITS_PER_PIXEL = 1000;
    static final int MIN = -500_000 * UNITS_PER_PIXEL;
    static final int MAX = 1_500_000 * UNITS_PER_PIXEL;

    private Lattice() {}

    static int units(double pixels) {
        return clamp(PortableMath.round(pixels * UNITS_PER_PIXEL));
    }

    /** A polygon's corners as x, y, x, y and so on. */
    static int[] ring(List<Point> polygon) {
        int[] ring = new int[2 * polygon.size()];
        int i = 0;
        for (Point point : polygon) {
            ring[i++] = units(point.x());
            ring[i++] = units(point.y());
        }
        return ring;
    }

    static int clamp(long units) {
        return (int) Math.max(MIN, Math.min(MAX, units));
    }

    static double pixels(double units) {
        return units / UNITS_PER_PIXEL;
    }

    /** Positive where the second direction is less than half a turn on from the first, turning from x to y. */
    static long cross(long ax, long ay, long bx, long by) {
        return ax * by - ay * bx;
    }

    /** Positive where a point is on the inner side of a cell's edge from a to b, and zero where it is in line. */
    static long side(int ax, int ay, int bx, int by, int x, int y) {
        return cross(bx - ax, by - ay, x - ax, y - ay);
    }

    static long dot(long ax, long ay, long bx, long by) {
        return ax * bx + ay * by;
    }

    static double length(double dx, double dy) {
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** How far along the segment from a to b its nearest point to (x, y) lies, from 0 to 1. */
    static double along(double ax, double ay, double bx, double by, double x, double y) {
        double dx = bx - ax;
        double dy = by - ay;
        return Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    }
}
