package dev.groundline.format;

/** The largest files that are read. {@link dev.groundline.scene.Limits} has the limits on what they describe. */
public final class FileLimits {
    public static final int BYTES = 200_000_000;

    /** Bytes in a picture, a sound or a font, which is about the most that an array holds. */
    static final int OTHER_BYTES = 2_000_000_000;

    /** Lists and objects inside one another. */
    public static final int NESTING = 200;

    /** Items in one list, such as props in a scene. */
    public static final int ITEMS = 1_000_000;

    /** Characters in one text. */
    public static final int TEXT = 1_000_000;

    /** Cells in all the tile rows of a scene. */
    public static final int TILES = 64_000_000;

    /** Problems reported while reading one file. */
    public static final int PROBLEMS = 1_000;

    private FileLimits() {}
}
