package dev.groundline.art;

import dev.groundline.scene.Region;

/**
 * One frame of a picture: a canvas of {@code width} by {@code height} that is clear but for {@code bitmap}, whose top
 * left is at {@code x}, {@code y}. The bitmap holds no pixel of any other frame, so filtering cannot bleed.
 *
 * @param millis how long the file says that it shows, or 0 where the file does not say
 */
public record Frame(int width, int height, Bitmap bitmap, int x, int y, int millis) {
    public static Frame of(Bitmap bitmap) {
        return new Frame(bitmap.width(), bitmap.height(), bitmap, 0, 0, 0);
    }

    /** The whole of its canvas. */
    Region area() {
        return new Region(0, 0, width, height);
    }

    Frame withMillis(int shown) {
        return new Frame(width, height, bitmap, x, y, shown);
    }
}
