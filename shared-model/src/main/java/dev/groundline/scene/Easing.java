package dev.groundline.scene;

/** How a change speeds up and slows down. */
public enum Easing {
    LINEAR,
    /** Starts slowly. */
    IN,
    /** Ends slowly. */
    OUT,
    IN_OUT;

    /** The description of the {@code ease} key. */
    public static final String DESCRIPTION = "Whether it starts slowly (in), ends slowly (out), both, or neither.";

    /** How much of the change is made after a part of its time. Both run from 0 to 1. */
    public double at(double time) {
        return switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> time * (2 - time);
            case IN_OUT -> time * time * (3 - 2 * time);
        };
    }
}
