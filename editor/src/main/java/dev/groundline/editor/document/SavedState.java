package dev.groundline.editor.document;

import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** What the files of an open scene hold, and so whether it has unsaved work. */
public final class SavedState {
    private final History history;
    private final LiveWorld live;
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final List<Runnable> listeners = new ArrayList<>();
    private Scene base;
    private boolean fileHoldsBase = true;
    private boolean wasOnDisk = true;
    private boolean hasTypedText;

    /** The version that was last compared with the base. Two large ones that share nothing are slow to compare. */
    private @Nullable Scene compared;

    private boolean equalsBase;

    SavedState(History history, LiveWorld live) {
        this.history = history;
        this.live = live;
        base = history.current().draft().scene();
    }

    /** Tells of everything that may change the unsaved work, or what it is based on. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The scene as it was last read or written, whatever has become of its file since. */
    public Scene base() {
        return base;
    }

    /** False for a new scene, whose {@link #base} is only what it started as. */
    public boolean wasOnDisk() {
        return wasOnDisk;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing content is what this saves.
    public boolean isSceneModified() {
        Scene scene = history.current().draft().scene();
        if (scene != compared) {
            equalsBase = LongWork.compute(scene.props().size(), () -> scene.equals(base));
            compared = scene;
        }
        return !fileHoldsBase || !equalsBase;
    }

    /** Whether Save would write anything. */
    public boolean hasFilesToWrite() {
        return isSceneModified() || !live.linked().unsaved().isEmpty();
    }

    /** Records whether the user has typed text that is not in the scene yet. */
    public void markTypedText(boolean waiting) {
        hasTypedText = waiting;
        update();
    }

    /** Records what the scene's file now holds. */
    public void mark(Scene content) {
        base = content;
        compared = null;
        fileHoldsBase = true;
        wasOnDisk = true;
        history.endRun();
        update();
    }

    /** Records that the scene has never been saved. */
    public void markNew() {
        wasOnDisk = false;
        markStale();
    }

    /** Records that the scene's file is gone, or is no longer what the edits began from. */
    public void markStale() {
        fileHoldsBase = false;
        update();
    }

    /** Records what a linked file now holds. */
    public void mark(FilePath located, Document content) {
        mark(Map.of(located, content));
    }

    /** Records what some linked files now hold, by located path. */
    public void mark(Map<FilePath, Document> files) {
        files.forEach(live.linked()::markOnDisk);
        files.keySet().forEach(live.assets()::forget);
        live.refresh();
        update();
    }

    ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    void update() {
        modified.set(hasTypedText || hasFilesToWrite());
        listeners.forEach(Runnable::run);
    }
}
