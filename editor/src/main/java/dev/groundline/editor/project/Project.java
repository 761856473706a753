package dev.groundline.editor.project;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.io.repair.RepairFlow;
import dev.groundline.editor.workspace.Signal;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Documents;
import dev.groundline.format.FileKind;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Story;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What the panels share, beyond the workspace. It follows the scene in front. */
public final class Project {
    private final Workspace workspace;
    private final Thumbnails thumbnails = new Thumbnails();
    private final ReadOnlyObjectWrapper<List<Asset>> assets = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Story> story = new ReadOnlyObjectWrapper<>(Story.NONE);
    private final ObjectProperty<@Nullable InspectedParts> inspected = new SimpleObjectProperty<>();
    private final Signal<FilePath> characterRequests = new Signal<>();

    private boolean scanning;
    private boolean stale;

    private record Findings(List<Asset> assets, Story story) {}

    public Project(Workspace workspace) {
        this.workspace = workspace;
        workspace.activeProperty().subscribe(document -> {
            inspected.set(null);
            story.set(Story.NONE);
            rescan();
        });
        workspace.ofActive(SceneDocument::selectionProperty).addListener((property, was, now) -> inspected.set(null));
        workspace.ofActive(SceneDocument::selectCountProperty).addListener((property, was, now) -> inspected.set(null));
        workspace.ofActive(SceneDocument::committedProperty).addListener((property, was, now) -> {
            if (was != null && now != null && mayJoinOtherFiles(was, now)) {
                rescan();
            }
        });
        workspace.diskChanges().listen(files -> rescan());
    }

    public Workspace workspace() {
        return workspace;
    }

    public Thumbnails thumbnails() {
        return thumbnails;
    }

    public RenameFlow renaming() {
        return new RenameFlow(workspace.project(), workspace.dialogs(), workspace.status(), workspace.notices());
    }

    /** The files round the scene, by type and then by path. */
    public ReadOnlyObjectProperty<List<Asset>> assetsProperty() {
        return assets.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Story> storyProperty() {
        return story.getReadOnlyProperty();
    }

    public List<FlagUse> flags(SceneDocument document) {
        return FlagUse.all(document.scene(), story.get()).stream()
                .filter(use -> Ticked.isFlag(use.name()))
                .toList();
    }

    /** What the inspector shows in place of the selection, until something is selected, even the same thing again. */
    public ObjectProperty<@Nullable InspectedParts> inspectedProperty() {
        return inspected;
    }

    /** Asks the character panel to show a located character. */
    public Signal<FilePath> characterRequests() {
        return characterRequests;
    }

    /** Shows a located file in whichever part of the editor edits its kind. */
    public void open(FilePath file) {
        FileKind kind = FileKind.readAs(file);
        if (kind == FileKind.SCENE) {
            workspace.openRequests().send(file);
        } else if (Files.exists(file.toPath())
                && workspace.diskCache().read(file).isEmpty()) {
            workspace.active().ifPresent(new RepairFlow(workspace, file)::offerFor);
        } else if (kind == FileKind.CHARACTER) {
            workspace.panelRequests().send("character");
            characterRequests.send(file);
        } else {
            inspect(InspectedParts.whole(file, kind.type()));
        }
    }

    public void inspect(InspectedParts parts) {
        inspected.set(parts);
        workspace.panelRequests().send("inspector");
    }

    /** Lists another folder from now on, for every scene in this one's folder. */
    public void addFolder(SceneDocument document, Path folder) {
        folders(document).set(folders(document).get() + FilePath.of(folder) + "\n");
        rescan();
    }

    /** Looks at the disk again, in the background. */
    public void rescan() {
        SceneDocument document = workspace.active().orElse(null);
        stale = scanning;
        if (document == null) {
            assets.set(List.of());
        } else if (!scanning) {
            scanning = true;
            Scene scene = document.committed().scene();
            List<FilePath> extra = Stream.concat(
                            folders(document).get().lines().map(FilePath::new),
                            document.linkedFiles().unsaved().keySet().stream())
                    .toList();
            ProjectFiles files = workspace.project().glanceAround(document);
            Documents documents = new Documents(document.linkedFiles());
            workspace
                    .jobs()
                    .quietly(
                            () -> new Findings(
                                    AssetScan.of(document.file(), scene, extra, documents), Story.around(files)),
                            findings -> take(document, findings),
                            () -> scanning = false);
        }
    }

    private void take(SceneDocument document, Findings findings) {
        scanning = false;
        if (workspace.active().equals(Optional.of(document))) {
            Set<Asset> current = new HashSet<>(findings.assets());
            assets.get().stream().filter(old -> !current.contains(old)).forEach(old -> thumbnails.forget(old.file()));
            assets.set(findings.assets());
            story.set(findings.story());
        }
        if (stale) {
            rescan();
        }
    }

    private StringProperty folders(SceneDocument document) {
        return workspace.settings().text("assets.folders." + new FilePath(".").from(document.file()), "");
    }

    private static boolean mayJoinOtherFiles(SceneDraft was, SceneDraft now) {
        return !was.files().equals(now.files()) || !exits(was.scene()).equals(exits(now.scene()));
    }

    private static List<Effect.GoTo> exits(Scene scene) {
        return scene.effects(Effect.GoTo.class);
    }
}
