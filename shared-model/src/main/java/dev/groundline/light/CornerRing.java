package dev.groundline.light;

import java.util.Arrays;

/** The corners of a polygon, in arrays that are used again. */
final class CornerRing {
    double[] x = new double[64];
    double[] y = new double[64];
    int size;

    void add(double cornerX, double cornerY) {
        if (size == x.length) {
            x = Arrays.copyOf(x, 2 * size);
            y = Arrays.copyOf(y, 2 * size);
        }
        x[size] = cornerX;
        y[size++] = cornerY;
    }

    /** Becomes the part of another ring in which {@code a * x + b * y + c} is not negative. */
    void setToPart(CornerRing whole, double a, double b, double c) {
        size = 0;
        for (int i = 0, last = whole.size - 1; i < whole.size; last = i++) {
            double before = a * whole.x[last] + b * whole.y[last] + c;
            double now = a * whole.x[i] + b * whole.y[i] + c;
            if ((before < 0) != (now < 0)) {
                double way = before / (before - now);
                add(
                        whole.x[last] + way * (whole.x[i] - whole.x[last]),
                        whole.y[last] + way * (whole.y[i] - whole.y[last]));
            }
            if (now >= 0) {
                add(whole.x[i], whole.y[i]);
            }
        }
    }
}
