package dev.groundline.looks;

import java.util.function.DoubleBinaryOperator;

/**
 * A Gaussian blur whose cost hardly grows with its width: a wide one shrinks the picture, blurs that, and enlarges it
 * again. It is within 3/255 of the exact sum.
 */
public final class GaussianBlur {
    /** Deviations. Less than 1/255 of the curve lies further out. */
    private static final double EXTENT = 3;

    /** Weights that have a deviation of one step. */
    private static final double[] BINOMIAL = {1 / 16.0, 4 / 16.0, 6 / 16.0, 4 / 16.0, 1 / 16.0};

    private GaussianBlur() {}

    /** How many pixels past a picture its blur shows. */
    public static int reach(double deviation) {
        return (int) Math.ceil(EXTENT * deviation);
    }

    /** A rough value of the blur at one point, from a few samples at offsets from it. */
    public static double estimate(double deviation, DoubleBinaryOperator sample) {
        if (deviation == 0) {
            return sample.applyAsDouble(0, 0);
        }
        int side = BINOMIAL.length;
        double sum = 0;
        for (int i = 0; i < side * side; i++) {
            int column = i % side;
            int row = i / side;
            sum += BINOMIAL[column]
                    * BINOMIAL[row]
                    * sample.applyAsDouble((column - 2) * deviation, (row - 2) * deviation);
        }
        return sum;
    }

    /** How many pixels on each side of a rectangle bear on its blur. */
    static int margin(double deviation) {
        int step = step(deviation);
        return step * (reach(deviation / step) + (step == 1 ? 0 : 1));
    }

    /** The side of the squares that are shrunk to a pixel. Rectangles that meet must start on multiples of it. */
    static int step(double deviation) {
        return deviation < 3.6 ? 1 : Math.max(2, Integer.highestOneBit((int) (deviation / 2)));
    }

    /** Blurs a rectangle, given its premultiplied pixels with a {@link #margin} all round. */
    static int[] apply(int[] pixels, int width, int height, double deviation) {
        int step = step(deviation);
        int margin = margin(deviation);
        int radius = reach(deviation / step);
        if (step == 1) {
            return blurInside(pixels, width + 2 * margin, height + 2 * margin, deviation * deviation, radius);
        }
        int columns = (width + 2 * margin + step - 1) / step;
        int rows = (height + 2 * margin + step - 1) / step;
        int[] small = LineFilter.apply(
                LineFilter.box(columns, 0, step, step),
                LineFilter.box(rows, 0, step, step),
                pixels,
                0,
                0,
                width + 2 * margin,
                height + 2 * margin);
        // Shrinking and enlarging blur too: together, by a quarter of a small pixel squared.
        double variance = deviation * deviation / (step * step) - 0.25;
        // A box as wide as a source pixel is a linear interpolation.
        double from = 0.5 + 0.5 / step;
        return LineFilter.apply(
                LineFilter.box(width, from, 1.0 / step, 1),
                LineFilter.box(height, from, 1.0 / step, 1),
                blurInside(small, columns, rows, variance, radius),
                0,
                0,
                columns - 2 * radius,
                rows - 2 * radius);
    }

    /** The result is smaller by the radius on each side. */
    private static int[] blurInside(int[] pixels, int width, int height, double variance, int radius) {
        return LineFilter.apply(
                LineFilter.gaussian(width - 2 * radius, radius, variance, radius),
                LineFilter.gaussian(height - 2 * radius, radius, variance, radius),
                pixels,
                0,
                0,
                width,
                height);
    }
}
