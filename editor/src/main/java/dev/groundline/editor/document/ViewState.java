package dev.groundline.editor.document;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** How the user is looking at an open scene. None of it is saved, or is a step in the history. */
public final class ViewState {
    private final ObservableNames hidden = new ObservableNames();
    private final ObservableNames locked = new ObservableNames();
    private final ObservableNames flags = new ObservableNames();
    private final StringProperty level = new SimpleStringProperty();
    private final BooleanProperty unlit = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Mood> trialMood = new SimpleObjectProperty<>();

    ViewState() {}

    /** The ids that the canvas leaves out. */
    public ObservableNames hidden() {
        return hidden;
    }

    /** The ids that the canvas does not pick or move. */
    public ObservableNames locked() {
        return locked;
    }

    /** The story flags that are set in the paused world. */
    public ObservableNames flags() {
        return flags;
    }

    /** The id of the level that is looked at and drawn on. It always names one of the scene's levels. */
    public StringProperty levelProperty() {
        return level;
    }

    /** Whether the canvas shows the art with no light, shadow or haze. */
    public BooleanProperty unlitProperty() {
        return unlit;
    }

    /** A mood that is not the scene's, which the canvas shows in place of the one that the flags pick. */
    public ObjectProperty<@Nullable Mood> trialMoodProperty() {
        return trialMood;
    }

    public boolean isLocked(ItemRef item) {
        return isMarked(locked, item);
    }

    public boolean isHidden(ItemRef item) {
        return isMarked(hidden, item);
    }

    /** A level is never marked, though a walk area that is may well be called "ground" too. */
    private static boolean isMarked(ObservableNames marks, ItemRef item) {
        return item.kind().isMarkable() && marks.contains(item.markName());
    }

    /** Marks outlive their items, for an undo to come back to. A new item of the same name must not inherit them. */
    void unmarkAdded(Scene before, Scene after) {
        for (ItemKind kind : ItemKind.values()) {
            if (kind.isMarkable()
                    && kind.items(after).size() > kind.items(before).size()) {
                for (ObservableNames marks : List.of(hidden, locked)) {
                    Set<String> added = markedIn(kind.items(after), marks);
                    added.removeAll(markedIn(kind.items(before), marks));
                    if (!added.isEmpty()) {
                        marks.mark(added, false);
                    }
                }
            }
        }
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

    private static Set<String> markedIn(List<? extends Record> items, ObservableNames marks) {
        Set<String> ids = new HashSet<>();
        for (int i = 0; i < items.size() && ids.size() < marks.get().size(); i++) {
            if (items.get(i) instanceof Identified item
                    && marks.contains(ItemRef.of(item).markName())) {
                ids.add(ItemRef.of(item).markName());
            }
        }
        return ids;
    }
}
