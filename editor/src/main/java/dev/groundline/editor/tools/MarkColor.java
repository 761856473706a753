package dev.groundline.editor.tools;

/** The colour of a mark, by its meaning. Each is drawn with a dark edge, so that it reads over any art. */
public enum MarkColor {
    PLAIN(0xffffff),
    SELECTION(0x62b0ff),
    BASELINE(0xffc23d),
    DEPTH(0xc7a6ff),
    SHADOW(0x5a1fe0),
    SCRIM(0x10142c),
    GROUND(0x6df5c8),
    OBSTACLE(0xff7580),
    ROUTE(0x5ce1f2),
    STORY(0xff8fdc),
    LIGHT(0xffe98a),
    WARNING(0xffa057),

    /** For labels that are buttons, which are filled with it. */
    ACTION(0x0f8576);

    private final int rgb;

    MarkColor(int rgb) {
        this.rgb = rgb;
    }

    /** As {@code 0xrrggbb}. */
    public int rgb() {
        return rgb;
    }
}
