package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.RowReordering;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.tiles.CellSelection;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.tools.tiles.TileTarget;
import dev.groundline.format.Words;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.TileLayer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Shows the {@link LayersModel}, from the top down. A click chooses a layer, and a drag moves it. */
final class LayerRows {
    private static final double ROW_HEIGHT = 24;

    /** The list keeps one height while layers are few, so the sheet under it holds still. */
    private static final int LEAST_ROWS = 3;

    private static final int MOST_ROWS = 6;

    private final Consumer<Consumer<LayersModel>> onModel;
    private final ListView<TileLayer> list = new ListView<>();
    private final Label title = Widgets.stretched(Widgets.label("", "faint"));
    private final ToggleButton automatic = Widgets.styled(new ToggleButton("Auto"), "chip-button");
    private final VBox root;
    private final RowReordering<TileLayer> reordering;

    LayerRows(Consumer<Consumer<LayersModel>> onModel) {
        this.onModel = onModel;
        reordering = new RowReordering<>(
                drop -> !drop.dragged().equals(drop.target()) && !drop.dragged().equals(TileStack.LETTERS),
                drop -> onModel.accept(model -> model.move(drop.dragged(), drop.target(), drop.above())));
        list.setId("layers");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new LayerCell());
        list.setPlaceholder(Widgets.label("Layers are made as you paint.", "empty-note"));
        list.setMinHeight(Region.USE_PREF_SIZE);
        ListViews.leaveKeysToWindow(list);
        automatic.setFocusTraversable(false);
        Tooltips.add(
                automatic, "Let each stamp find its layer: ground, details on it, or things that sort with the actors");
        automatic.setOnAction(event -> onModel.accept(model -> model.target()
                .state()
                .layer()
                .set(automatic.isSelected() ? null : model.target().layer().id())));
        Button add = Widgets.tool(MaterialDesignP.PLUS, "Add a layer", () -> {});
        add.setId("addLayer");
        add.setOnAction(event -> placeMenu(LayersModel::add).show(add, Side.BOTTOM, 0, 0));
        root = new VBox(Widgets.styled(Widgets.row(title, automatic, add), "tiles-row"), list);
    }

    Node root() {
        return root;
    }

    void show(LayersModel model) {
        TileTarget target = model.target();
        List<TileLayer> layers = target.stack().topDown();
        if (!layers.equals(list.getItems())) {
            list.getItems().setAll(layers);
        }
        list.setPrefHeight(ROW_HEIGHT * Pixels.clamp(layers.size(), LEAST_ROWS, MOST_ROWS) + 2);
        CellSelection selected = target.state().selection().get();
        int index = layers.stream()
                .map(TileLayer::id)
                .toList()
                .indexOf(selected == null ? target.layer().id() : selected.layer());
        list.getSelectionModel().clearSelection();
        if (index >= 0) {
            list.getSelectionModel().select(index);
            ListViews.bringIntoView(list, index);
        }
        automatic.setSelected(target.chosenLayer().isEmpty());
        title.setText(target.hasOthers() ? "Layers of " + target.owner().id() : "Layers");
    }

    private ContextMenu placeMenu(BiConsumer<LayersModel, TileLayer.Place> chosen) {
        return new ContextMenu(Stream.of(TileLayer.Place.OVER, TileLayer.Place.SORTED, TileLayer.Place.UNDER)
                .map(place -> switch (place) {
                    case OVER ->
                        item(
                                "Over the Actors",
                                MaterialDesignA.ARRANGE_BRING_TO_FRONT,
                                model -> chosen.accept(model, place));
                    case SORTED ->
                        item("Sorted with the Actors", Icons.of(ItemKind.ACTOR), model -> chosen.accept(model, place));
                    case UNDER ->
                        item(
                                "Under the Actors",
                                MaterialDesignA.ARRANGE_SEND_TO_BACK,
                                model -> chosen.accept(model, place));
                })
                .toArray(MenuItem[]::new));
    }

    private MenuItem item(String text, Ikon icon, Consumer<LayersModel> action) {
        return Widgets.item(text, icon, () -> onModel.accept(action));
    }

    private final class LayerCell extends ListCell<TileLayer> {
        private final Button eye = Widgets.styled(
                Widgets.tool(
                        MaterialDesignE.EYE_OUTLINE, "Show or hide, in the game too", () -> on(LayersModel::toggle)),
                "layer-eye");
        private final Label name = Widgets.stretched(Widgets.label("", "name"));
        private final Button place = Widgets.styled(new Button(), "chip-button", "layer-place");
        private final Button settings = Widgets.styled(
                Widgets.tool(MaterialDesignT.TUNE, "Looks and walking", () -> on(LayersModel::inspect)),
                "layer-settings");
        private final HBox line = Widgets.row(eye, name, place, settings);

        LayerCell() {
            setPrefWidth(0);
            reordering.install(this);
            place.setFocusTraversable(false);
            place.setOnAction(event -> on((unused, layer) ->
                    placeMenu((model, chosen) -> model.place(layer, chosen)).show(place, Side.BOTTOM, 0, 0)));
            setOnMouseClicked(event -> on(
                    event.getClickCount() == 2 && !TileStack.LETTERS.equals(getItem())
                            ? LayersModel::rename
                            : LayersModel::choose));
        }

        @Override
        protected void updateItem(@Nullable TileLayer layer, boolean empty) {
            super.updateItem(layer, empty);
            setGraphic(layer == null ? null : line);
            setContextMenu(layer == null ? null : menu(layer));
            if (layer != null) {
                name.setText(LayersModel.nameOf(layer));
                place.setText(Words.word(layer.place()));
                ((FontIcon) eye.getGraphic())
                        .setIconCode(layer.visible() ? MaterialDesignE.EYE_OUTLINE : MaterialDesignE.EYE_OFF_OUTLINE);
                Widgets.mark(this, "unseen", !layer.visible());
                Stream.of(eye, place, settings).forEach(button -> button.setVisible(!layer.equals(TileStack.LETTERS)));
            }
        }

        private ContextMenu menu(TileLayer layer) {
            MenuItem rename = item("Rename…", MaterialDesignP.PENCIL_OUTLINE, model -> model.rename(layer));
            rename.setDisable(layer.equals(TileStack.LETTERS));
            return new ContextMenu(
                    rename, item("Remove", MaterialDesignD.DELETE_OUTLINE, model -> model.remove(layer)));
        }

        private void on(BiConsumer<LayersModel, TileLayer> action) {
            TileLayer layer = getItem();
            if (layer != null) {
                onModel.accept(model -> action.accept(model, layer));
            }
        }
    }
}
