package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.raster.BandPainter;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The manual's sums, done slowly on premultiplied red, green, blue and alpha from 0 to 1. */
@SuppressWarnings("ArrayRecordComponent")
record ExactPicture(int width, int height, double[][] pixels) {
    private static final int[] SHIFTS = {16, 8, 0, 24};

    private interface ChannelAt {
        double of(int x, int y, int channel);
    }

    static ExactPicture of(Bitmap bitmap) {
        return make(
                bitmap.width(),
                bitmap.height(),
                (x, y, c) -> (bitmap.pixels()[y * bitmap.width() + x] >>> SHIFTS[c] & 255) / 255.0);
    }

    static ExactPicture painted(DrawList list) {
        int[] pixels = new int[list.width() * list.height()];
        new BandPainter().paint(list, pixels, list.top(), list.bottom());
        return of(new Bitmap(list.width(), list.height(), pixels));
    }

    private static ExactPicture make(int width, int height, ChannelAt value) {
        double[][] pixels = new double[width * height][4];
        for (int i = 0; i < 4 * pixels.length; i++) {
            pixels[i / 4][i % 4] = value.of(i / 4 % width, i / 4 / width, i % 4);
        }
        return new ExactPicture(width, height, pixels);
    }

    double at(int x, int y, int channel) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x][channel];
    }

    /** On a clear canvas, where each pixel is the mean of all that it covers. */
    ExactPicture placed(int canvasWidth, int canvasHeight, double left, double top, double across, double down) {
        return make(canvasWidth, canvasHeight, (x, y, c) -> {
            double u = Math.min((x - left) / across, (x + 1 - left) / across);
            double v = (y - top) / down;
            double wide = 1 / Math.abs(across);
            double sum = 0;
            for (int row = (int) Math.floor(v); row < v + 1 / down; row++) {
                for (int column = (int) Math.floor(u); column < u + wide; column++) {
                    sum += at(column, row, c)
                            * (Math.min(column + 1, u + wide) - Math.max(column, u))
                            * (Math.min(row + 1, v + 1 / down) - Math.max(row, v));
                }
            }
            return sum * down / wide;
        });
    }

    ExactPicture over(ExactPicture below) {
        return make(width, height, (x, y, c) -> at(x, y, c) + below.at(x, y, c) * (1 - at(x, y, 3)));
    }

    ExactPicture times(double red, double green, double blue, double opacity) {
        double[] factors = {red, green, blue, 1};
        return make(width, height, (x, y, c) -> at(x, y, c) * factors[c] * opacity);
    }

    ExactPicture blurred(double deviation) {
        int radius = (int) Math.ceil(4 * deviation);
        double[] weights = new double[2 * radius + 1];
        Arrays.setAll(weights, i -> Math.exp(-Math.pow((i - radius) / deviation, 2) / 2));
        return smeared(weights, 1, 0).smeared(weights, 0, 1);
    }

    private ExactPicture smeared(double[] weights, int dx, int dy) {
        double total = Arrays.stream(weights).sum();
        return make(width, height, (x, y, c) -> {
            double sum = 0;
            for (int i = 0, offset = -(weights.length / 2); i < weights.length; i++, offset++) {
                sum += weights[i] * at(x + dx * offset, y + dy * offset, c);
            }
            return sum / total;
        });
    }

    /** By the matrices as W3C Filter Effects prints them. */
    ExactPicture graded(double brightness, double contrast, double s, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double slope = 0.5 - 0.5 * contrast;
        return mapped(c -> new double[] {c[0] * brightness, c[1] * brightness, c[2] * brightness})
                .mapped(c -> new double[] {c[0] * contrast + slope, c[1] * contrast + slope, c[2] * contrast + slope})
                .mapped(c -> new double[] {
                    (0.213 + 0.787 * s) * c[0] + (0.715 - 0.715 * s) * c[1] + (0.072 - 0.072 * s) * c[2],
                    (0.213 - 0.213 * s) * c[0] + (0.715 + 0.285 * s) * c[1] + (0.072 - 0.072 * s) * c[2],
                    (0.213 - 0.213 * s) * c[0] + (0.715 - 0.715 * s) * c[1] + (0.072 + 0.928 * s) * c[2]
                })
                .mapped(c -> new double[] {
                    (0.213 + cos * 0.787 - sin * 0.213) * c[0]
                            + (0.715 - cos * 0.715 - sin * 0.715) * c[1]
                            + (0.072 - cos * 0.072 + sin * 0.928) * c[2],
                    (0.213 - cos * 0.213 + sin * 0.143) * c[0]
                            + (0.715 + cos * 0.285 + sin * 0.140) * c[1]
                            + (0.072 - cos * 0.072 - sin * 0.283) * c[2],
                    (0.213 - cos * 0.213 - sin * 0.787) * c[0]
                            + (0.715 - cos * 0.715 + sin * 0.715) * c[1]
                            + (0.072 + cos * 0.928 + sin * 0.072) * c[2]
                });
    }

    private ExactPicture mapped(UnaryOperator<double[]> straight) {
        return make(width, height, (x, y, c) -> {
            double alpha = at(x, y, 3);
            if (c == 3 || alpha == 0) {
                return alpha;
            }
            double[] colour = {at(x, y, 0) / alpha, at(x, y, 1) / alpha, at(x, y, 2) / alpha};
            return alpha * Math.max(0, Math.min(1, straight.apply(colour)[c]));
        });
    }

    /** The greatest difference in any channel, out of 255. */
    double differenceFrom(ExactPicture other) {
        double most = 0;
        for (int i = 0; i < 4 * pixels.length; i++) {
            most = Math.max(most, Math.abs(pixels[i / 4][i % 4] - other.pixels[i / 4][i % 4]));
        }
        return 255 * most;
    }
}
