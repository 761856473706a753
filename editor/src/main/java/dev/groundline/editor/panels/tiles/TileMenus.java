package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.SheetMarks;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The menus of the Tiles panel. */
record TileMenus(TilesModel model) {
    private static final Map<Double, String> WEIGHTS =
            new TreeMap<>(Map.of(0.0, "Never", 0.05, "Rarely", 0.25, "Sometimes", 1.0, "As Usual", 4.0, "Mostly"));

    void pickSheet(Node anchor) {
        new FileChoices(model.project(), "Choose a sheet of tiles", model.file(), FileType.IMAGE)
                .open(
                        anchor,
                        List.of(new PickerOption("A tile of plain colour", model::addColor)),
                        new SheetAdder(model)::add);
    }

    /** {@code sheet} is the id of the one in view. */
    ContextMenu ofTileset(Node anchor, String sheet) {
        Tileset tileset = model.tileset();
        boolean hasSheet = tileset != null && tileset.sheet(sheet) != null;
        Menu grid = new Menu("Grid", new FontIcon(MaterialDesignG.GRID));
        for (GridShape shape : GridShape.values()) {
            grid.getItems()
                    .add(choice(
                            Words.capital(Words.word(shape)),
                            tileset != null && tileset.grid() == shape,
                            () -> model.setGrid(shape)));
        }
        Runnable use = () -> new FileChoices(model.project(), "Choose a tileset", model.file(), FileType.TILESET)
                .open(anchor, List.of(), model::use);
        return new ContextMenu(
                grid,
                enabled(
                        model.document().scene().tileset() != null,
                        Widgets.item("Tileset Settings", MaterialDesignC.COG_OUTLINE, () -> inspect(""))),
                new SeparatorMenuItem(),
                enabled(
                        hasSheet,
                        Widgets.item("Sheet Settings", MaterialDesignT.TUNE, () -> inspect(model.pointerOf(sheet)))),
                enabled(
                        hasSheet,
                        Widgets.item("Remove Sheet…", MaterialDesignD.DELETE_OUTLINE, () -> model.removeSheet(sheet))),
                new SeparatorMenuItem(),
                enabled(
                        tileset != null,
                        Widgets.item("Share as a File…", MaterialDesignS.SHARE_VARIANT_OUTLINE, model::share)),
                Widgets.item("Use a Shared File…", Icons.of(FileType.TILESET), use));
    }

    /** For some tiles of one sheet, or some letters. */
    ContextMenu ofTiles(List<Cell> tiles) {
        MenuItem settings = Widgets.item("Settings", MaterialDesignT.TUNE, () -> model.inspect(tiles));
        TileSheet sheet = model.target().palette().tileset().sheet(tiles.get(0).sheet());
        if (sheet == null) {
            String letter = Cells.letterOf(tiles.get(0));
            return new ContextMenu(
                    settings,
                    enabled(
                            tiles.size() == 1 && !model.isShared(),
                            Widgets.item("Rename…", MaterialDesignP.PENCIL_OUTLINE, () -> model.rename(letter))),
                    enabled(
                            tiles.size() == 1,
                            Widgets.item("Remove", MaterialDesignD.DELETE_OUTLINE, () -> model.remove(letter))));
        }
        Menu often = new Menu("How Often", new FontIcon(MaterialDesignD.DICE_5_OUTLINE));
        WEIGHTS.forEach((weight, label) -> often.getItems()
                .add(choice(
                        label,
                        tiles.stream().allMatch(tile -> sheet.tile(tile).weight() == weight),
                        () -> model.edit(
                                "Change weight",
                                tileset ->
                                        SheetMarks.change(tileset, tiles, (cell, tile) -> tile.withWeight(weight))))));
        Runnable animate = () -> model.edit(
                "Animate " + tiles.get(0).name(),
                tileset -> SheetMarks.change(
                        tileset,
                        tiles.subList(0, 1),
                        (cell, tile) -> tile.withAnimation(
                                tiles.stream().map(Cell::name).toList())));
        return new ContextMenu(
                settings,
                often,
                enabled(
                        tiles.size() > 1,
                        Widgets.item("Animate the First with All", MaterialDesignF.FILMSTRIP, animate)));
    }

    private void inspect(String pointer) {
        model.project().inspect(model.parts(List.of(pointer)));
    }

    private static MenuItem choice(String text, boolean chosen, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(text);
        item.setSelected(chosen);
        item.setOnAction(event -> action.run());
        return item;
    }

    private static MenuItem enabled(boolean enabled, MenuItem item) {
        item.setDisable(!enabled);
        return item;
    }
}
