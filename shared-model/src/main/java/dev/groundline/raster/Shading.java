package dev.groundline.raster;

import dev.groundline.frame.LightMap;
import dev.groundline.frame.Quad;

/** Applies a quad's tint, haze and light to a span of its premultiplied pixels. The result may replace the source. */
final class Shading {
    /** Bits of fraction in a place on a light map. */
    private static final int FRACTION = 32;

    private static final long HALF_LANES = 0x0080008000800080L;
    private static final long LOW_BYTES = 0x00ff00ff00ff00ffL;

    /** A pixel's channel times a factor that has 8 more bits than {@link LightMap#ONE}, shifted by this, is a channel. */
    private static final int PRODUCT_BITS = 15;

    private static final int HALF_PRODUCT = 1 << (PRODUCT_BITS - 1);

    private Shading() {}

    static void tint(Quad quad, int[] source, int from, int[] result, int count) {
        // Times 257 and over 65,536 is over 255, to well within the rounding.
        int red = (quad.tint >> 16 & 255) * 257;
        int green = (quad.tint >> 8 & 255) * 257;
        int blue = (quad.tint & 255) * 257;
        int hazeRed = (quad.haze >> 16 & 255) * 257;
        int hazeGreen = (quad.haze >> 8 & 255) * 257;
        int hazeBlue = (quad.haze & 255) * 257;
        int last = 0;
        int lastResult = 0;
        for (int i = 0; i < count; i++) {
            int pixel = source[from + i];
            if (pixel != last) {
                int alpha = pixel >>> 24;
                last = pixel;
                lastResult = alpha << 24
                        | ((pixel >> 16 & 255) * red + alpha * hazeRed + 0x8000) >> 16 << 16
                        | ((pixel >> 8 & 255) * green + alpha * hazeGreen + 0x8000) >> 16 << 8
                        | ((pixel & 255) * blue + alpha * hazeBlue + 0x8000) >> 16;
            }
            result[i] = lastResult;
        }
    }

    /** Lights a span that starts at {@code x}, {@code y} of the view. The map's edges carry on outwards. */
    static void light(Quad quad, LightMap map, int x, int y, int[] source, int from, int[] result, int count) {
        int[] samples = map.samples();
        int lastColumn = map.columns() - 1;
        int lastRow = map.rows() - 1;
        long step = (long) ((1L << FRACTION) / quad.lightStep);
        // Stepped from the map's own edge, so that a pixel is the same wherever its span starts.
        int edge = (int) quad.lightX;
        long u = place(edge, quad.lightX, quad.lightStep) + (x - edge) * step;
        long v = place(y, quad.lightY, quad.lightStep);
        int row = (int) (v >> FRACTION);
        int upper = within(row, lastRow) * map.columns();
        int lower = within(row + 1, lastRow) * map.columns();
        int down = (int) (v >> (FRACTION - 8)) & 255;
        int cell = Integer.MIN_VALUE;
        long left = 0;
        long right = 0;
        for (int i = 0; i < count; i++, u += step) {
            int pixel = source[from + i];
            if (pixel == 0) {
                result[i] = 0;
                continue;
            }
            int column = (int) (u >> FRACTION);
            if (column != cell) {
                int near = within(column, lastColumn);
                int far = within(column + 1, lastColumn);
                left = column == cell + 1 ? right : between(samples[upper + near], samples[lower + near], down);
                right = between(samples[upper + far], samples[lower + far], down);
                cell = column;
            }
            // The lanes are, from the lowest, blue, red, green and alpha.
            long factors = (left << 8) + (right - left) * (u >> (FRACTION - 8) & 255);
            int alpha = ((pixel >>> 24) * (int) (factors >>> 48) + HALF_PRODUCT) >> PRODUCT_BITS;
            int red = ((pixel >> 16 & 255) * ((int) factors >>> 16) + HALF_PRODUCT) >> PRODUCT_BITS;
            int green = ((pixel >> 8 & 255) * ((int) (factors >>> 32) & 0xffff) + HALF_PRODUCT) >> PRODUCT_BITS;
            int blue = ((pixel & 255) * ((int) factors & 0xffff) + HALF_PRODUCT) >> PRODUCT_BITS;
            result[i] = ((alpha - red) | (alpha - green) | (alpha - blue)) >= 0
                    ? alpha << 24 | red << 16 | green << 8 | blue
                    : alpha << 24 | Math.min(alpha, red) << 16 | Math.min(alpha, green) << 8 | Math.min(alpha, blue);
        }
    }

    /** Where a pixel's centre is, in samples from the centre of the first. */
    private static long place(int pixel, double origin, double step) {
        return (long) Math.floor(((pixel + 0.5 - origin) / step - 0.5) * (1L << FRACTION));
    }

    private static int within(int index, int last) {
        return index < 0 ? 0 : index > last ? last : index;
    }

    private static long between(int upper, int lower, int weight) {
        return (Channels.weighted(Channels.spread(upper), Channels.spread(lower), weight) + HALF_LANES) >>> 8
                & LOW_BYTES;
    }
}
