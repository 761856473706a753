package dev.groundline.editor.io;

import dev.groundline.art.Sprites;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.PlaneArt;
import dev.groundline.editor.document.edit.PlaneOrder;
import dev.groundline.editor.document.edit.PlaneStack;
import dev.groundline.editor.io.repair.ConflictResolver;
import dev.groundline.editor.io.repair.RepairFlow;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Jobs;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Opens scenes and starts new ones. */
public final class SceneOpener {
    private final Workspace workspace;
    private final DiskWorker disk;
    private final RecentFiles recent;

    SceneOpener(Workspace workspace, DiskWorker disk, RecentFiles recent) {
        this.workspace = workspace;
        this.disk = disk;
        this.recent = recent;
    }

    /** Opens a located scene or game, or starts a scene over a picture. A scene that is open comes to the front. */
    public void open(FilePath file) {
        openThen(file, document -> {});
    }

    /** Opens several located files. Pictures that are the layers of one landscape start one scene together. */
    public void openAll(List<FilePath> files) {
        if (files.size() < 2 || !files.stream().allMatch(FileType.IMAGE::matches)) {
            files.forEach(this::open);
            return;
        }
        FilePath name = nameBeside(new FilePath("landscape").from(files.get(0)));
        Jobs.Work<Runnable> work = progress -> {
            List<PlaneArt> pictures =
                    PlaneOrder.of(PlaneArt.read(files, new Sprites(FileSource.DISK, new ImageFiles())));
            if (pictures.stream().allMatch(PlaneArt::isOpaque)) {
                return () -> files.forEach(this::open);
            }
            LoadedScene loaded = LoadedScene.unsaved(name, PlaneStack.add(NewScenes.empty(), name, pictures));
            return () -> show(loaded);
        };
        workspace.jobs().start("Opening " + files.size() + " pictures", work, Runnable::run);
    }

    /** Opens a file whose loading is done by {@code work}. */
    public void open(FilePath file, Jobs.Work<LoadedScene> work) {
        load(file, work, document -> {});
    }

    private void openThen(FilePath file, Consumer<SceneDocument> then) {
        Set<FilePath> taken =
                workspace.documents().stream().map(SceneDocument::file).collect(Collectors.toSet());
        find(file)
                .ifPresentOrElse(
                        workspace.activeProperty()::set,
                        () -> load(file, progress -> LoadedScene.from(file, taken), then));
    }

    private void load(FilePath file, Jobs.Work<LoadedScene> work, Consumer<SceneDocument> then) {
        Jobs.Work<Runnable> attempt = progress -> {
            try {
                LoadedScene loaded = work.run(progress);
                return () -> then.accept(show(loaded));
            } catch (DamagedFile damaged) {
                return () -> repair(damaged.file(), file, then);
            }
        };
        workspace.jobs().start("Opening " + file.fileName(), attempt, Runnable::run);
    }

    /** The damaged file is the one that was asked for, or that game's first scene. */
    private void repair(FilePath damaged, FilePath asked, Consumer<SceneDocument> then) {
        new RepairFlow(workspace, damaged)
                .offer(sides ->
                        openThen(asked, then.andThen(document -> ConflictResolver.start(workspace, document, sides))));
    }

    /** Gives a loaded scene a tab, unless its file has one by now. */
    public SceneDocument show(LoadedScene loaded) {
        SceneDocument document = find(loaded.document().file()).orElse(loaded.document());
        if (workspace.documents().contains(document)) {
            workspace.activeProperty().set(document);
            return document;
        }
        disk.accept(document, loaded.digest());
        if (!loaded.digest().isEmpty()) {
            recent.add(document.file());
        }
        workspace.jobs().reserveFirstFrames();
        workspace.add(document);
        return document;
    }

    /** The open scene that is this file, under whatever name. */
    public Optional<SceneDocument> find(FilePath file) {
        return workspace.documents().stream()
                .filter(document -> isSame(document.file(), file))
                .findFirst();
    }

    /** Where a file chooser should start: beside the scene in front, else beside the last one. */
    public Path nearbyFolder() {
        return workspace
                .active()
                .map(SceneDocument::file)
                .or(() -> recent.list().stream().findFirst())
                .map(file -> file.toPath().getParent())
                .orElse(Path.of("").toAbsolutePath());
    }

    /** A name for a new scene beside a file, which no scene has, on disk or open. */
    public FilePath nameBeside(FilePath source) {
        return NewScenes.nameBeside(source, name -> find(name).isPresent());
    }

    void choose(String title, FileType type) {
        workspace.dialogs().chooseFile(title, type, nearbyFolder()).ifPresent(file -> open(FilePath.of(file)));
    }

    void startEmpty() {
        FilePath suggestion = nameBeside(FilePath.of(nearbyFolder().resolve("untitled.json")));
        // The rooms of one game share a view, or else the picture would change its shape at each exit.
        Scene empty = NewScenes.empty()
                .withView(workspace
                        .active()
                        .map(SceneDocument::scene)
                        .orElse(Scene.DEFAULT)
                        .view());
        workspace
                .dialogs()
                .chooseNewFile("New Scene", FileType.SCENE, suggestion.toPath())
                .map(FilePath::of)
                .ifPresent(file -> open(file, progress -> LoadedScene.unsaved(file, empty)));
    }

    private static boolean isSame(FilePath one, FilePath other) {
        try {
            return Files.isSameFile(one.toPath(), other.toPath());
        } catch (IOException eitherIsMissing) {
            return false;
        }
    }
}
