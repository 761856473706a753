package dev.groundline.art;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Pixels as {@code 0xaarrggbb} with premultiplied alpha, row by row from the top. A bitmap never changes once it has
 * been handed on, and is equal only to itself, so painters keep their textures by its identity. The one exception is a
 * {@linkplain #live live} bitmap.
 */
public final class Bitmap {
    private static final AtomicLong MADE = new AtomicLong();

    private long serial = MADE.incrementAndGet();
    private boolean live;
    private final int width;
    private final int height;
    private final int[] pixels;

    /** Takes over {@code pixels} with no copy. */
    public Bitmap(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** A bitmap that its maker may fill again between frames. What is kept of it holds only while its serial does. */
    public static Bitmap live(int width, int height) {
        Bitmap bitmap = new Bitmap(width, height, new int[width * height]);
        bitmap.live = true;
        return bitmap;
    }

    public boolean isLive() {
        return live;
    }

    /** Clears a live bitmap, to be filled again, and gives it a new serial. */
    public void renew() {
        Arrays.fill(pixels, 0);
        serial = MADE.incrementAndGet();
    }

    /** Premultiplies a colour that has straight alpha. */
    public static int premultiply(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int red = ((argb >> 16 & 255) * alpha + 127) / 255;
        int green = ((argb >> 8 & 255) * alpha + 127) / 255;
        int blue = ((argb & 255) * alpha + 127) / 255;
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** Gives a premultiplied colour straight alpha. Premultiplying the result gives the same colour back. */
    public static int unpremultiply(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255 || alpha == 0) {
            return argb;
        }
        int red = Math.min(255, ((argb >> 16 & 255) * 255 + alpha / 2) / alpha);
        int green = Math.min(255, ((argb >> 8 & 255) * 255 + alpha / 2) / alpha);
        int blue = Math.min(255, ((argb & 255) * 255 + alpha / 2) / alpha);
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** A number that no other bitmap has, by which a cache can know it without keeping it alive. */
    public long serial() {
        return serial;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixels themselves, to be read and not written. */
    public int[] pixels() {
        return pixels;
    }

    /** From 0 to 255, and 0 outside the bitmap. */
    public int alphaAt(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x] >>> 24;
    }
}
