package dev.groundline.frame;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Pixels;

/** Paints the small shapes that procedural planes and speech bubbles are made of. */
public final class ShapeRasterizer {
    private static final int SAMPLES = 4;

    private ShapeRasterizer() {}

    /** Paints a shape in one colour, with its edges antialiased. */
    public static Bitmap paint(int width, int height, int argb, CoverageFunction shape) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int column = i % width;
            int row = i / width;
            double covered = 0;
            for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
                // Each sample has a height of its own, which gives near-level edges sixteen shades.
                covered += shape.strengthAt(
                        column + (sample % SAMPLES + 0.5) / SAMPLES, row + (sample + 0.5) / (SAMPLES * SAMPLES));
            }
            int alpha = (int) Pixels.round((argb >>> 24) * covered / (SAMPLES * SAMPLES));
            pixels[i] = Bitmap.premultiply(alpha << 24 | (argb & 0xffffff));
        }
        return new Bitmap(width, height, pixels);
    }

    /** How much paint lies at each point of a shape, from 0 to 1. */
    @FunctionalInterface
    public interface CoverageFunction {
        double strengthAt(double x, double y);
    }
}
