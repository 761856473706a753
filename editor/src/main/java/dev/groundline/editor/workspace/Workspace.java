package dev.groundline.editor.workspace;

import dev.groundline.editor.document.DiskCache;
import dev.groundline.editor.document.OpenProject;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The editor's shared parts. A class that needs only a few is handed those. Use it on the JavaFX thread only. */
public final class Workspace implements OpenScenes {
    private final ObservableList<SceneDocument> documents = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable SceneDocument> active = new SimpleObjectProperty<>();
    private final CommandRegistry commands = new CommandRegistry();
    private final ToolState tools = new ToolState();
    private final Status status = new Status();
    private final Signal<ItemRef> reveals = new Signal<>();
    private final Signal<String> panelRequests = new Signal<>();
    private final Signal<Playthrough> replayRequests = new Signal<>();
    private final Signal<FilePath> openRequests = new Signal<>();
    private final Signal<Set<FilePath>> diskChanges = new Signal<>();
    private final Notices notices = new Notices();
    private final DiskCache diskCache = new DiskCache();
    private final Settings settings;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final MaskFiles masks;
    private final OpenProject project;

    public Workspace(Settings settings, Dialogs dialogs) {
        this.settings = settings;
        this.dialogs = dialogs;
        this.jobs = new Jobs(dialogs);
        masks = new MaskFiles(this, dialogs);
        project = new OpenProject(documents, diskCache, settings.text("known-scenes", ""));
        onEachDocument(project::remember, closed -> {});
        onEachDocument(new LinkedUndo(documents)::follow, notices::withdrawAll);
        active.addListener((property, before, after) -> {
            tools.previewing().set(false);
            if (before != null) {
                before.cancel();
            }
        });
    }

    @Override
    public ObservableList<SceneDocument> documents() {
        return documents;
    }

    @Override
    public ObjectProperty<@Nullable SceneDocument> activeProperty() {
        return active;
    }

    /** Adds a scene and brings it to the front. */
    public void add(SceneDocument document) {
        documents.add(document);
        active.set(document);
    }

    public CommandRegistry commands() {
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

    public MaskFiles masks() {
        return masks;
    }

    public Jobs jobs() {
        return jobs;
    }

    /** Asks the canvas to bring an item of the active scene into view. */
    public Signal<ItemRef> reveals() {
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

    /** Asks the preview to play a playthrough whose paths are located. */
    public Signal<Playthrough> replayRequests() {
        return replayRequests;
    }

    /** Tells which located files, of those that open scenes use, have changed on disk. */
    public Signal<Set<FilePath>> diskChanges() {
        return diskChanges;
    }
}
