package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.editor.canvas.RectMath;
import dev.groundline.editor.controls.Colors;
import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.SheetMarks;
import dev.groundline.editor.document.tiles.TerrainEdits;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.editor.project.FrameView;
import dev.groundline.editor.project.NamePrompt;
import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.WangSet;
import dev.groundline.wang.WangLayout;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The terrains of a sheet, each as a button that takes it up, and the ways to add one. */
final class TerrainChips {
    private static final int SWATCH = 18;

    private final FlowPane root = Widgets.styled(new FlowPane(3, 3), "tiles-row");
    private final Runnable startMarking;
    private List<Object> shownFor = List.of();

    /** {@code startMarking} turns to marking corners and edges on the sheet. */
    TerrainChips(Runnable startMarking) {
        this.startMarking = startMarking;
    }

    Node root() {
        return root;
    }

    /** While {@code marking}, each shows the colour of its marks. */
    void show(TilesModel model, SheetSlots slots, TileSheet sheet, boolean marking) {
        List<TerrainPaint> terrains = TerrainPaint.allOf(sheet);
        List<Object> wanted = List.of(model, slots, marking);
        if (!wanted.equals(shownFor)) {
            shownFor = wanted;
            root.getChildren()
                    .setAll(terrains.stream()
                            .map(terrain -> chip(model, slots, terrain, marking))
                            .toList());
            Button add = Widgets.styled(Widgets.button("Terrain", MaterialDesignP.PLUS, () -> {}), "chip-button");
            add.setId("addTerrain");
            add.setFocusTraversable(false);
            add.setOnAction(event -> addMenu(model, slots, sheet).show(add, Side.BOTTOM, 0, 0));
            root.getChildren().add(add);
        }
        for (int i = 0; i < terrains.size(); i++) {
            Widgets.mark(
                    root.getChildren().get(i),
                    "selected",
                    terrains.get(i).equals(model.state().paint().get()));
        }
    }

    private Node chip(TilesModel model, SheetSlots slots, TerrainPaint terrain, boolean marking) {
        FrameView swatch = new FrameView(SWATCH, SWATCH);
        Cell sample = terrain.brush(slots.tileset(), model.target().grid(), 0).sample(terrain.terrain());
        Frame picture = slots.picture();
        if (marking) {
            swatch.setBackground(Colors.fill(Colors.of(new Rgba(
                    0xff000000 | TerrainMarker.colorOf(terrain.terrain()).rgb()))));
        } else if (sample != null && picture != null && slots.art().palette().has(sample)) {
            Bitmap tile = Cropping.trim(Frame.of(Cropping.pixels(
                            picture, RectMath.around(slots.boxOf(new CellIndex(sample.column(), sample.row())), 1))))
                    .bitmap();
            double scale = (double) SWATCH / Math.max(1, Math.max(tile.width(), tile.height()));
            swatch.show(Frame.of(tile), scale, new Point(0, (SWATCH - tile.height() * scale) / 2));
        }
        Button chip = Widgets.styled(new Button(terrain.nameIn(slots.tileset()), swatch), "chip-button", "terrain");
        chip.setMnemonicParsing(false);
        chip.setFocusTraversable(false);
        chip.setOnAction(event -> model.choose(terrain));
        chip.setContextMenu(menu(model, terrain, chip.getText()));
        return chip;
    }

    private ContextMenu menu(TilesModel model, TerrainPaint terrain, String name) {
        Runnable rename = () -> NamePrompt.name(model.project().workspace().dialogs(), "Rename Terrain", name, to -> {
            if (to.isEmpty()
                    || (!to.equals(name)
                            && terrain.setIn(model.target().palette().tileset())
                                    .names()
                                    .contains(to))) {
                throw new InvalidInputException("Give a name that no other terrain has.");
            }
            model.edit(
                    "Rename " + name,
                    tileset -> TerrainEdits.change(
                            tileset, terrain, set -> TerrainEdits.renamed(set, terrain.terrain(), to)));
        });
        Runnable another = () -> {
            WangSet set = terrain.setIn(model.target().palette().tileset());
            add(
                    model,
                    terrain.sheet(),
                    sheet -> TerrainEdits.join(
                            sheet,
                            set.withTiles(Map.of()).withNames(List.of(name, TerrainSetup.freeName(sheet, "terrain")))));
            startMarking.run();
        };
        return new ContextMenu(
                Widgets.item("Rename…", MaterialDesignP.PENCIL_OUTLINE, rename),
                Widgets.item("Add a Terrain That Meets It", MaterialDesignP.PLUS, another),
                Widgets.item(
                        "Make It Block the Way",
                        MaterialDesignC.CANCEL,
                        () -> model.edit(
                                "Block " + name,
                                tileset -> SheetMarks.walk(
                                        tileset, TerrainEdits.tilesOf(tileset, terrain), SheetMarks.WalkMark.BLOCKED))),
                Widgets.item(
                        "Remove",
                        MaterialDesignD.DELETE_OUTLINE,
                        () -> model.edit(
                                "Remove " + name,
                                tileset -> TerrainEdits.change(
                                        tileset, terrain, set -> TerrainEdits.without(set, terrain.terrain())))));
    }

    /** Of the usual layouts, it offers those that are as large as the picked block. */
    private ContextMenu addMenu(TilesModel model, SheetSlots slots, TileSheet sheet) {
        Set<CellIndex> picked = slots.tilesOf(model.state().paint().get()).keySet();
        Region block = Cells.around(picked);
        Frame picture = slots.picture();
        ContextMenu menu = new ContextMenu();
        if (picture != null) {
            TerrainSetup setup = new TerrainSetup(slots.tileset(), sheet, picture);
            MenuItem guess = Widgets.item(
                    picked.size() > 1 ? "From the Picked Tiles" : "Drag Over Its Tiles First",
                    MaterialDesignA.AUTO_FIX,
                    () -> add(model, sheet.id(), old -> setup.withGuessed(block)));
            guess.setDisable(picked.size() < 2);
            menu.getItems().add(guess);
            Stream.of(WangLayout.values())
                    .filter(layout -> layout.columns() == block.width() && layout.rows() == block.height())
                    .forEach(layout -> menu.getItems()
                            .add(Widgets.item(
                                    "As " + layout.label(),
                                    MaterialDesignG.GRID,
                                    () -> add(
                                            model,
                                            sheet.id(),
                                            old -> setup.with(layout, new CellIndex(block.x(), block.y()))))));
            menu.getItems().add(new SeparatorMenuItem());
        }
        for (WangSet.Match match : WangSet.Match.values()) {
            String places = match == WangSet.Match.BOTH ? "Corners and Edges" : Words.capital(Words.word(match));
            menu.getItems().add(Widgets.item("Mark " + places + " by Hand", MaterialDesignB.BRUSH, () -> {
                add(
                        model,
                        sheet.id(),
                        old -> TerrainEdits.join(
                                old,
                                TerrainSetup.emptySet(old, match, List.of(TerrainSetup.freeName(old, "terrain")))));
                startMarking.run();
            }));
        }
        return menu;
    }

    /** Takes up the first terrain that is new. */
    private static void add(TilesModel model, String id, UnaryOperator<TileSheet> change) {
        TileSheet before =
                Objects.requireNonNull(model.target().palette().tileset().sheet(id));
        TileSheet after = change.apply(before);
        if (after.equals(before)) {
            model.project().workspace().status().say("Those tiles show no new border between two terrains.");
            return;
        }
        model.edit("Add terrain", tileset -> TileEdits.changeSheet(tileset, id, old -> after));
        TerrainPaint.allOf(after).stream()
                .filter(terrain -> !TerrainPaint.allOf(before).contains(terrain))
                .findFirst()
                .ifPresent(model::choose);
    }
}
