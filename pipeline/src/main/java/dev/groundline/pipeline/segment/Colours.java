package dev.groundline.pipeline.segment;

import dev.groundline.art.Bitmap;

/** Colours as three channels, brightness and two of hue, in which distance is near enough to what the eye sees. */
final class Colours {
    /** Below this a pixel is clear: a copy of it over itself would show. */
    private static final int SOLID = 250;

    /** A hue that no paint has. */
    private static final float CLEAR = 400;

    final float[] light;
    final float[] red;
    final float[] yellow;

    Colours(int count) {
        light = new float[count];
        red = new float[count];
        yellow = new float[count];
    }

    static Colours of(Bitmap bitmap) {
        int[] pixels = bitmap.pixels();
        Colours colours = new Colours(pixels.length);
        for (int i = 0; i < pixels.length; i++) {
            int r = pixels[i] >> 16 & 255;
            int g = pixels[i] >> 8 & 255;
            int b = pixels[i] & 255;
            colours.light[i] = (r + 2 * g + b) * 0.25f;
            colours.red[i] = pixels[i] >>> 24 < SOLID ? CLEAR : (r - g) * 1.2f;
            colours.yellow[i] = (r + g - 2 * b) * 0.54f;
        }
        return colours;
    }

    boolean isClear(int index) {
        return red[index] > 0.95f * CLEAR;
    }

    float squaredDistance(int index, Colours others, int other) {
        float dl = light[index] - others.light[other];
        float dr = red[index] - others.red[other];
        float dy = yellow[index] - others.yellow[other];
        return dl * dl + dr * dr + dy * dy;
    }

    /** The difference in hue alone, as it would be were both colours lit alike. */
    float hueDistance(int one, int other) {
        float gain = 100 / (light[one] + 30);
        float otherGain = 100 / (light[other] + 30);
        float dr = red[one] * gain - red[other] * otherGain;
        float dy = yellow[one] * gain - yellow[other] * otherGain;
        return (float) Math.sqrt(dr * dr + dy * dy);
    }

    /** Moves one colour a share of the way to another, as a running mean does. */
    void mix(int index, Colours others, int other, float share) {
        light[index] += (others.light[other] - light[index]) * share;
        red[index] += (others.red[other] - red[index]) * share;
        yellow[index] += (others.yellow[other] - yellow[index]) * share;
    }

    /** Where a colour lies on the line from one of {@code ends}, at 0, to the other, at 1. */
    float between(int index, Colours ends) {
        float along = (light[index] - ends.light[0]) * (ends.light[1] - ends.light[0])
                + (red[index] - ends.red[0]) * (ends.red[1] - ends.red[0])
                + (yellow[index] - ends.yellow[0]) * (ends.yellow[1] - ends.yellow[0]);
        return along / Math.max(1, ends.squaredDistance(0, ends, 1));
    }
}
