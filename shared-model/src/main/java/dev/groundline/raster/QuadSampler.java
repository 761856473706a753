package dev.groundline.raster;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import java.util.Arrays;

/**
 * Finds the span of a row that a quad covers, and the quad's colours along it. A pixel is covered if its centre is in
 * the quad. Places in the quad are fixed-point numbers with 32 bits of fraction, stepped from a pixel that depends on the
 * quad alone, so a pixel gets the same colour in whatever window or band it is painted.
 */
final class QuadSampler {
    private static final int FRACTION = 32;
    private static final double ONE = 1L << FRACTION;
    private static final long HALF = 1L << (FRACTION - 1);

    /** A quad's bounds may span this many of its own pixels. One that needs more is too thin to see. */
    private static final double GREATEST_REACH = 1 << 30;

    /** The latest span covers the columns from {@code left} up to {@code right}. */
    int left, right;

    /** The latest span's colours are in this array from {@code offset} on. It may be a bitmap's own. */
    int[] colors = new int[0];

    int offset;

    private final QuadOutline outline = new QuadOutline();
    private int[] buffer = colors;
    private boolean aligned;

    // The pixel that steps are counted from, where its centre is in the quad, and the steps across and down.
    private long originX, originY, originU, originV;
    private long uAcross, vAcross, uDown, vDown;

    /** Makes room for spans as wide as a window. */
    void makeRoom(int width) {
        buffer = new int[width];
    }

    /** Turns to a quad. False if it covers nothing. */
    boolean begin(Quad quad) {
        boolean upright = quad.isUpright();
        double determinant = quad.a * quad.d - quad.b * quad.c;
        double ux = upright ? 1 / quad.a : quad.d / determinant;
        double vy = upright ? 1 / quad.d : quad.a / determinant;
        double uy = -quad.c / determinant;
        double vx = -quad.b / determinant;
        double reach = (Math.abs(ux) + Math.abs(vx)) * (quad.right() - quad.left() + 2)
                + (Math.abs(uy) + Math.abs(vy)) * (quad.bottom() - quad.top() + 2);
        if (!(reach < GREATEST_REACH)) {
            return false;
        }
        // Of the pixels in the quad's bounds, the nearest to the view's top left.
        originX = (long) Pixels.clamp(0, Math.floor(quad.left()), Math.floor(quad.right()));
        originY = (long) Pixels.clamp(0, Math.floor(quad.top()), Math.floor(quad.bottom()));
        double u = upright ? -quad.x / quad.a : (quad.c * quad.y - quad.d * quad.x) / determinant;
        double v = upright ? -quad.y / quad.d : (quad.b * quad.x - quad.a * quad.y) / determinant;
        originU = fixed(ux * (originX + 0.5) + uy * (originY + 0.5) + u);
        originV = fixed(vx * (originX + 0.5) + vy * (originY + 0.5) + v);
        uAcross = fixed(ux);
        vAcross = fixed(vx);
        uDown = fixed(uy);
        vDown = fixed(vy);
        aligned = quad.isAligned();
        if (!aligned && quad.bitmap == null) {
            outline.begin(quad);
        }
        if (quad.bitmap == null) {
            int widest = (int) Math.min(buffer.length, quad.right() - quad.left() + 2);
            Arrays.fill(buffer, 0, widest, Bitmap.premultiply(quad.color));
        }
        return true;
    }

    /** Samples the quad's span within a stretch of a row that lies in its bounds. False if it has none there. */
    boolean sample(Quad quad, int y, int from, int to) {
        long u = originU + (from - originX) * uAcross + (y - originY) * uDown;
        long v = originV + (from - originX) * vAcross + (y - originY) * vDown;
        left = from;
        right = to;
        if (!aligned && quad.bitmap == null) {
            outline.cross(y);
            left = Math.max(from, outline.left);
            right = Math.min(to, outline.right);
        } else if (!aligned) {
            narrow(from, u, uAcross, quad.width);
            narrow(from, v, vAcross, quad.height);
        }
        if (left >= right) {
            return false;
        }
        colors = buffer;
        offset = 0;
        Bitmap bitmap = quad.bitmap;
        if (bitmap != null) {
            u += (left - from) * uAcross + ((long) quad.sourceX << FRACTION);
            v += (left - from) * vAcross + ((long) quad.sourceY << FRACTION);
            if (aligned && uAcross > 0) {
                colors = bitmap.pixels();
                offset = whole(v) * bitmap.width() + whole(u);
            } else if (quad.smooth) {
                bilinear(bitmap, u - HALF, v - HALF);
            } else {
                nearest(bitmap, u, v);
            }
        }
        return true;
    }

    /** Keeps the columns at which a coordinate, {@code start} at column {@code x}, is from 0 up to {@code size}. */
    private void narrow(int x, long start, long step, int size) {
        long last = ((long) size << FRACTION) - 1;
        if (step != 0) {
            long ahead = step > 0 ? start : last - start;
            left = (int) Math.min(right, Math.max(left, x - Math.floorDiv(ahead, Math.abs(step))));
            right = (int) Math.max(left, Math.min(right, x + Math.floorDiv(last - ahead, Math.abs(step)) + 1));
        } else if (start < 0 || start > last) {
            right = left;
        }
    }

    private void nearest(Bitmap bitmap, long u, long v) {
        int[] pixels = bitmap.pixels();
        int[] span = buffer;
        int width = bitmap.width();
        long du = uAcross;
        long dv = vAcross;
        for (int i = 0, count = right - left; i < count; i++, u += du, v += dv) {
            span[i] = pixels[whole(v) * width + whole(u)];
        }
    }

    /** Starts at a place that is counted from the centre of the bitmap's first pixel. Edge pixels carry on outwards. */
    private void bilinear(Bitmap bitmap, long u, long v) {
        int[] pixels = bitmap.pixels();
        int[] span = buffer;
        int width = bitmap.width();
        int height = bitmap.height();
        long du = uAcross;
        long dv = vAcross;
        for (int i = 0, count = right - left; i < count; i++, u += du, v += dv) {
            int x = whole(u);
            int y = whole(v);
            int at = (y < 0 ? 0 : y * width) + (x < 0 ? 0 : x);
            int next = x < 0 || x + 1 >= width ? 0 : 1;
            int below = y < 0 || y + 1 >= height ? at : at + width;
            int topLeft = pixels[at];
            int topRight = pixels[at + next];
            int bottomLeft = pixels[below];
            int bottomRight = pixels[below + next];
            span[i] = ((topLeft ^ topRight) | (topLeft ^ bottomLeft) | (topLeft ^ bottomRight)) == 0
                    ? topLeft
                    : Channels.bilinear(topLeft, topRight, bottomLeft, bottomRight, (int) u >>> 24, (int) v >>> 24);
        }
    }

    private static long fixed(double value) {
        return (long) (value * ONE);
    }

    private static int whole(long fixed) {
        return (int) (fixed >> FRACTION);
    }
}
