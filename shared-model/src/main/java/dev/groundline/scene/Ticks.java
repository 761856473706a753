package dev.groundline.scene;

/** The world's clock: time is a whole count of ticks. */
public final class Ticks {
    public static final int PER_SECOND = 60;

    private Ticks() {}

    public static long in(double seconds) {
        return (long) Pixels.round(seconds * PER_SECOND);
    }
}
