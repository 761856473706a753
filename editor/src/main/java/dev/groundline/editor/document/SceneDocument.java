package dev.groundline.editor.document;

import dev.groundline.art.ImageSource;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * An open scene. Every change goes through {@link #apply} or through a gesture, which previews candidates and commits
 * once. It may be made on any thread, and is then used on the JavaFX thread only.
 */
public final class SceneDocument {
    private final FilePath file;
    private final History history;
    private final ViewState viewState = new ViewState();
    private final LiveWorld live;
    private final SavedState saved;
    private final ReadOnlyObjectWrapper<SceneDraft> committed;
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.NONE);
    private final ReadOnlyIntegerWrapper selectCount = new ReadOnlyIntegerWrapper();
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private Selection selectedBefore = Selection.NONE;
    private boolean inGesture;

    /** The candidate of the edit that is being tried out, while one is. */
    private @Nullable SceneDraft trial;

    /** Opens a scene that is as its located file holds it. This decodes its art, which takes a while. */
    public SceneDocument(FilePath file, Scene content, ImageSource images) {
        SceneDraft first = SceneDraft.of(content);
        this.file = file;
        history = new History(new HistoryEntry("Open", first, file, Selection.NONE));
        live = new LiveWorld(file, first, images, viewState);
        saved = new SavedState(history, live);
        committed = new ReadOnlyObjectWrapper<>(first);
    }

    /**
     * Takes over the history and the selection of the document that this is a copy of. The original's file is one of the
     * project's other files from now on, and as such takes the {@code renames}.
     */
    public void continueFrom(SceneDocument original, Set<SharedEdit> renames) {
        history.copy(original.history, file);
        linkedFiles().addMissing(original.linkedFiles(), file);
        if (!renames.isEmpty()) {
            linkedFiles()
                    .original(original.file, Scene.class)
                    .ifPresent(old -> history.replay(renames, original.file, old));
        }
        goTo(history.position());
        select(original.selection());
        viewState.copy(original.viewState);
    }

    /** The scene's located file, which a new scene has not written yet. */
    public FilePath file() {
        return file;
    }

    /** The scene as it is shown, which during a gesture is the candidate. */
    public Scene scene() {
        return live.draft().scene();
    }

    public ReadOnlyObjectProperty<Scene> sceneProperty() {
        return live.scene();
    }

    /** The current version, which holds still during a gesture. Build each candidate from it. */
    public SceneDraft committed() {
        return committed.get();
    }

    public ReadOnlyObjectProperty<SceneDraft> committedProperty() {
        return committed.getReadOnlyProperty();
    }

    /** A character, prop template or tileset as it is shown, unsaved edits included. Null where it cannot be read. */
    public <T extends Document> @Nullable T linked(FilePath located, Class<T> type) {
        return assets().documents().read(located, type).value();
    }

    /** One of the scene's props, with its template's keys filled in. */
    public Prop resolved(Prop prop) {
        PlacedProp placed = prop.use() == null ? null : world().prop(prop.id());
        return placed == null ? prop : placed.keys();
    }

    /** Its props, and its tiles as so many more: a measure of how long work on all of the scene takes. */
    public int bulk() {
        return (int) History.cost(Scene.DEFAULT, scene());
    }

    public LinkedFiles linkedFiles() {
        return live.linked();
    }

    /** Makes one undoable step. An edit that changes nothing makes none. */
    public void apply(String label, UnaryOperator<Scene> edit) {
        applyDraft(label, current -> current.withScene(edit.apply(current.scene())));
    }

    /** As {@link #apply}, for an edit to some items that reads nothing but the scene, and may so run on another thread. */
    public void applyTo(Selection items, String verb, UnaryOperator<Scene> edit) {
        Scene before = committed().scene();
        Scene after = LongWork.compute(items.size(), () -> edit.apply(before));
        apply(verb + " " + items.describe(), scene -> after);
    }

    /** Makes one undoable step that may change linked files too. It follows any long edit that is under way. */
    public void applyDraft(String label, UnaryOperator<SceneDraft> edit) {
        LongWork.inTurn(() -> {
            previewDraft(edit.apply(committed()));
            commit(label);
        });
    }

    /** As {@link #applyDraft}, for this scene's share of an edit to several. Each share has the same {@code tie}. */
    public void applyTied(String label, SceneDraft result, SharedEdit tie) {
        previewDraft(result);
        commit(label, false, tie);
    }

    /** Shows a candidate, which is not in the history until {@link #commit}. */
    public void preview(Scene candidate) {
        previewDraft(live.draft().withScene(candidate));
    }

    /** Shows a candidate for a linked file, along with any other candidate of this gesture. */
    public void previewLinked(FilePath located, Document candidate) {
        previewDraft(live.draft().withFile(located, candidate));
    }

    /** What an edit would make of the current version. Nothing is shown, and no step is made. */
    public SceneDraft tryOut(Runnable edit) {
        trial = committed();
        try {
            edit.run();
            return Objects.requireNonNull(trial);
        } finally {
            trial = null;
        }
    }

    /** An edit that reaches beyond this document must do nothing while this holds. */
    public boolean isTryingOut() {
        return trial != null;
    }

    private void previewDraft(SceneDraft candidate) {
        if (isTryingOut()) {
            trial = candidate;
            return;
        }
        boolean wasInGesture = inGesture;
        if (!inGesture) {
            inGesture = true;
            selectedBefore = selection();
        }
        try {
            live.show(candidate);
        } catch (RuntimeException | OutOfMemoryError e) {
            inGesture = wasInGesture;
            if (!inGesture) {
                // A listener may have failed with the candidate already on show, and Save writes what is shown.
                live.show(committed());
            }
            throw e;
        }
    }

    public boolean isInGesture() {
        return inGesture;
    }

    /** Ends a gesture as one undoable step, with a label such as "Move oak". */
    public void commit(String label) {
        commit(label, false, null);
    }

    /** As {@link #commit}, but joins the last step where that was the same and moments ago, as in a run of nudges. */
    public void commitMerging(String label) {
        commit(label, true, null);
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
            selectWithinScene(before);
            // A level is selected by being looked at, and what was undone lies on it.
            selection().single().filter(ref -> ref.kind() == ItemKind.LEVEL).ifPresent(level -> viewState
                    .levelProperty()
                    .set(level.id()));
        }
    }

    public void redo() {
        if (history.canRedo()) {
            goTo(history.position() + 1);
        }
    }

    /** Makes the version at an index of the history current. */
    public void goTo(int index) {
        // The world goes first, since it may run out of memory.
        live.show(history.versionAt(index, file).draft());
        history.moveTo(index);
        settle();
    }

    /** Whether the scene or a linked file differs from what is on disk, or typed text is waiting. */
    public ReadOnlyBooleanProperty modifiedProperty() {
        return saved.modifiedProperty();
    }

    public boolean isModified() {
        return modifiedProperty().get();
    }

    public SavedState saved() {
        return saved;
    }

    public LiveWorld live() {
        return live;
    }

    public Assets assets() {
        return live.assets();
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

    public Selection selection() {
        return selection.get();
    }

    public ReadOnlyObjectProperty<Selection> selectionProperty() {
        return selection.getReadOnlyProperty();
    }

    /** Counts the calls of {@link #select}, even those that choose what was selected already. */
    public ReadOnlyIntegerProperty selectCountProperty() {
        return selectCount.getReadOnlyProperty();
    }

    public void select(Selection chosen) {
        selection.set(chosen);
        selectCount.set(selectCount.get() + 1);
    }

    public void select(ItemRef... refs) {
        select(Selection.of(refs));
    }

    /** The selection, less what is locked. */
    public Selection unlockedSelection() {
        return Selection.of(selection().refs().stream()
                .filter(ref -> !viewState.isLocked(ref))
                .toList());
    }

    public ViewState viewState() {
        return viewState;
    }

    /** The index of the level in view. */
    public int level() {
        return scene().levelIndex(viewState.levelProperty().get());
    }

    /** Adds an item and selects it. */
    public <T extends Record & Identified> void add(T item) {
        apply("Add " + item.id(), scene -> Edits.add(scene, item));
        select(ItemRef.of(item));
    }

    /** The {@code level} key for something new on the level in view: null where that is the default one. */
    public @Nullable String levelKey() {
        return level() == scene().levelIndex(null)
                ? null
                : viewState.levelProperty().get();
    }

    /** What the checks last found, a moment behind the scene. */
    public ObjectProperty<List<Problem>> problemsProperty() {
        return problems;
    }

    private void commit(String label, boolean merging, @Nullable SharedEdit tie) {
        if (isTryingOut()) {
            return;
        }
        if (inGesture && !live.draft().equals(committed())) {
            viewState.unmarkAdded(committed().scene(), scene());
            history.add(
                    new HistoryEntry(
                            label,
                            live.draft(),
                            file,
                            selectedBefore,
                            tie,
                            history.current().origin()),
                    merging);
        }
        settle();
    }

    private void selectWithinScene(Selection wanted) {
        selection.set(LongWork.compute(wanted.size(), () -> wanted.within(world())));
    }

    /** Shows the history's current version. Even if a listener runs out of memory, it is then the one to edit and back up. */
    void settle() {
        inGesture = false;
        try {
            live.show(history.current().draft());
            viewState.keepWithin(scene());
            selectWithinScene(selection());
        } finally {
            try {
                committed.set(history.current().draft());
            } finally {
                saved.update();
            }
        }
    }
}
