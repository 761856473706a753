package dev.groundline.editor.document;

import dev.groundline.art.ImageSource;
import dev.groundline.editor.edit.Ref;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/**
 * An open scene. Every change goes through {@link #apply} or through a gesture, which previews candidates and commits
 * once. It may be made on any thread, and is then used on the JavaFX thread only.
 */
public final class SceneDocument {
    private final FilePath file;

    private final History history;
    private final LiveWorld live;
    private final ReadOnlyObjectWrapper<Scene> scene;
    private final ReadOnlyObjectWrapper<Draft> committed;
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.NONE);
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private final StringProperty level = new SimpleStringProperty();
    private final Marks hidden = new Marks();
    private final Marks locked = new Marks();
    private final Marks flags = new Marks();
    private Draft draft;
    private Selection selectedBefore = Selection.NONE;
    private boolean inGesture;
    private @Nullable Scene saved;
    private Scene base;

    /** Opens a scene that is as its located file holds it. This decodes its art, which takes a while. */
    public SceneDocument(FilePath file, Scene content, ImageSource images) {
        this.file = file;

        draft = Draft.of(content);
        saved = content;
        base = content;
        history = new History(new Version("Open", draft, file, Selection.NONE));
        live = new LiveWorld(file, content, images);
        scene = new ReadOnlyObjectWrapper<>(content);
        committed = new ReadOnlyObjectWrapper<>(draft);
        level.set(content.allLevels().get(world().viewLevel()).id());
        level.addListener((property, before, after) -> show(draft));
        hidden.property().addListener((property, before, after) -> live.publish(false));
        flags.property().addListener((property, before, after) -> {
            world().flags().replaceWith(after);
            live.publish(false);
        });
    }

    /** Takes over the history and the selection of the document that this is a copy of. */
    public void continueFrom(SceneDocument original) {
        history.copy(original.history);
        linkedFiles().addMissing(original.linkedFiles());
        goTo(history.position());
        select(original.selection());
        level.set(original.level.get());
        hidden.set(original.hidden.get());
        locked.set(original.locked.get());
        flags.set(original.flags.get());
    }

    /** The scene's located file, which a new scene has not written yet. */
    public FilePath file() {
        return file;
    }

    /** The scene as it is shown, which during a gesture is the candidate. */
    public Scene scene() {
        return draft.scene();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return scene.getReadOnlyProperty();
    }

    /** The current version, which holds still during a gesture. Build each candidate from it. */
    public Draft committed() {
        return committed.get();
    }

    public ReadOnlyObjectProperty<Draft> committedProperty() {
        return committed.getReadOnlyProperty();
    }

    /** A character, prop template or tileset as it is shown, unsaved edits included. Null where it cannot be read. */
    public <T extends Document> @Nullable T linked(FilePath located, Class<T> type) {
        return assets().documents().read(located, type).value();
    }

    public LinkedFiles linkedFiles() {
        return live.linked();
    }

    /** Makes one undoable step. An edit that changes nothing makes none. */
    public void apply(String label, UnaryOperator<Scene> edit) {
        applyDraft(label, current -> current.withScene(edit.apply(current.scene())));
    }

    /** Makes one undoable step that may change linked files too. */
    public void applyDraft(String label, UnaryOperator<Draft> edit) {
        previewDraft(edit.apply(committed()));
        commit(label);
    }

    /** Shows a candidate, which is not in the history until {@link #commit}. */
    public void preview(Scene candidate) {
        previewDraft(draft.withScene(candidate));
    }

    /** Shows a candidate for a linked file, along with any other candidate of this gesture. */
    public void previewLinked(FilePath located, Document candidate) {
        previewDraft(draft.withFile(located, candidate));
    }

    public void previewDraft(Draft candidate) {
        if (!inGesture) {
            inGesture = true;
            selectedBefore = selection();
        }
        show(candidate);
    }

    public boolean isInGesture() {
        return inGesture;
    }

    /** Ends a gesture as one undoable step, with a label such as "Move oak". */
    public void commit(String label) {
        commit(label, false);
    }

    /** As {@link #commit}, but joins the last step where that was the same and moments ago, as in a run of nudges. */
    public void commitMerging(String label) {
        commit(label, true);
    }

    /** Drops a gesture's candidate. */
    public void cancel() {
        if (inGesture) {
            settle();
        }
    }

    public History history() {
        return history;
    }

    /** Takes back the last step, or else the gesture that is under way. */
    public void undo() {
        if (inGesture) {
            cancel();
        } else if (history.canUndo()) {
            Selection before = history.current().selectedBefore();
            goTo(history.position() - 1);
            select(before.within(scene()));
        }
    }

    public void redo() {
        if (history.canRedo()) {
            goTo(history.position() + 1);
        }
    }

    /** Makes the version at an index of the history current. */
    public void goTo(int index) {
        history.moveTo(index, file);
        settle();
    }

    /** Whether the scene or a linked file differs from what is on disk. */
    public ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    public boolean isModified() {
        return modified.get();
    }

    public boolean isSceneModified() {
        return !committed().scene().equals(saved);
    }

    /** The scene as it was last read or written, whatever has become of its file since. */
    public Scene base() {
        return base;
    }

    /** Records what the scene's file now holds: null where it is gone, or is not what the edits began from. */
    public void markOnDisk(@Nullable Scene content) {
        saved = content;
        base = content == null ? base : content;
        history.endRun();
        updateModified();
    }

    /** Records what a linked file now holds. */
    public void markOnDisk(FilePath located, Document content) {
        linkedFiles().markOnDisk(located, content);
        assets().forget(located);
        show(draft);
        updateModified();
    }

    public Assets assets() {
        return live.assets();
    }

    /** What each file that the assets have read looked like on disk at the time. */
    public FileStamps stamps() {
        return live.stamps();
    }

    public ArtSource art() {
        return live.art();
    }

    /** The paused world, which always shows {@link #scene}. */
    public World world() {
        return live.world();
    }

    /** Counts every change that may alter the picture: edits, reloads, flags, the level and what is hidden. */
    public ReadOnlyIntegerProperty revisionProperty() {
        return live.revision();
    }

    /** Counts changes to art and linked files, on disk or by an edit. */
    public ReadOnlyIntegerProperty assetRevisionProperty() {
        return live.assetRevision();
    }

    /** Shows these located files as they now are. */
    public void reloadAssets(Collection<FilePath> changed) {
        changed.forEach(assets()::forget);
        world().reloadAssets();
        live.publish(true);
    }

    public Selection selection() {
        return selection.get();
    }

    public ReadOnlyObjectProperty<Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    public void select(Selection chosen) {
        selection.set(chosen);
    }

    public void select(Ref... refs) {
        select(Selection.of(refs));
    }

    /** The selection, less what is locked. */
    public Selection unlockedSelection() {
        return Selection.of(selection().refs().stream()
                .filter(ref -> !locked.contains(ref.id()))
                .toList());
    }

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

    /** The {@code level} key for something new on the active level: null where that is the default one. */
    public @Nullable String levelKey() {
        return scene().levelIndex(level.get()) == scene().levelIndex(null) ? null : level.get();
    }

    /** What the checks last found, a moment behind the scene. */
    public ObjectProperty<List<Problem>> problemsProperty() {
        return problems;
    }

    private void commit(String label, boolean merging) {
        if (inGesture && !draft.equals(committed())) {
            history.add(new Version(label, draft, file, selectedBefore), merging);
        }
        settle();
    }

    private void settle() {
        inGesture = false;
        show(history.current().draft());
        if (scene().findLevel(level.get()) < 0) {
            level.set(scene().allLevels().get(scene().levelIndex(null)).id());
        }
        select(selection().within(scene()));
        committed.set(draft);
        updateModified();
    }

    private void show(Draft next) {
        draft = next;
        boolean assetsChanged = live.show(next);
        world().lookAt(scene().levelIndex(level.get()));
        scene.set(next.scene());
        live.publish(assetsChanged);
    }

    private void updateModified() {
        modified.set(isSceneModified() || !linkedFiles().unsaved().isEmpty());
    }
}
