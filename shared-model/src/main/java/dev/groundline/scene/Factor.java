package dev.groundline.scene;

/** A multiplier for each axis, written as one number where both are equal, else {@code [x, y]}. */
public record Factor(double x, double y) {
    public static final Factor ONE = of(1);

    public static Factor of(double both) {
        return new Factor(both, both);
    }
}
