package dev.groundline.scene;

/** A rectangle of whole pixels, written {@code [x, y, w, h]}. */
public record Region(int x, int y, int width, int height) {
    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    /** The part that is also in another. Its sides are 0 where there is none. */
    public Region intersection(Region other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        int across = Math.min(right(), other.right()) - left;
        int down = Math.min(bottom(), other.bottom()) - top;
        return across > 0 && down > 0 ? new Region(left, top, across, down) : new Region(left, top, 0, 0);
    }
}
