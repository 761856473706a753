package dev.groundline.editor.project;

import dev.groundline.editor.controls.form.ImmutableEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.format.FileKind;
import dev.groundline.project.ProjectGraph;
import dev.groundline.references.FreeNames;
import dev.groundline.references.References;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.rename.Story;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.InventoryItem;
import dev.groundline.scene.Scene;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game file of an open scene's story. */
public record GameFiles(Project project, SceneDocument document) {
    /**
     * A story's game file, which may not have been saved yet.
     *
     * @param file located
     * @param leadsHere whether a player of it can come to the scene, which may so far have only a way out
     */
    public record LocatedGame(FilePath file, GameSpec spec, boolean leadsHere) {}

    /** That of the scene which a project is seen from. This reads the project's files. */
    public static Optional<LocatedGame> of(ProjectFiles files) {
        return among(Story.around(files).files(), files.home(), (Scene)
                        files.read(files.home()).orElseThrow())
                .or(() -> onlyBeside(files.home(), files.all(List.of()).keySet().stream(), file ->
                        (GameSpec) files.read(file).orElse(null)));
    }

    /** Where a player starts who is to come to the project's scene: at its game file, or else at the scene itself. */
    public static FilePath startOf(ProjectFiles files) {
        return of(files).filter(LocatedGame::leadsHere).map(LocatedGame::file).orElse(files.home());
    }

    /** As {@link #of}, from the story as it was last read, with this scene's edits. */
    public Optional<LocatedGame> find() {
        Map<FilePath, Document> story =
                new HashMap<>(project.storyProperty().get().files());
        story.putAll(document.linkedFiles().unsaved());
        List.copyOf(story.keySet()).stream()
                .filter(FileKind.GAME::names)
                .forEach(file -> story.compute(file, (same, old) -> FileEdits.shown(document, file, GameSpec.class)));
        return among(story, document.file(), document.scene());
    }

    /** The game that starts at the scene, or else one that leads to it, or else any. Of equals, the first by path. */
    private static Optional<LocatedGame> among(Map<FilePath, Document> story, FilePath home, Scene scene) {
        List<FilePath> games = story.keySet().stream()
                .filter(file -> story.get(file) instanceof GameSpec)
                .toList();
        ProjectGraph exits = new ProjectGraph(
                games, file -> ProjectGraph.exitsOf(file.equals(home) ? scene : story.get(file), file));
        return games.stream()
                .map(file -> new LocatedGame(
                        file, (GameSpec) Objects.requireNonNull(story.get(file)), exits.leadsTo(file, home)))
                .min(Comparator.comparing((LocatedGame game) ->
                                !game.spec.scene().from(game.file).equals(home))
                        .thenComparing(game -> !game.leadsHere)
                        .thenComparing(game -> game.file.value()));
    }

    /** A new room has no exit yet. Its items belong to the game that it is about to join, and not to a second one. */
    private static Optional<LocatedGame> onlyBeside(
            FilePath scene, Stream<FilePath> files, Function<FilePath, @Nullable GameSpec> reader) {
        List<FilePath> games = files.filter(file -> FileKind.GAME.names(file)
                        && new FilePath(file.fileName()).from(scene).equals(file))
                .toList();
        return games.size() == 1
                ? Optional.ofNullable(reader.apply(games.get(0)))
                        .map(spec -> new LocatedGame(games.get(0), spec, false))
                : Optional.empty();
    }

    /** The game that holds the scene's items. */
    private Optional<LocatedGame> ofItems() {
        return find().or(() -> onlyBeside(
                document.file(),
                project.assetsProperty().get().stream().map(Asset::file),
                file -> FileEdits.shown(document, file, GameSpec.class)));
    }

    public List<InventoryItem> items() {
        return ofItems().map(game -> game.spec.items()).orElse(List.of());
    }

    /** Where a new one would go: beside the scene, under a name that no file has. */
    public FilePath suggestion() {
        return FreeNames.beside(document.file(), IdAllocator.stemOf(document.file()), FileKind.GAME.ending());
    }

    /** A game that starts at this scene, for the located file. No other game shares its saves, whatever its title. */
    public GameSpec fresh(FilePath file) {
        String saves =
                "%s-%08x".formatted(file.stem(), ThreadLocalRandom.current().nextInt());
        return GameSpec.DEFAULT.withSaves(saves).withScene(document.file().relativeTo(file));
    }

    /** Begins a step that adds an item whose paths are located, in a new game file if the story has none. */
    public void previewItem(InventoryItem item) {
        Optional<LocatedGame> found = ofItems();
        FilePath file = found.map(LocatedGame::file).orElseGet(this::suggestion);
        GameSpec game = found.map(LocatedGame::spec).orElse(fresh(file));
        document.previewLinked(
                file,
                game.withItems(ImmutableEdits.plus(
                        game.items(), References.rewritePaths(item, path -> path.relativeTo(file)))));
    }
}
