package dev.groundline.pipeline.paint;

import dev.groundline.scene.Region;

/** Premultiplied pixels that are painted again and again, and the rectangle that they stand for, row by row. */
public final class RenderTarget {
    private static final int[] CLEAR = new int[4096];

    private int[] pixels = new int[0];
    private Region area = new Region(0, 0, 0, 0);

    /** Moves to another rectangle, whose pixels are left as they fall. The array is kept if it is large enough. */
    public RenderTarget cover(Region wanted) {
        int count = Math.multiplyExact(wanted.width(), wanted.height());
        if (pixels.length < count) {
            pixels = new int[count];
        }
        area = wanted;
        return this;
    }

    public Region area() {
        return area;
    }

    public int[] pixels() {
        return pixels;
    }

    /** Where in {@link #pixels} a point of the area is. */
    public int index(int x, int y) {
        return (y - area.y()) * area.width() + (x - area.x());
    }

    /** Makes the rows from {@code top} up to {@code bottom} transparent. */
    public void clear(int top, int bottom) {
        // Copying is vectorised under every compiler, and filling is not.
        for (int at = index(area.x(), top), end = index(area.x(), bottom); at < end; at += CLEAR.length) {
            System.arraycopy(CLEAR, 0, pixels, at, Math.min(CLEAR.length, end - at));
        }
    }
}
