package dev.groundline.scene;

/** A rectangle of whole pixels, written {@code [x, y, w, h]}. */
public record Region(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }
}
