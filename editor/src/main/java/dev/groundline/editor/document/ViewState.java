package dev.groundline.editor.document;

import dev.groundline.scene.Scene;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** How the user is looking at an open scene. None of it is saved, or is a step in the history. */
public final class ViewState {
    private final Marks hidden = new Marks();
    private final Marks locked = new Marks();
    private final Marks flags = new Marks();
    private final StringProperty level = new SimpleStringProperty();

    ViewState() {}

    /** The ids that the canvas leaves out. */
    public Marks hidden() {
        return hidden;
    }

    /** The ids that the canvas does not pick or move. */
    public Marks locked() {
        return locked;
    }

    /** The story flags that are set in the paused world. */
    public Marks flags() {
        return flags;
    }

    /** The id of the level that is looked at and drawn on. It always names one of the scene's levels. */
    public StringProperty levelProperty() {
        return level;
    }

    void copy(ViewState other) {
        level.set(other.level.get());
        hidden.set(other.hidden.get());
        locked.set(other.locked.get());
        flags.set(other.flags.get());
    }

    /** Goes to the default level, where the scene no longer has the one in view. */
    void keepWithin(Scene scene) {
        level.set(scene.allLevels().get(scene.levelIndex(level.get())).id());
    }
}
