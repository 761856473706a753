package dev.groundline.cli.painters;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.BlendMode;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Noise blended over noise: as a draw list, and by the formulas of W3C Compositing and Blending Level 1. */
final class BlendSums {
    private static final int SIDE = 48;
    private static final double OPACITY = 0.6;
    private static final Bitmap BELOW = noise(1, SIDE, 0xff000000);
    private static final Bitmap SOLID = noise(2, SIDE / 2, 0xff000000);
    private static final Bitmap TRANSLUCENT = noise(3, SIDE / 2, 0);

    private BlendSums() {}

    /** The upper half of the source is solid, and so would hide the backdrop in the normal mode. The lower has no red. */
    static DrawList list(BlendMode mode) {
        DrawList list = new DrawList();
        list.begin(-5, 7, SIDE, SIDE);
        list.fill(0xff000000);
        list.image(BELOW, -5, 7);
        list.blend(mode);
        list.image(SOLID, -5, 7);
        list.style(null, OPACITY, false);
        list.blend(mode);
        list.tint(0xff00ffff);
        list.image(TRANSLUCENT, -5, 7 + SIDE / 2.0);
        return list;
    }

    static Bitmap expected(BlendMode mode) {
        int half = SIDE * SIDE / 2;
        int[] pixels = new int[SIDE * SIDE];
        for (int i = 0; i < pixels.length; i++) {
            int source = i < half ? SOLID.pixels()[i] : TRANSLUCENT.pixels()[i - half] & 0xff00ffff;
            double alpha = (source >>> 24) / 255.0 * (i < half ? 1 : OPACITY);
            double[] b = straight(BELOW.pixels()[i]);
            double[] s = straight(source);
            double[] mixed = blend(mode, b, s);
            pixels[i] = 0xff000000;
            for (int c = 0; c < 3; c++) {
                double value =
                        mode == BlendMode.ADD ? Math.min(1, b[c] + s[c] * alpha) : b[c] + (mixed[c] - b[c]) * alpha;
                pixels[i] |= (int) Math.round(255 * value) << (16 - 8 * c);
            }
        }
        return new Bitmap(SIDE, SIDE, pixels);
    }

    private static double[] blend(BlendMode mode, double[] b, double[] s) {
        return switch (mode) {
            case NORMAL, ADD -> s;
            case MULTIPLY -> each(c -> b[c] * s[c]);
            case SCREEN -> each(c -> b[c] + s[c] - b[c] * s[c]);
            case OVERLAY -> blend(BlendMode.HARD_LIGHT, s, b);
            case DARKEN -> each(c -> Math.min(b[c], s[c]));
            case LIGHTEN -> each(c -> Math.max(b[c], s[c]));
            case COLOR_DODGE -> each(c -> b[c] == 0 ? 0 : Math.min(1, b[c] / (1 - s[c])));
            case COLOR_BURN -> each(c -> b[c] == 1 ? 1 : 1 - Math.min(1, (1 - b[c]) / s[c]));
            case HARD_LIGHT -> each(c -> s[c] <= 0.5 ? b[c] * 2 * s[c] : b[c] + (2 * s[c] - 1) * (1 - b[c]));
            case SOFT_LIGHT ->
                each(c -> s[c] <= 0.5
                        ? b[c] - (1 - 2 * s[c]) * b[c] * (1 - b[c])
                        : b[c]
                                + (2 * s[c] - 1)
                                        * ((b[c] <= 0.25 ? ((16 * b[c] - 12) * b[c] + 4) * b[c] : Math.sqrt(b[c]))
                                                - b[c]));
            case DIFFERENCE -> each(c -> Math.abs(b[c] - s[c]));
            case EXCLUSION -> each(c -> b[c] + s[c] - 2 * b[c] * s[c]);
            case HUE -> withLum(withSat(s, max(b) - min(b)), lum(b));
            case SATURATION -> withLum(withSat(b, max(s) - min(s)), lum(b));
            case COLOR -> withLum(s, lum(b));
            case LUMINOSITY -> withLum(b, lum(s));
        };
    }

    private static double[] withSat(double[] color, double sat) {
        return each(c -> max(color) > min(color) ? (color[c] - min(color)) * sat / (max(color) - min(color)) : 0);
    }

    private static double[] withLum(double[] color, double lum) {
        double[] moved = each(c -> color[c] + lum - lum(color));
        double[] raised = min(moved) < 0 ? each(c -> lum + (moved[c] - lum) * lum / (lum - min(moved))) : moved;
        return max(moved) > 1 ? each(c -> lum + (raised[c] - lum) * (1 - lum) / (max(moved) - lum)) : raised;
    }

    private static double lum(double[] color) {
        return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
    }

    private static double min(double[] color) {
        return Arrays.stream(color).min().orElseThrow();
    }

    private static double max(double[] color) {
        return Arrays.stream(color).max().orElseThrow();
    }

    private static double[] each(IntToDoubleFunction channel) {
        return IntStream.range(0, 3).mapToDouble(channel).toArray();
    }

    private static double[] straight(int pixel) {
        return each(c -> (pixel >> (16 - 8 * c) & 255) / Math.max(1.0, pixel >>> 24));
    }

    /** It starts with black, white and grey, where the formulas have special cases. */
    private static Bitmap noise(int seed, int height, int solid) {
        int[] pixels = new Random(seed)
                .ints((long) SIDE * height)
                .map(argb -> Bitmap.premultiply(argb | solid))
                .toArray();
        int[] special = {0xff000000, 0xffffffff, 0xff808080};
        for (int i = 0; i < 9; i++) {
            pixels[i] = special[seed == 1 ? i / 3 : i % 3];
        }
        return new Bitmap(SIDE, height, pixels);
    }
}
