package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprites;
import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.references.FreeNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds a picture to a scene's tileset as a sheet, with its cut and its terrains. */
public record SheetAdder(TilesModel model) {
    /** A picture, and how to start cutting it. */
    private record SheetToCut(Frame frame, SheetCut cut, @Nullable GridShape grid) {}

    /** Reads a located picture, and asks how to cut it into tiles. */
    public void add(FilePath image) {
        Sprites sprites = model.document().assets().sprites();
        Tileset tileset = Objects.requireNonNullElse(model.tileset(), Tileset.DEFAULT);
        model.project()
                .workspace()
                .jobs()
                .start(
                        "Reading " + image.fileName(),
                        progress -> {
                            Frame frame = sprites.get(Picture.DEFAULT.withImage(image))
                                    .orThrow()
                                    .frames()
                                    .get(0);
                            SheetCut cut = TileSizeGuess.cutOf(frame, tileset);
                            return new SheetToCut(
                                    frame, cut, TileEdits.isEmpty(tileset) ? TileSizeGuess.gridOf(frame, cut) : null);
                        },
                        sheet -> CutDialog.ask(
                                image.fileName(),
                                sheet.frame(),
                                sheet.cut(),
                                sheet.grid(),
                                (cut, grid) -> findTerrains(image, sheet.frame(), cut, grid)));
    }

    /** Terrains in a usual layout are set up at once, and diamonds are lowered onto their cells. */
    private void findTerrains(FilePath image, Frame picture, SheetCut cut, @Nullable GridShape grid) {
        Tileset trial = withSheet("sheet", image, cut, grid);
        TileSheet plain = trial.sheets().get(trial.sheets().size() - 1);
        boolean diamonds = trial.grid() == GridShape.ISOMETRIC || trial.grid() == GridShape.STAGGERED;
        model.project()
                .workspace()
                .jobs()
                .start(
                        "Looking for terrains",
                        progress -> new TerrainSetup(
                                        trial,
                                        plain.withOffset(
                                                new Point(0, diamonds ? TileSizeGuess.clearRowsOf(picture, cut) : 0)),
                                        picture)
                                .withAllFound(),
                        found -> finish(image, cut, grid, found));
    }

    private Tileset withSheet(String id, FilePath image, SheetCut cut, @Nullable GridShape grid) {
        Tileset before = Objects.requireNonNullElse(model.tileset(), Tileset.DEFAULT);
        return TileEdits.addSheet(
                grid == null ? before : before.withGrid(grid), id, image.relativeTo(model.file()), cut);
    }

    private void finish(FilePath image, SheetCut cut, @Nullable GridShape grid, TileSheet found) {
        String stem = IdAllocator.stemOf(image).replaceAll("[^A-Za-z0-9_-]", "");
        String id = FreeNames.first(
                stem.isEmpty() ? "sheet" : stem,
                model.target().palette().tileset().sheets().stream()
                        .map(TileSheet::id)
                        .toList());
        Tileset after = TileEdits.changeSheet(withSheet(id, image, cut, grid), id, sheet -> found.withId(id));
        model.edit(
                "Add tiles from " + image.fileName(),
                old -> after,
                scene -> grid == null ? scene : TileEdits.placeGrid(scene, after));
        model.project().workspace().panelRequests().send("tiles");
        SheetSlots slots = SheetSlots.of(model, id);
        Cells.in(slots.all())
                .flatMap(slot -> slots.paintedIn(Cells.between(slot, slot)).values().stream())
                .findFirst()
                .map(TileStamp::of)
                .ifPresent(model::choose);
    }
}
