package dev.groundline.editor.panels;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.form.ImmutableEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.TileEdits;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.ToolState;
import dev.groundline.format.FileKind;
import dev.groundline.format.Pointers;
import dev.groundline.references.References;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.TilesetSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A scene's tileset, whether it is written in the scene or kept in a file that scenes share. */
public record TilesModel(Project project, SceneDocument document) {
    private static final Set<String> PAINTING_TOOLS = Set.of("brush", "rectangle", "fill");

    /** One kind, with its picture located. */
    record Swatch(String name, TileKind kind) {}

    /** A picture, and the size of cell to start cutting it at. */
    private record SheetToCut(Frame frame, Size cell) {}

    /** The located file that holds the kinds. */
    FilePath file() {
        return document.scene().tileset() instanceof TilesetSource.Shared shared
                ? shared.file().from(document.file())
                : document.file();
    }

    boolean isShared() {
        return document.scene().tileset() instanceof TilesetSource.Shared;
    }

    /** Null where the scene has none, or its file cannot be read. */
    @Nullable
    Tileset tileset() {
        return isShared()
                ? FileEdits.shown(document, file(), Tileset.class)
                : (Tileset) document.scene().tileset();
    }

    List<Swatch> swatches() {
        Tileset tileset = tileset();
        return tileset == null
                ? List.of()
                : tileset.kinds().entrySet().stream()
                        .map(entry -> new Swatch(
                                entry.getKey(),
                                entry.getValue()
                                        .withPicture(entry.getValue().picture().from(file()))))
                        .toList();
    }

    /** Makes a kind the one that is painted, and shows its keys. */
    void choose(String name) {
        ToolState tools = project.workspace().tools();
        tools.tileKind().set(name);
        if (!PAINTING_TOOLS.contains(tools.active().get())) {
            project.workspace().commands().run("tool.brush");
        }
        inspect(Pointers.child("/kinds", name));
    }

    /** Shows a part of the tileset in the inspector. */
    void inspect(String pointer) {
        project.inspect(
                isShared()
                        ? new InspectedParts(file(), Tileset.class, List.of(pointer))
                        : new InspectedParts(file(), Scene.class, List.of("/tileset" + pointer)));
    }

    void addColor() {
        grow("Add tile colour", TileEdits::addColor);
    }

    /** Reads a located picture, and asks how to cut it into kinds. */
    public void addSheet(FilePath image) {
        Sprites sprites = document.assets().sprites();
        Size usual = Objects.requireNonNullElse(tileset(), Tileset.DEFAULT).size();
        boolean first = swatches().isEmpty();
        project.workspace()
                .jobs()
                .start(
                        "Reading " + image.fileName(),
                        progress -> {
                            Frame frame = sprites.get(Picture.DEFAULT.withImage(image))
                                    .orThrow()
                                    .frames()
                                    .get(0);
                            return new SheetToCut(frame, first ? TileSizeGuess.cellOf(frame, usual) : usual);
                        },
                        sheet -> CutDialog.ask(
                                image.fileName(),
                                sheet.frame(),
                                sheet.cell(),
                                cut -> grow(
                                        "Add tiles from " + image.fileName(),
                                        kinds -> TileEdits.addSheet(
                                                kinds, image.relativeTo(file()), sheet.frame(), cut))));
    }

    void toggleWalk(Swatch swatch) {
        edit(
                "Change walkable",
                kinds -> kinds.withKinds(ImmutableEdits.put(
                        kinds.kinds(),
                        swatch.name(),
                        Objects.requireNonNull(kinds.kinds().get(swatch.name()))
                                .withWalk(!swatch.kind().walk()))),
                scene -> scene);
    }

    /** Removes a kind, and erases it from this scene's rows. */
    void remove(String name) {
        edit(
                "Remove tile " + name,
                kinds -> kinds.withKinds(ImmutableEdits.put(kinds.kinds(), name, null)),
                scene -> TileEdits.respell(scene, name, " "));
        project.workspace().tools().tileKind().set("");
        project.inspectedProperty().set(null);
    }

    /** Only a kind that is written in the scene can be renamed, since other scenes spell their rows with the rest. */
    void rename(String name) {
        NamePrompt.text(
                project.workspace().dialogs(),
                "Rename Tile",
                "The character that stands for it in the file",
                name,
                to -> {
                    if (to.codePoints().count() != 1
                            || swatches().stream()
                                    .anyMatch(other -> other.name().equals(to))) {
                        throw new InvalidInputException("Give one character that no tile has.");
                    }
                    edit(
                            "Rename tile " + name,
                            kinds -> kinds.withKinds(ImmutableEdits.renamed(kinds.kinds(), name, to)),
                            scene -> TileEdits.respell(scene, name, to));
                    choose(to);
                });
    }

    /** Moves the scene's own kinds to a file, which is written when the scene is saved. */
    void share() {
        Tileset tileset = Objects.requireNonNull(tileset());
        Path suggestion = new FilePath(IdAllocator.stemOf(document.file()) + FileKind.TILESET.ending())
                .from(document.file())
                .toPath();
        project.workspace()
                .dialogs()
                .chooseNewFile("Share the Tileset", FileType.TILESET, suggestion)
                .map(FilePath::of)
                .ifPresent(target -> document.applyDraft("Share tileset", draft -> using(draft, target)
                        .withFile(target, References.rebase(tileset, file(), target))));
    }

    /** Takes the kinds from a located tileset file. */
    public void use(FilePath shared) {
        document.applyDraft("Use " + shared.fileName(), draft -> using(draft, shared));
    }

    private SceneDraft using(SceneDraft draft, FilePath shared) {
        return draft.withScene(draft.scene().withTileset(new TilesetSource.Shared(shared.relativeTo(document.file()))));
    }

    /** Adds kinds, and takes up the first that is new. */
    private void grow(String label, UnaryOperator<Tileset> change) {
        int before = swatches().size();
        edit(label, change, scene -> scene);
        project.workspace().panelRequests().send("tiles");
        swatches().stream().skip(before).findFirst().ifPresent(first -> choose(first.name()));
    }

    private void edit(String label, UnaryOperator<Tileset> change, UnaryOperator<Scene> rows) {
        Tileset tileset = tileset();
        if (isShared() && tileset == null) {
            project.open(file());
            return;
        }
        Tileset changed = change.apply(Objects.requireNonNullElse(tileset, Tileset.DEFAULT));
        document.applyDraft(
                label,
                draft -> isShared()
                        ? draft.withScene(rows.apply(draft.scene())).withFile(file(), changed)
                        : draft.withScene(rows.apply(draft.scene()).withTileset(changed)));
    }
}
