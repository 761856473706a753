package dev.groundline.pipeline.tiled;

/** Attributes that Tiled lacks, with which another editor's levels are put as its maps. */
public final class MapExtras {
    /** Of a layer: {@link #ART}, {@link #WALLS}, {@link #GROUND} or {@link #ACTION}, whatever its name says. */
    public static final String ROLE = "groundline-role";

    public static final String ART = "art";
    public static final String WALLS = "walls";
    public static final String GROUND = "ground";
    public static final String ACTION = "action";

    /** Of a map: its size in pixels, where that is not whole cells. */
    public static final String WIDTH = "groundline-width";

    public static final String HEIGHT = "groundline-height";

    /** Of a tileset: its tiles have no pictures, and only mark cells. */
    public static final String MARKERS = "groundline-markers";

    /** Of such a tile: a colour that fills it. Of a layer of them: it is drawn. */
    public static final String FILL = "groundline-fill";

    /** Of an image layer: what its picture is scaled by. It is first cut to its image's {@code x}, {@code y} and size. */
    public static final String SCALE_X = "groundline-scalex";

    public static final String SCALE_Y = "groundline-scaley";

    /** Of a shape: the scene that it leads to, and the entry there. */
    public static final String GO_TO = "groundline-goto";

    public static final String ENTRY = "groundline-entry";

    private MapExtras() {}
}
