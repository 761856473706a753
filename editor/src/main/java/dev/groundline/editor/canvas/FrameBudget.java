package dev.groundline.editor.canvas;

/** The painting that fits in one frame. It counts work and not time, so a busy machine does not tear a picture. */
final class FrameBudget {
    /** About what one thread composes and trims in a fiftieth of a second. */
    static final int QUADS = 6000;

    /** Enough to paint a few layers over a 4K window at once. */
    private static final double PIXELS = 16e6 * Runtime.getRuntime().availableProcessors();

    private double spent;

    void spendQuads(int quads) {
        spent += (double) quads / QUADS;
    }

    void spendPixels(long pixels) {
        spent += pixels / PIXELS;
    }

    boolean isUntouched() {
        return spent == 0;
    }

    boolean isSpent() {
        return spent >= 1;
    }
}
