package dev.groundline.raster;

import dev.groundline.frame.Quad;
import dev.groundline.scene.BlendMode;

/** Lays spans of premultiplied pixels in the blend modes other than normal, by W3C Compositing and Blending Level 1. */
final class Blending {
    // Straight colours as blue, green and red, from 0 to 1.
    private final float[] below = new float[3];
    private final float[] above = new float[3];
    private final float[] mixed = new float[3];

    void lay(Quad quad, int[] source, int from, int[] target, int to, int count) {
        int opacity = Compositing.opacityOf(quad);
        for (int end = from + count; from < end; from++, to++) {
            int pixel = source[from];
            if (pixel == 0) {
                continue;
            }
            target[to] = quad.blend == BlendMode.ADD
                    ? Channels.saturatedSum(Channels.times(pixel, opacity), target[to])
                    : blend(quad.blend, pixel, (float) quad.opacity, target[to]);
        }
    }

    private int blend(BlendMode mode, int source, float opacity, int backdrop) {
        straighten(source, above);
        straighten(backdrop, below);
        mix(mode);
        float top = (source >>> 24) / 255f * opacity;
        float under = (backdrop >>> 24) / 255f;
        int alpha = (int) (255 * (top + under - top * under) + 0.5f);
        int result = alpha << 24;
        for (int i = 0; i < 3; i++) {
            float channel = top * (1 - under) * above[i] + top * under * mixed[i] + (1 - top) * under * below[i];
            result |= Math.min(alpha, (int) (255 * channel + 0.5f)) << (8 * i);
        }
        return result;
    }

    private static void straighten(int pixel, float[] color) {
        float alpha = Math.max(1, pixel >>> 24);
        for (int i = 0; i < 3; i++) {
            color[i] = (pixel >> (8 * i) & 255) / alpha;
        }
    }

    private void mix(BlendMode mode) {
        switch (mode) {
            case HUE -> combine(above, saturation(below), luminosity(below));
            case SATURATION -> combine(below, saturation(above), luminosity(below));
            case COLOR -> combine(above, saturation(above), luminosity(below));
            case LUMINOSITY -> combine(below, saturation(below), luminosity(above));
            default -> {
                for (int i = 0; i < 3; i++) {
                    mixed[i] = separable(mode, below[i], above[i]);
                }
            }
        }
    }

    private static float separable(BlendMode mode, float b, float s) {
        return switch (mode) {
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

    private static float hardLight(float b, float s) {
        return s <= 0.5f ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
    }

    private static float softLight(float b, float s) {
        if (s <= 0.5f) {
            return b - (1 - 2 * s) * b * (1 - b);
        }
        float lifted = b <= 0.25f ? ((16 * b - 12) * b + 4) * b : (float) Math.sqrt(b);
        return b + (2 * s - 1) * (lifted - b);
    }

    /** Mixes the colour that has one colour's hue, and this saturation and luminosity as far as they can be had. */
    private void combine(float[] hue, float saturation, float luminosity) {
        float range = saturation(hue);
        float middle = luminosity(hue);
        for (int i = 0; i < 3; i++) {
            mixed[i] = range > 0 ? (hue[i] - middle) * saturation / range : 0;
        }
        float fit = 1;
        for (float offset : mixed) {
            fit = offset == 0 ? fit : Math.min(fit, (offset > 0 ? 1 - luminosity : -luminosity) / offset);
        }
        for (int i = 0; i < 3; i++) {
            mixed[i] = luminosity + mixed[i] * fit;
        }
    }

    private static float luminosity(float[] color) {
        return 0.11f * color[0] + 0.59f * color[1] + 0.3f * color[2];
    }

    private static float saturation(float[] color) {
        return Math.max(color[0], Math.max(color[1], color[2])) - Math.min(color[0], Math.min(color[1], color[2]));
    }
}
