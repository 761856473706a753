package dev.groundline.scene;

/** The axes along which something is flipped or repeated. */
public enum Axes {
    NONE,
    X,
    Y,
    XY;

    public static Axes of(boolean x, boolean y) {
        return x ? (y ? XY : X) : (y ? Y : NONE);
    }

    public boolean hasX() {
        return this == X || this == XY;
    }

    public boolean hasY() {
        return this == Y || this == XY;
    }
}
