package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Grade;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.PortableMath;

/** Grades colours by the formulas of W3C Filter Effects. Each of the four steps clamps its result. */
final class ColorGrader {
    /** Bits of fraction in a channel between steps, and in a matrix's entries. Their products fit an int. */
    private static final int CHANNEL_BITS = 4;

    private static final int MATRIX_BITS = 13;
    private static final int FULL = 255 << CHANNEL_BITS;

    private static final double[] LUMINANCE = {0.213, 0.715, 0.072};
    private static final double[] HUE_SINE = {-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072};

    /** Tint, brightness and contrast for each of a channel's 256 values: red's, then green's, then blue's. */
    private final int[] levels = new int[3 * 256];

    /** The saturation's and the hue's, unless they change nothing. Nine entries each, row by row. */
    private final int[] matrices;

    /** @param tint multiplies each colour first */
    ColorGrader(int tint, Grade grade) {
        for (int i = 0; i < levels.length; i++) {
            double tinted = i % 256 / 255.0 * (tint >> (16 - i / 256 * 8) & 255) / 255;
            double level = (Math.min(1, tinted * grade.brightness()) - 0.5) * grade.contrast() + 0.5;
            levels[i] = (int) Pixels.round(Pixels.clamp(level, 0, 1) * FULL);
        }
        matrices = new int[(grade.saturation() == 1 ? 0 : 9) + (grade.hue() == 0 ? 0 : 9)];
        if (grade.saturation() != 1) {
            setMatrix(0, grade.saturation(), 0);
        }
        if (grade.hue() != 0) {
            double radians = PortableMath.toRadians(grade.hue());
            setMatrix(matrices.length - 9, PortableMath.cos(radians), PortableMath.sin(radians));
        }
    }

    /** Grades premultiplied pixels in place. */
    void grade(int[] pixels) {
        int before = 0;
        int after = 0;
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            if (pixel != before) {
                before = pixel;
                after = pixel >>> 24 == 255 ? grade(pixel) : Bitmap.premultiply(grade(Bitmap.unpremultiply(pixel)));
            }
            pixels[i] = after;
        }
    }

    /** Grades a colour that has straight alpha. */
    int grade(int argb) {
        int red = levels[argb >> 16 & 255];
        int green = levels[256 + (argb >> 8 & 255)];
        int blue = levels[512 + (argb & 255)];
        int[] m = matrices;
        for (int at = 0; at < m.length; at += 9) {
            int mixedRed = clamped(m[at] * red + m[at + 1] * green + m[at + 2] * blue);
            int mixedGreen = clamped(m[at + 3] * red + m[at + 4] * green + m[at + 5] * blue);
            blue = clamped(m[at + 6] * red + m[at + 7] * green + m[at + 8] * blue);
            red = mixedRed;
            green = mixedGreen;
        }
        return (argb & 0xff000000) | whole(red) << 16 | whole(green) << 8 | whole(blue);
    }

    /** Saturating by {@code s} is the rotation of hue whose cosine is {@code s}, and whose sine is 0. */
    private void setMatrix(int at, double cosine, double sine) {
        for (int i = 0; i < 9; i++) {
            double grey = LUMINANCE[i % 3];
            double entry = grey + cosine * ((i % 4 == 0 ? 1 : 0) - grey) + sine * HUE_SINE[i];
            matrices[at + i] = (int) Pixels.round(entry * (1 << MATRIX_BITS));
        }
    }

    private static int clamped(int sum) {
        return Math.max(0, Math.min(FULL, (sum + (1 << (MATRIX_BITS - 1))) >> MATRIX_BITS));
    }

    private static int whole(int channel) {
        return (channel + (1 << (CHANNEL_BITS - 1))) >> CHANNEL_BITS;
    }
}
