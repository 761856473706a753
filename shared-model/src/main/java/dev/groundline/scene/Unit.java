package dev.groundline.scene;

/** What a key's numbers measure. It decides how they follow a rescaled scene, and how finely the editor scrubs them. */
public enum Unit {
    /** The key holds no numbers of its own. */
    NONE,
    /** Scene pixels. A lone number is measured along x. */
    PIXELS,
    /** Scene pixels, measured along y. */
    PIXELS_Y,
    /** Scene pixels a second. A lone number is measured along x. */
    PIXELS_PER_SECOND,
    /** The art's own pixels, which keep their size when the scene is rescaled. */
    PICTURE_PIXELS,
    SECONDS,
    FRAMES_PER_SECOND,
    DEGREES,
    RADIANS,
    /** A multiplier, or a part of a whole. */
    RATIO,
    /** A count for each 100 by 100 pixels. */
    DENSITY,
    COUNT,
    /** Any whole number, which picks one random outcome. */
    SEED
}
