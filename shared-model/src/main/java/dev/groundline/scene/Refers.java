package dev.groundline.scene;

/** What a key's text or path stands for. Renaming, merging, checking and the editor's pickers follow these. */
public enum Refers {
    NOTHING,
    /** The object's own id. */
    SELF,
    PLANE,
    PROP,
    ACTOR,
    ACTOR_OR_PROP,
    LEVEL,
    /** A sheet of the scene's tileset. */
    SHEET,
    VARIANT,
    STATE,
    FLAG,
    COUNTER,
    /** An item of the game file. */
    ITEM,
    /** An entry of the scene that the same object names. */
    ENTRY,
    /** Words that a player reads. */
    PLAYER_TEXT,
    IMAGE_FILE,
    FRAMES_FILE,
    SOUND_FILE,
    FONT_FILE,
    TRANSLATION_FILE,
    SCENE_FILE,
    CHARACTER_FILE,
    PROP_FILE,
    TILESET_FILE;

    public boolean isFile() {
        return name().endsWith("_FILE");
    }
}
