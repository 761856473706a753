package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Pixels;
import java.util.Arrays;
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

    /** A 1 in each channel of a spread pixel. */
    private static final long EACH_CHANNEL = 0x0001000100010001L;

    /** The side of the largest square whose sum fits a spread pixel. */
    private static final int WIDEST_SUM = 16;

    // Working space, which is kept so that a picture in motion can be blurred on every frame.
    private int[] turned = new int[0];
    private long[] line = new long[0];
    private int[] weights = new int[0];
    private double weighedDeviation;
    private int weighedStep;

    GaussianBlur() {}

    /** How many pixels past a picture its blur shows. */
    public static int reach(double deviation) {
        return (int) Math.ceil(EXTENT * deviation);
    }

    /** A rough value of the blur at one point, from a few samples at offsets from it. */
    public static double estimate(double deviation, DoubleBinaryOperator sample) {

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

    /** The side of the squares that are shrunk to a pixel, a power of two. Rectangles that meet must start on multiples of it. */
    static int step(double deviation) {
        return deviation < 4.2 ? 1 : Math.max(2, Integer.highestOneBit((int) (deviation / 2)));
    }

    /** How many pixels on each side of a rectangle bear on its blur. */
    static int margin(double deviation, int step) {
        return step * (reach(deviation / step) + (step == 1 ? 0 : 1));
    }

    /**
     * Blurs a rectangle into the top left of a bitmap.
     *
     * @param padded its premultiplied pixels with a {@link #margin} all round. They are spoiled
     * @param step its {@link #step}, or a greater power of two
     * @param coarseness how many pixels, each way, make one of the result: a power of two that is at most the step
     */
    void apply(int[] padded, int width, int height, double deviation, int step, int coarseness, Bitmap result) {
        if (deviation != weighedDeviation || step != weighedStep) {
            // Shrinking and enlarging blur too: together, by a quarter of a small pixel squared.
            double variance = deviation * deviation / (step * step) - (step == 1 ? 0 : 0.25);
            weights = weights(Math.max(1e-9, variance), reach(deviation / step));
            weighedDeviation = deviation;
            weighedStep = step;
        }
        if (line.length < Math.max(width, height)) {
            line = new long[Math.max(width, height)];
        }
        int columns = width;
        int rows = height;
        for (int left = step; left > 1; left /= WIDEST_SUM) {
            int side = Math.min(left, WIDEST_SUM);
            shrink(padded, columns, rows, side);
            columns = (columns - 1) / side + 1;
            rows = (rows - 1) / side + 1;
        }
        if (turned.length < columns * rows) {
            turned = new int[padded.length / step / step + width + height];
        }
        int kept = columns - 2 * (weights.length - 1);
        smearRows(padded, columns, rows, turned, rows);
        if (step == 1) {
            smearRows(turned, rows, kept, result.pixels(), result.width());
        } else {
            int margin = margin(deviation, step);
            smearRows(turned, rows, kept, padded, kept);
            enlarge(
                    padded,
                    kept,
                    step / coarseness,
                    (width - 2 * margin - 1) / coarseness + 1,
                    (height - 2 * margin - 1) / coarseness + 1,
                    result);
        }
    }

    /** Out of 256, from the centre outwards. The running sum is what is rounded, so a flat colour stays exactly as it is. */
    private static int[] weights(double variance, int radius) {
        double[] beyond = new double[radius + 2];
        for (int offset = radius; offset > 0; offset--) {
            beyond[offset] = beyond[offset + 1] + decay(offset * offset / (2 * variance));
        }
        int[] weights = new int[radius + 1];
        int given = 0;
        for (int offset = radius; offset > 0; offset--) {
            weights[offset] = (int) Pixels.round(Channels.FULL_WEIGHT * beyond[offset] / (1 + 2 * beyond[1])) - given;
            given += weights[offset];
        }
        weights[0] = Channels.FULL_WEIGHT - 2 * given;
        return weights;
    }

    /** Blurs each row, less the radius at its ends, and writes it as a column of rows that are {@code stride} apart. */
    private void smearRows(int[] pixels, int width, int rows, int[] result, int stride) {
        int[] weights = this.weights;
        long[] line = this.line;
        int radius = weights.length - 1;
        for (int row = 0; row < rows; row++) {
            for (int x = 0, at = row * width; x < width; x++, at++) {
                line[x] = Channels.spread(pixels[at]);
            }
            // How many pixels up to the last that bears on this one are alike. A flat stretch stays as it is.
            int alike = 1;
            for (int x = 1; x < 2 * radius; x++) {
                alike = line[x] == line[x - 1] ? alike + 1 : 1;
            }
            for (int x = radius, at = row; x < width - radius; x++, at += stride) {
                alike = line[x + radius] == line[x + radius - 1] ? alike + 1 : 1;
                if (alike > 2 * radius) {
                    result[at] = pixels[row * width + x];
                    continue;
                }
                long sum = line[x] * weights[0];
                for (int offset = 1; offset < weights.length; offset++) {
                    sum += (line[x - offset] + line[x + offset]) * weights[offset];
                }
                result[at] = Channels.pack(Channels.divided(sum, 128 * EACH_CHANNEL, 8));
            }
        }
    }

    /** Makes each pixel the mean of a square, whose side is a power of two, in place. Past the picture all is clear. */
    private void shrink(int[] pixels, int width, int height, int side) {
        int shift = Integer.numberOfTrailingZeros(side);
        int columns = (width + side - 1) >> shift;
        long[] sums = line;
        long halves = side * side / 2 * EACH_CHANNEL;
        for (int row = 0; row << shift < height; row++) {
            Arrays.fill(sums, 0, columns, 0);
            for (int y = row << shift; y < Math.min(height, (row + 1) << shift); y++) {
                for (int x = 0, at = y * width; x < width; x += 2, at += 2) {
                    sums[x >> shift] +=
                            Channels.spread(pixels[at]) + Channels.spread(pixels[x + 1 < width ? at + 1 : at]);
                }
            }
            for (int x = 0; x < columns; x++) {
                pixels[row * columns + x] = Channels.pack(Channels.divided(sums[x], halves, 2 * shift));
            }
        }
    }

    /** Interpolates linearly within a picture that has a pixel to spare all round. */
    private void enlarge(int[] pixels, int columns, int factor, int width, int height, Bitmap enlarged) {
        int[] result = enlarged.pixels();
        long[] line = this.line;
        // Places in the small picture, in 256ths of a pixel from the centre of its first.
        int stride = Channels.FULL_WEIGHT / factor;
        int start = (Channels.FULL_WEIGHT + stride) / 2;
        for (int y = 0, down = start; y < height; y++, down += stride) {
            for (int x = 0, at = (down >> 8) * columns; x < columns; x++, at++) {
                line[x] = Channels.spread(Channels.mix(pixels[at], pixels[at + columns], down & 255));
            }
            for (int at = y * enlarged.width(), end = at + width, across = start; at < end; at++, across += stride) {
                long sum = Channels.weighted(line[across >> 8], line[(across >> 8) + 1], across & 255);
                result[at] = Channels.pack(Channels.divided(sum, 128 * EACH_CHANNEL, 8));
            }
        }
    }

    /** {@code exp(-x)}, by sums that are the same on every platform. */
    private static double decay(double x) {
        double small = x / 1024;
        double result = 1 / (1 + small + small * small / 2);
        for (int i = 0; i < 10; i++) {
            result *= result;
        }
        return result;
    }
}
