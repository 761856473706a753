package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Pixels;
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

    /** The side of the squares that are shrunk to a pixel, a power of two. Rectangles that meet must start on multiples of it. */
    static int step(double deviation) {
        return deviation < 4.2 ? 1 : Math.max(2, Integer.highestOneBit((int) (deviation / 2)));
    }

    /** How many pixels on each side of a rectangle bear on its blur. */
    static int margin(double deviation, int step) {
        return step * (reach(deviation / step) + (step == 1 ? 0 : 1));
    }

    /**
     * Blurs a rectangle, given its premultiplied pixels with a {@link #margin} all round.
     *
     * @param step its {@link #step}, or a greater power of two
     * @param coarseness how many pixels, each way, make one of the result: a power of two that is at most the step
     */
    static Bitmap apply(Bitmap padded, double deviation, int step, int coarseness) {
        int margin = margin(deviation, step);
        // Shrinking and enlarging blur too: together, by a quarter of a small pixel squared.
        double variance = deviation * deviation / (step * step) - (step == 1 ? 0 : 0.25);
        int[] weights = weights(Math.max(1e-9, variance), reach(deviation / step));
        Bitmap small = smearRows(smearRows(shrink(padded, step), weights), weights);
        return step == 1
                ? small
                : enlarge(
                        small,
                        step / coarseness,
                        (padded.width() - 2 * margin + coarseness - 1) / coarseness,
                        (padded.height() - 2 * margin + coarseness - 1) / coarseness);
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

    /** Blurs each row, less the radius at its ends, and writes it as a column. */
    private static Bitmap smearRows(Bitmap bitmap, int[] weights) {
        int radius = weights.length - 1;
        int rows = bitmap.height();
        int[] pixels = bitmap.pixels();
        int[] result = new int[(bitmap.width() - 2 * radius) * rows];
        long[] line = new long[bitmap.width()];
        for (int row = 0; row < rows; row++) {
            for (int x = 0, at = row * line.length; x < line.length; x++, at++) {
                line[x] = Channels.spread(pixels[at]);
            }
            for (int x = radius, at = row; x < line.length - radius; x++, at += rows) {
                long sum = line[x] * weights[0];
                for (int offset = 1; offset < weights.length; offset++) {
                    sum += (line[x - offset] + line[x + offset]) * weights[offset];
                }
                result[at] = Channels.pack(Channels.divided(sum, 128 * EACH_CHANNEL, 8));
            }
        }
        return new Bitmap(rows, bitmap.width() - 2 * radius, result);
    }

    /** Each pixel is the mean of a square, whose side is a power of two. Past the bitmap all is clear. */
    private static Bitmap shrink(Bitmap bitmap, int side) {
        if (side == 1 || side > WIDEST_SUM) {
            return side == 1 ? bitmap : shrink(shrink(bitmap, WIDEST_SUM), side / WIDEST_SUM);
        }
        int shift = Integer.numberOfTrailingZeros(side);
        int width = bitmap.width();
        int[] pixels = bitmap.pixels();
        int columns = (width + side - 1) >> shift;
        int rows = (bitmap.height() + side - 1) >> shift;
        int[] result = new int[columns * rows];
        long[] sums = new long[columns];
        long halves = side * side / 2 * EACH_CHANNEL;
        for (int row = 0; row < rows; row++) {
            for (int y = row << shift; y < Math.min(bitmap.height(), (row + 1) << shift); y++) {
                for (int x = 0, at = y * width; x < width; x += 2, at += 2) {
                    sums[x >> shift] +=
                            Channels.spread(pixels[at]) + Channels.spread(pixels[x + 1 < width ? at + 1 : at]);
                }
            }
            for (int x = 0; x < columns; x++) {
                result[row * columns + x] = Channels.pack(Channels.divided(sums[x], halves, 2 * shift));
                sums[x] = 0;
            }
        }
        return new Bitmap(columns, rows, result);
    }

    /** Interpolates linearly within a bitmap that has a pixel to spare all round. */
    private static Bitmap enlarge(Bitmap small, int factor, int width, int height) {
        int[] pixels = small.pixels();
        int[] result = new int[width * height];
        long[] line = new long[small.width()];
        // Places in the small bitmap, in 256ths of a pixel from the centre of its first.
        int stride = Channels.FULL_WEIGHT / factor;
        int start = (Channels.FULL_WEIGHT + stride) / 2;
        for (int y = 0, down = start; y < height; y++, down += stride) {
            for (int x = 0, at = (down >> 8) * line.length; x < line.length; x++, at++) {
                line[x] = Channels.spread(Channels.mix(pixels[at], pixels[at + line.length], down & 255));
            }
            for (int at = y * width, end = at + width, across = start; at < end; at++, across += stride) {
                long sum = Channels.weighted(line[across >> 8], line[(across >> 8) + 1], across & 255);
                result[at] = Channels.pack(Channels.divided(sum, 128 * EACH_CHANNEL, 8));
            }
        }
        return new Bitmap(width, height, result);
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
