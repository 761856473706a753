package dev.groundline.pipeline.png;

import dev.groundline.art.Bitmap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns the samples of a restored row into premultiplied pixels. */
final class RowColours {
    private static final int OPAQUE = 0xff000000;

    private final int depth;
    private final int channels;
    private final int @Nullable [] palette;

    /** The samples of the one colour that is clear, side by side, or -1. */
    private final long clear;

    RowColours(PngChunks png) {
        depth = png.depth();
        channels = png.channels();
        palette = png.colourType() == PngChunks.INDEXED ? palette(png.palette(), png.transparency()) : null;
        long key = -1;
        if (palette == null && channels % 2 == 1 && png.transparency().remaining() == 2 * channels) {
            long red = png.transparency().getChar(0);
            key = side(
                    red,
                    png.transparency().getChar(channels - 1),
                    png.transparency().getChar(2 * channels - 2));
        }
        clear = key;
    }

    /** Whether the pixels are stored in one of the ways that every decoder reads alike. */
    boolean arePlain() {
        return palette != null || (depth == 8 && channels >= 3 && clear < 0);
    }

    /** Writes {@code count} pixels to {@code pixels}, from {@code start} and {@code step} apart. */
    void convert(byte[] row, int count, int[] pixels, int start, int step) {
        if (palette != null && depth == 8) {
            lookUpBytes(palette, row, pixels, start, step);
        } else if (palette != null) {
            for (int x = 0; x < count; x++) {
                pixels[start + x * step] = palette[sample(row, x)];
            }
        } else if (arePlain()) {
            convertBytes(row, pixels, start, step);
        } else {
            for (int x = 0; x < count; x++) {
                pixels[start + x * step] = pixel(row, x * channels);
            }
        }
    }

    private static void lookUpBytes(int[] palette, byte[] row, int[] pixels, int start, int step) {
        for (int i = 1, to = start; i < row.length; i++, to += step) {
            pixels[to] = palette[row[i] & 255];
        }
    }

    private void convertBytes(byte[] row, int[] pixels, int start, int step) {
        int stride = channels;
        for (int i = 1, to = start; i < row.length; i += stride, to += step) {
            int alpha = stride == 3 ? 255 : row[i + 3] & 255;
            if (alpha != 0) {
                int argb = alpha << 24 | (row[i] & 255) << 16 | (row[i + 1] & 255) << 8 | (row[i + 2] & 255);
                pixels[to] = alpha == 255 ? argb : Bitmap.premultiply(argb);
            }
        }
    }

    private int pixel(byte[] row, int first) {
        int red = sample(row, first);
        int green = channels < 3 ? red : sample(row, first + 1);
        int blue = channels < 3 ? red : sample(row, first + 2);
        if (side(red, green, blue) == clear) {
            return 0;
        }
        int alpha = channels % 2 == 0 ? toByte(sample(row, first + channels - 1)) : 255;
        return Bitmap.premultiply(alpha << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue));
    }

    private int sample(byte[] row, int index) {
        if (depth == 16) {
            return (row[1 + 2 * index] & 255) << 8 | (row[2 + 2 * index] & 255);
        }
        int bit = index * depth;
        return row[1 + (bit >> 3)] >> (8 - depth - (bit & 7)) & ((1 << depth) - 1);
    }

    private int toByte(int sample) {
        int greatest = (1 << depth) - 1;
        return (sample * 255 + greatest / 2) / greatest;
    }

    private static long side(long red, long green, long blue) {
        return red << 32 | green << 16 | blue;
    }

    private static int[] palette(ByteBuffer colours, ByteBuffer alphas) {
        int[] palette = new int[256];
        Arrays.fill(palette, OPAQUE);
        for (int i = 0; i < Math.min(palette.length, colours.remaining() / 3); i++) {
            int alpha = i < alphas.remaining() ? alphas.get(i) : 255;
            palette[i] = Bitmap.premultiply(alpha << 24 | colours.getChar(3 * i) << 8 | (colours.get(3 * i + 2) & 255));
        }
        return palette;
    }
}
