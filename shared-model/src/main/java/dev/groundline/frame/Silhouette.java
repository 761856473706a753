package dev.groundline.frame;

import dev.groundline.art.Bitmap;

/**
 * Which pixels of a bitmap are painted at all, and which are solid, as one bit each. Bits are kept in columns of 64
 * pixels, lowest bit leftmost, because they are read down a column. A clear column at each side saves bounds checks.
 */
final class Silhouette {
    final long[] painted;
    final long[] solid;
    boolean allSolid;
    private final int height;
    private long serial;

    Silhouette(Bitmap bitmap) {
        height = bitmap.height();
        int columns = ((bitmap.width() + 63) >> 6) + 2;
        painted = new long[columns * height];
        solid = new long[columns * height];
    }

    /** Reads its bitmap, unless that is as it last was. */
    void follow(Bitmap bitmap) {
        if (serial == bitmap.serial()) {
            return;
        }
        serial = bitmap.serial();
        int width = bitmap.width();
        int[] pixels = bitmap.pixels();
        long solidCount = 0;
        for (int y = 0; y < height; y++) {
            for (int left = 0; left < width; left += 64) {
                long paintedBits = 0;
                long solidBits = 0;
                for (int x = Math.min(width, left + 64) - 1; x >= left; x--) {
                    int alpha = pixels[y * width + x] >>> 24;
                    paintedBits = paintedBits << 1 | (alpha + 255) >> 8;
                    solidBits = solidBits << 1 | (alpha + 1) >> 8;
                }
                painted[index(left, y)] = paintedBits;
                solid[index(left, y)] = solidBits;
                solidCount += Long.bitCount(solidBits);
            }
        }
        allSolid = solidCount == (long) width * height;
    }

    /** The 64 bits of {@link #painted} or {@link #solid} that start at {@code x}, whose {@link #index} is {@code at}. */
    long bits(long[] mask, int at, int x) {
        // Two shifts, since a shift by 64 would shift by nothing.
        return mask[at] >>> x | mask[at + height] << 1 << ~x;
    }

    /** Whether every pixel of a rectangle within the bitmap is solid. */
    boolean isSolid(int left, int top, int width, int rows) {
        for (int x = left; !allSolid && x < left + width; x += 64) {
            long wanted = Coverage.span(0, left + width - x);
            for (int y = top; y < top + rows; y++) {
                if ((~bits(solid, index(x, y), x) & wanted) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Where a pixel is kept; the one below it is next. {@code x} may be as low as -63. */
    int index(int x, int y) {
        return ((x >> 6) + 1) * height + y;
    }
}
