package dev.groundline.editor.workspace;

import dev.groundline.editor.command.Commands;
import dev.groundline.editor.document.DiskCache;
import dev.groundline.editor.document.OpenProject;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Ref;
import dev.groundline.scene.FilePath;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The one object that the window, the canvas and the panels are each given. Use it on the JavaFX thread only. */
public final class Workspace {
    private final ObservableList<SceneDocument> documents = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable SceneDocument> active = new SimpleObjectProperty<>();
    private final Commands commands = new Commands();
    private final ToolState tools = new ToolState();
    private final Status status = new Status();
    private final Signal<Ref> reveals = new Signal<>();
    private final Signal<String> panelRequests = new Signal<>();
    private final Signal<FilePath> openRequests = new Signal<>();
    private final Signal<Set<FilePath>> diskChanges = new Signal<>();
    private final Notices notices = new Notices();
    private final DiskCache diskCache = new DiskCache();
    private final Settings settings;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final OpenProject project;

    public Workspace(Settings settings, Dialogs dialogs) {
        this.settings = settings;
        this.dialogs = dialogs;
        this.jobs = new Jobs(dialogs);
        project = new OpenProject(documents, diskCache, settings.text("known-scenes", ""));
        onEachDocument(project::remember, closed -> {});
        onEachDocument(new TiedSteps(documents)::follow, notices::withdrawAll);
        active.addListener((property, before, after) -> {
            tools.previewing().set(false);
            if (before != null) {
                before.cancel();
            }
        });
    }

    /** The open scenes, in the order of their tabs. */
    public ObservableList<SceneDocument> documents() {
        return documents;
    }

    /** The scene in front, or null while the welcome page shows. */
    public ObjectProperty<@Nullable SceneDocument> activeProperty() {
        return active;
    }

    public Optional<SceneDocument> active() {
        return Optional.ofNullable(active.get());
    }

    /** A property of whichever scene is in front, such as {@code ofActive(SceneDocument::selectionProperty)}. */
    public <T> ObservableValue<T> ofActive(Function<SceneDocument, ObservableValue<T>> property) {
        return active.flatMap(property);
    }

    /** Whether a scene is open: the usual condition of a command. */
    public ObservableValue<Boolean> hasDocument() {
        return active.isNotNull();
    }

    public ObservableValue<Boolean> hasSelection() {
        return ofActive(SceneDocument::selectionProperty)
                .map(selection -> !selection.isEmpty())
                .orElse(false);
    }

    /** A command's action that needs the scene in front. */
    public Runnable onActive(Consumer<SceneDocument> action) {
        return () -> active().ifPresent(action);
    }

    /** Adds a scene and brings it to the front. */
    public void add(SceneDocument document) {
        documents.add(document);
        active.set(document);
    }

    /** Tells of each scene as it is opened and as it is closed. */
    public void onEachDocument(Consumer<SceneDocument> opened, Consumer<SceneDocument> closed) {
        documents.addListener((ListChangeListener<SceneDocument>) change -> {
            while (change.next()) {
                change.getRemoved().forEach(closed);
                change.getAddedSubList().forEach(opened);
            }
        });
    }

    public Commands commands() {
        return commands;
    }

    public ToolState tools() {
        return tools;
    }

    public Status status() {
        return status;
    }

    public Notices notices() {
        return notices;
    }

    public DiskCache diskCache() {
        return diskCache;
    }

    public OpenProject project() {
        return project;
    }

    public Settings settings() {
        return settings;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** Asks the canvas to bring an item of the active scene into view. */
    public Signal<Ref> reveals() {
        return reveals;
    }

    /** Asks the window to show the panel with this id. */
    public Signal<String> panelRequests() {
        return panelRequests;
    }

    /** Asks for a located scene to be opened, or for a new one over a located picture. */
    public Signal<FilePath> openRequests() {
        return openRequests;
    }

    /** Tells which located files, of those that open scenes use, have changed on disk. */
    public Signal<Set<FilePath>> diskChanges() {
        return diskChanges;
    }
}
