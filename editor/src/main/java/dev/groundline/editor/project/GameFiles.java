package dev.groundline.editor.project;

import dev.groundline.editor.controls.form.ImmutableEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.FileKind;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.InventoryItem;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The game file of an open scene's story. */
public record GameFiles(Project project, SceneDocument document) {
    /** Located. It may not have been saved yet. */
    public Optional<FilePath> find() {
        return Stream.concat(
                        project.storyProperty().get().files().keySet().stream(),
                        document.linkedFiles().unsaved().keySet().stream())
                .filter(FileType.GAME::matches)
                .filter(file -> FileEdits.shown(document, file, GameSpec.class) != null)
                .min(Comparator.comparing(FilePath::value));
    }

    public List<InventoryItem> items() {
        return find().map(file -> FileEdits.shown(document, file, GameSpec.class))
                .map(GameSpec::items)
                .orElse(List.of());
    }

    /** Where a new one would go: beside the scene, under a name that no file has. */
    public FilePath suggestion() {
        String stem = IdAllocator.stemOf(document.file());
        return Stream.iterate(1, number -> number + 1)
                .map(number -> new FilePath(stem + (number == 1 ? "" : "-" + number) + FileKind.GAME.ending())
                        .from(document.file()))
                .filter(file -> !Files.exists(file.toPath()))
                .findFirst()
                .orElseThrow();
    }

    /** A game that starts at this scene, for the located file. */
    public GameSpec fresh(FilePath file) {
        return GameSpec.DEFAULT.withScene(document.file().relativeTo(file));
    }

    /** Begins a step that adds an item whose paths are located, in a new game file if the story has none. */
    public void previewItem(InventoryItem item) {
        Optional<FilePath> found = find();
        FilePath file = found.orElseGet(this::suggestion);
        GameSpec game = found.map(same -> FileEdits.shown(document, file, GameSpec.class))
                .orElse(fresh(file));
        document.previewLinked(
                file,
                game.withItems(ImmutableEdits.plus(
                        game.items(), References.rewritePaths(item, path -> path.relativeTo(file)))));
    }
}
