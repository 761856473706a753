package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Frame;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.form.ImmutableEdits;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.SceneDraft;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.project.FileEdits;
import dev.groundline.editor.project.InspectedParts;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.tools.tiles.TileTarget;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.format.FileKind;
import dev.groundline.format.Pointers;
import dev.groundline.format.Words;
import dev.groundline.references.References;
import dev.groundline.scene.Cell;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileSheet;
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
    private static final Set<String> PAINTING_TOOLS = Set.of("brush", "line", "rectangle", "fill");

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

    TileToolState state() {
        return project.workspace().tools().tiles();
    }

    TileTarget target() {
        return new TileTarget(document, state());
    }

    /** The first frame of a sheet's picture. Null for a sheet with none. */
    @Nullable
    Frame pictureOf(TileSheet sheet) {
        return sheet.picture().image() == null
                ? null
                : document.assets()
                        .sprites()
                        .get(sheet.picture().from(file()))
                        .frames()
                        .get(0);
    }

    /** Takes something up to paint with. The keys then go to the canvas. */
    void choose(TilePaint paint) {
        state().paint().set(paint);
        if (!PAINTING_TOOLS.contains(project.workspace().tools().active().get())) {
            project.workspace().commands().run("tool.brush");
        }
        project.workspace().commands().run("window.canvas");
    }

    /** Some parts of the tileset, for the inspector. */
    InspectedParts parts(List<String> pointers) {
        return isShared()
                ? new InspectedParts(file(), Tileset.class, pointers)
                : new InspectedParts(
                        file(),
                        Scene.class,
                        pointers.stream().map("/tileset"::concat).toList());
    }

    String pointerOf(String sheet) {
        return "/sheets/"
                + target().palette().tileset().sheets().stream()
                        .map(TileSheet::id)
                        .toList()
                        .indexOf(sheet);
    }

    /** Shows the keys of some tiles in the inspector. */
    void inspect(List<Cell> tiles) {
        project.inspect(parts(tiles.stream()
                .map(tile -> Cells.isLetter(tile)
                        ? Pointers.child("/kinds", Cells.letterOf(tile))
                        : pointerOf(tile.sheet()) + "/tiles/" + tile.name())
                .toList()));
    }

    void addColor() {
        edit("Add tile colour", TileEdits::addColor);
        target().palette().tileset().kinds().keySet().stream()
                .reduce((earlier, later) -> later)
                .ifPresent(this::chooseLetter);
    }

    /** Removes a sheet, and erases its tiles from this scene. */
    void removeSheet(String id) {
        String detail = "Its tiles are erased from this scene"
                + (isShared() ? ", and other scenes that use them will show errors." : ".");
        if (project.workspace()
                .dialogs()
                .ask("Remove the sheet " + Words.quote(id) + "?", detail, "Remove")
                .isPresent()) {
            edit(
                    "Remove sheet " + id,
                    tileset -> tileset.withSheets(tileset.sheets().stream()
                            .filter(sheet -> !sheet.id().equals(id))
                            .toList()),
                    scene -> TileEdits.eraseSheet(scene, id));
            project.inspectedProperty().set(null);
        }
    }

    void setGrid(GridShape shape) {
        Tileset after = TileEdits.withGrid(Objects.requireNonNullElse(tileset(), Tileset.DEFAULT), shape);
        edit("Change the grid", old -> after, scene -> TileEdits.placeGrid(scene, after));
    }

    /** Removes a kind, and erases it from this scene's rows. */
    void remove(String name) {
        edit(
                "Remove tile " + name,
                kinds -> kinds.withKinds(ImmutableEdits.put(kinds.kinds(), name, null)),
                scene -> TileEdits.respell(scene, name, " "));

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
                            || to.isBlank()
                            || target().palette().tileset().kinds().containsKey(to)) {
                        throw new InvalidInputException("Give one character that no tile has.");
                    }
                    edit(
                            "Rename tile " + name,
                            kinds -> kinds.withKinds(ImmutableEdits.renamed(kinds.kinds(), name, to)),
                            scene -> TileEdits.respell(scene, name, to));
                    chooseLetter(to);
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

    private void chooseLetter(String name) {
        choose(TileStamp.of(Objects.requireNonNull(Cells.ofLetter(name.codePointAt(0)))));
    }

    void edit(String label, UnaryOperator<Tileset> change) {
        edit(label, change, scene -> scene);
    }

    /** {@code rows} makes the matching change to the scene's cells, in the same step. */
    void edit(String label, UnaryOperator<Tileset> change, UnaryOperator<Scene> rows) {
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
