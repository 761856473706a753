package dev.groundline.scene;

/** How a picture mixes with what is under it: the modes of W3C Compositing and Blending Level 1, and {@link #ADD}. */
public enum BlendMode {
    NORMAL,
    /** {@code min(1, below + source * alpha)}. */
    ADD,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY;

    /** Whether it adds light to what is under it, and hides none of that. */
    public boolean glows() {
        return this == ADD || this == SCREEN;
    }
}
