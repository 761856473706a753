package dev.groundline.scene;

/** The one rounding rule. */
public final class Pixels {
    private Pixels() {}

    /** Rounds halves up, for negative values too, so that a gap never depends on the side of zero. */
    public static double round(double value) {
        return Math.floor(value + 0.5);
    }

    public static double clamp(double value, double least, double greatest) {
        return Math.max(least, Math.min(greatest, value));
    }
}
