package dev.groundline.scene;

/** The largest input that Groundline takes. Each is far above real use. */
public final class Limits {
    /** Pixels a side of a scene. */
    public static final int SCENE_SIDE = 1_000_000;

    /** Pixels a side of a view or a picture. */
    public static final int PICTURE_SIDE = 16_384;

    public static final int LEVELS = 256;

    /** Cells in a row of a painted layer, and rows in the layer. */
    public static final int TILE_COLUMNS = 1_000_000;

    /** Cells a side that one tile may stand on. */
    public static final int TILE_SPAN = 64;

    private Limits() {}
}
