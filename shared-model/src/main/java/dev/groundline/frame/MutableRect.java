package dev.groundline.frame;

/** A rectangle of the window, by its edges, to be set again and again. */
final class MutableRect {
    int left, top, right, bottom;

    void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    boolean isEmpty() {
        return left >= right || top >= bottom;
    }
}
