package dev.groundline.scene;

/** The headings of the editor's forms, from the top down. */
public enum Section {
    /** The keys above the first heading. */
    MAIN("", false),
    LOOK("Look", false),
    PLACE("Place", false),
    CAMERA("Player and camera", false),
    DEPTH("Depth", false),
    MOTION("Motion", false),
    BEHAVIOUR("Behaviour", false),
    WALKING("Walking", false),
    SHOWING("Showing", false),
    FILTERS("Effects", true),
    ACTIONS("Actions", false),
    LIGHT("Light", true),
    LEVELS("Levels and tiles", true),
    SHEET("Sheet and animation", true),
    TILE_ROWS("Tiles as text", true),
    STORY("Story", false),
    NOTES("Notes", true);

    private final String title;
    private final boolean seldomUsed;

    Section(String title, boolean seldomUsed) {
        this.title = title;
        this.seldomUsed = seldomUsed;
    }

    public String title() {
        return title;
    }

    /** Whether the section stays shut until it is needed. */
    public boolean isSeldomUsed() {
        return seldomUsed;
    }

    /** This section, or {@code fallback} in place of {@link #MAIN}. */
    public Section or(Section fallback) {
        return this == MAIN ? fallback : this;
    }
}
