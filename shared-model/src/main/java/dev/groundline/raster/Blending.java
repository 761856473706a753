package dev.groundline.raster;

import dev.groundline.frame.Quad;
import dev.groundline.scene.BlendMode;

/** Lays spans of premultiplied pixels in the blend modes other than normal, by W3C Compositing and Blending Level 1. */
public final class Blending {
    // Straight colours as blue, green and red, from 0 to 1.
    private final double[] below = new double[3];
    private final double[] above = new double[3];
    private final double[] mixed = new double[3];

    Blending() {}

    void lay(Quad quad, int[] source, int from, int[] target, int to, int count) {
        int opacity = Compositing.opacityOf(quad);
        for (int end = from + count; from < end; from++, to++) {
            int pixel = source[from];
            if (pixel == 0) {
                continue;
            }
            target[to] = quad.blend == BlendMode.ADD
                    ? Channels.saturatedSum(Channels.times(pixel, opacity), target[to])
                    : blend(quad.blend, pixel, quad.opacity, target[to]);
        }
    }

    private int blend(BlendMode mode, int source, double opacity, int backdrop) {
        straighten(source, above);
        straighten(backdrop, below);
        mix(mode, below, above, mixed);
        double top = (source >>> 24) / 255.0 * opacity;
        double under = (backdrop >>> 24) / 255.0;
        int alpha = (int) (255 * (top + under - top * under) + 0.5);
        int result = alpha << 24;
        for (int i = 0; i < 3; i++) {
            double channel = top * (1 - under) * above[i] + top * under * mixed[i] + (1 - top) * under * below[i];
            result |= Math.min(alpha, (int) (255 * channel + 0.5)) << (8 * i);
        }
        return result;
    }

    private static void straighten(int pixel, double[] color) {
        double alpha = Math.max(1, pixel >>> 24);
        for (int i = 0; i < 3; i++) {
            color[i] = (pixel >> (8 * i) & 255) / alpha;
        }
    }

    /** Mixes two solid colours, each as blue, green and red from 0 to 1, into a third array. */
    public static void mix(BlendMode mode, double[] below, double[] above, double[] mixed) {
        switch (mode) {
            case HUE -> combine(above, saturation(below), luminosity(below), mixed);
            case SATURATION -> combine(below, saturation(above), luminosity(below), mixed);
            case COLOR -> combine(above, saturation(above), luminosity(below), mixed);
            case LUMINOSITY -> combine(below, saturation(below), luminosity(above), mixed);
            default -> {
                for (int i = 0; i < 3; i++) {
                    mixed[i] = separable(mode, below[i], above[i]);
                }
            }
        }
    }

    /** Mixes one channel of the backdrop and of the source, in a mode that takes each by itself. */
    public static double separable(BlendMode mode, double b, double s) {
        return switch (mode) {
            case ADD -> Math.min(1, b + s);
            case MULTIPLY -> b * s;
            case SCREEN -> b + s - b * s;
            case OVERLAY -> hardLight(s, b);
            case DARKEN -> Math.min(b, s);
            case LIGHTEN -> Math.max(b, s);
            case COLOR_DODGE -> b == 0 ? 0 : s >= 1 ? 1 : Math.min(1, b / (1 - s));
            case COLOR_BURN -> b >= 1 ? 1 : s == 0 ? 0 : 1 - Math.min(1, (1 - b) / s);
            case HARD_LIGHT -> hardLight(b, s);
            case SOFT_LIGHT -> softLight(b, s);
            case DIFFERENCE -> Math.abs(b - s);
            case EXCLUSION -> b + s - 2 * b * s;
            default -> s;
        };
    }

    private static double hardLight(double b, double s) {
        return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
    }

    private static double softLight(double b, double s) {
        if (s <= 0.5) {
            return b - (1 - 2 * s) * b * (1 - b);
        }
        double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
        return b + (2 * s - 1) * (lifted - b);
    }

    /** Mixes the colour that has one colour's hue, and this saturation and luminosity as far as they can be had. */
    private static void combine(double[] hue, double saturation, double luminosity, double[] mixed) {
        double range = saturation(hue);
        double middle = luminosity(hue);
        for (int i = 0; i < 3; i++) {
            mixed[i] = range > 0 ? (hue[i] - middle) * saturation / range : 0;
        }
        double fit = 1;
        for (double offset : mixed) {
            fit = offset == 0 ? fit : Math.min(fit, (offset > 0 ? 1 - luminosity : -luminosity) / offset);
        }
        for (int i = 0; i < 3; i++) {
            mixed[i] = luminosity + mixed[i] * fit;
        }
    }

    private static double luminosity(double[] color) {
        return 0.11 * color[0] + 0.59 * color[1] + 0.3 * color[2];
    }

    private static double saturation(double[] color) {
        return Math.max(color[0], Math.max(color[1], color[2])) - Math.min(color[0], Math.min(color[1], color[2]));
    }
}
