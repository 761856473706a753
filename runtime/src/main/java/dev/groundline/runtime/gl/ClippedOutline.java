package dev.groundline.runtime.gl;

/** A convex polygon in the view: a turned quad, less what lies outside a box. */
final class ClippedOutline {
    /** Each of a box's four sides may add a corner. */
    private static final int MOST_CORNERS = 8;

    private double[] points = new double[2 * MOST_CORNERS];
    private double[] before = new double[2 * MOST_CORNERS];
    private int size;

    void clear() {
        size = 0;
    }

    void add(double x, double y) {
        if (size < MOST_CORNERS) {
            points[2 * size] = x;
            points[2 * size++ + 1] = y;
        }
    }

    int size() {
        return size;
    }

    double x(int corner) {
        return points[2 * corner];
    }

    double y(int corner) {
        return points[2 * corner + 1];
    }

    /** The Sutherland-Hodgman algorithm. */
    void clip(int left, int top, int right, int bottom) {
        keepSide(0, left, 1);
        keepSide(0, right, -1);
        keepSide(1, top, 1);
        keepSide(1, bottom, -1);
    }

    /** Keeps what lies in a direction from a line across an axis, which is 0 for x and 1 for y. */
    private void keepSide(int axis, int line, int direction) {
        double[] old = points;
        int end = 2 * size;
        points = before;
        before = old;
        size = 0;
        for (int to = 0, from = end - 2; to < end; from = to, to += 2) {
            double fromInside = (old[from + axis] - line) * direction;
            double toInside = (old[to + axis] - line) * direction;
            if ((fromInside < 0) != (toInside < 0)) {
                double way = fromInside / (fromInside - toInside);
                add(old[from] + way * (old[to] - old[from]), old[from + 1] + way * (old[to + 1] - old[from + 1]));
            }
            if (toInside >= 0) {
                add(old[to], old[to + 1]);
            }
        }
    }
}
