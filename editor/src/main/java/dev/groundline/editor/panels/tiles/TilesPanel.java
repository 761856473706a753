package dev.groundline.editor.panels.tiles;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.FileDrops;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.SegmentedButtons;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TerrainPaint;
import dev.groundline.editor.document.tiles.TilePaint;
import dev.groundline.editor.document.tiles.TileStamp;
import dev.groundline.editor.panels.tiles.WalkMarker.WalkPen;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Memo;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.TileToolState;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the layers that are painted on, and under them one sheet of the {@link TilesModel} at a time. */
public final class TilesPanel {
    private final Project project;
    private final Workspace workspace;
    private final TileToolState state;
    private final ObjectProperty<SheetMode> mode = new SimpleObjectProperty<>(SheetMode.PAINT);
    private final StringProperty sheet = new SimpleStringProperty("");
    private final WalkMarker walking = new WalkMarker();
    private final Map<SheetMode, SheetTool> tools;
    private final LayerRows layers;
    private final TerrainChips terrains = new TerrainChips(() -> mode.set(SheetMode.TERRAINS));
    private final SegmentedButtons<SheetMode> modes =
            new SegmentedButtons<>(List.of(SheetMode.values()), each -> Words.capital(Words.word(each)), mode::set);
    private final SegmentedButtons<WalkPen> pens =
            new SegmentedButtons<>(List.of(WalkPen.values()), pen -> pen.label, walking.penProperty()::set);
    private final Button chooser =
            Widgets.stretched(Widgets.styled(new Button(null, new FontIcon(MaterialDesignC.CHEVRON_DOWN)), "chooser"));
    private final Label note = Widgets.label("No tiles yet. Drop a sheet here, or add one.", "empty-note");
    private final SheetPane pane;
    private final HBox sheetRow;
    private final HBox modeRow;
    private final HBox penRow = Widgets.styled(Widgets.row(Widgets.stretched(pens)), "tiles-row");
    private final VBox root = Widgets.panel(new VBox());
    private final Memo<SheetSlots> laidOut = new Memo<>();
    private @Nullable SheetSlots slots;
    private @Nullable TilePaint followed;

    /** What the pointer does on the sheet. */
    private enum SheetMode {
        PAINT,
        WALKING,
        TERRAINS
    }

    public TilesPanel(Project project) {
        this.project = project;
        workspace = project.workspace();
        state = workspace.tools().tiles();
        tools = Map.of(
                SheetMode.PAINT,
                new StampPicker(state),
                SheetMode.WALKING,
                walking,
                SheetMode.TERRAINS,
                new TerrainMarker(state));
        layers = new LayerRows(action -> onModel(model -> action.accept(new LayersModel(project, model.target()))));
        pane = new SheetPane(
                workspace.status(), tool(), (shown, press) -> model().map(model -> tool().press(model, shown, press))
                        .orElse(Gesture.NONE));
        pane.root().setOnContextMenuRequested(event -> onModel(model -> showTileMenu(model, event)));
        Button addSheet = Widgets.styled(Widgets.button("Sheet", MaterialDesignP.PLUS, () -> {}), "chip-button");
        Button more = Widgets.tool(
                MaterialDesignD.DOTS_HORIZONTAL, "The grid, settings, and sharing with other scenes", () -> {});
        addSheet.setId("addSheet");
        addSheet.setOnAction(event -> onModel(model -> new TileMenus(model).pickSheet(addSheet)));
        more.setId("more");
        more.setOnAction(event -> onModel(
                model -> new TileMenus(model).ofTileset(more, sheet.get()).show(more, Side.BOTTOM, 0, 0)));
        chooser.setId("sheets");
        chooser.setMnemonicParsing(false);
        chooser.setOnAction(event -> onModel(this::chooseSheet));
        sheetRow = Widgets.styled(Widgets.row(chooser, addSheet, more), "tiles-row", "sheet-row");
        modeRow = Widgets.styled(
                Widgets.row(
                        Widgets.stretched(modes),
                        Widgets.tool(
                                MaterialDesignM.MAGNIFY_MINUS_OUTLINE,
                                "Zoom out, or Ctrl and the wheel",
                                () -> zoom(false)),
                        Widgets.styled(
                                Widgets.tool(
                                        MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                                        "Zoom in, or Ctrl and the wheel",
                                        () -> zoom(true)),
                                "zoom-in")),
                "tiles-row");
        root.setId("tiles");
        root.getStylesheets()
                .add(Objects.requireNonNull(TilesPanel.class.getResource("TilesPanel.css"))
                        .toExternalForm());
        FileDrops.accept(root, FileType.IMAGE::matches, this::addSheet, this::offerSheet);
        state.markingWalks().bind(mode.isEqualTo(SheetMode.WALKING));
        mode.subscribe(now -> walking.forgetShape());
        sheet.subscribe(now -> walking.forgetShape());
        new CoalescedRefresh(root, () -> onModel(this::draw))
                .on(
                        workspace.activeProperty(),
                        workspace.ofActive(SceneDocument::committedProperty),
                        workspace.ofActive(SceneDocument::selectionProperty),
                        workspace.ofActive(SceneDocument::assetRevisionProperty),
                        workspace.ofActive(document -> document.viewState().levelProperty()),
                        state.paint(),
                        state.layer(),
                        state.random(),
                        state.selection(),
                        mode,
                        sheet,
                        walking.penProperty());
    }

    public Node root() {
        return root;
    }

    private SheetTool tool() {
        return Objects.requireNonNull(tools.get(mode.get()));
    }

    private Optional<TilesModel> model() {
        return workspace.active().map(document -> new TilesModel(project, document));
    }

    private void addSheet(List<FilePath> files) {
        onModel(model -> new SheetAdder(model).add(files.get(0)));
    }

    private void offerSheet(List<FilePath> files) {
        workspace.active().ifPresent(document -> workspace
                .notices()
                .inform(
                        document,
                        "sheet",
                        "Paint with " + files.get(0).fileName() + "?",
                        new Notices.Offer("Cut into Tiles…", () -> addSheet(files))));
    }

    private void onModel(Consumer<TilesModel> action) {
        model().ifPresent(action);
    }

    private void draw(TilesModel model) {
        List<String> ids = sheetsOf(model);
        TilePaint paint = model.target().paint();
        boolean newPaint = !Objects.equals(paint, followed);
        followed = paint;
        if (newPaint && paint instanceof TileStamp stamp) {
            stamp.cells().values().stream().findFirst().ifPresent(cell -> sheet.set(cell.sheet()));
        } else if (newPaint && paint instanceof TerrainPaint terrain) {
            sheet.set(terrain.sheet());
        }
        if (!ids.contains(sheet.get())) {
            sheet.set(ids.isEmpty() ? "" : ids.get(0));
        }
        SheetSlots shown = ids.isEmpty()
                ? null
                : laidOut.get(
                        List.of(
                                model,
                                model.target().palette(),
                                sheet.get(),
                                model.document().assetRevisionProperty().get()),
                        () -> SheetSlots.of(model, sheet.get()));
        slots = shown;
        chooser.setText(nameOf(sheet.get()));
        chooser.setVisible(shown != null);
        pane.show(shown, tool());
        if (shown == null) {
            Widgets.fill(root, List.of(sheetRow, note));
            return;
        }
        List<Node> rows = new ArrayList<>(List.of(layers.root(), sheetRow, modeRow));
        TileSheet cut = shown.sheet();
        if (mode.get() == SheetMode.WALKING) {
            rows.add(penRow);
        } else if (cut != null) {
            rows.add(terrains.root());
            terrains.show(model, shown, cut, mode.get() == SheetMode.TERRAINS);
        }
        rows.add(pane.root());
        Widgets.fill(root, rows);
        layers.show(new LayersModel(project, model.target()));
        modes.show(mode.get());
        pens.show(walking.penProperty().get());
        if (newPaint && !picked().isEmpty()) {
            pane.reveal(shown.boxOf(Cells.around(picked())));
        }
    }

    private Set<CellIndex> picked() {
        return slots == null ? Set.of() : slots.tilesOf(state.paint().get()).keySet();
    }

    private void zoom(boolean inwards) {
        pane.zoom(inwards, picked());
    }

    private static List<String> sheetsOf(TilesModel model) {
        Tileset tileset = model.target().palette().tileset();
        return Stream.concat(
                        tileset.sheets().stream().map(TileSheet::id),
                        Stream.of(Cells.LETTERS).filter(any -> !tileset.kinds().isEmpty()))
                .toList();
    }

    private static String nameOf(String sheet) {
        return sheet.equals(Cells.LETTERS) ? "Letters" : sheet;
    }

    private void chooseSheet(TilesModel model) {
        SearchPicker.open(
                chooser,
                "Choose a sheet",
                sheetsOf(model).stream()
                        .map(id -> new PickerOption(nameOf(id), () -> sheet.set(id)))
                        .toList(),
                typed -> null);
    }

    /** It is for the picked tiles, or for the one under the pointer where that is not among them. */
    private void showTileMenu(TilesModel model, ContextMenuEvent event) {
        if (slots == null || walking.forgetShape()) {
            return;
        }
        CellIndex slot = slots.nearest(pane.pointAt(event.getScreenX(), event.getScreenY()));
        List<Cell> tiles = List.copyOf((picked().contains(slot)
                        ? slots.tilesOf(state.paint().get())
                        : slots.tilesIn(Cells.between(slot, slot)))
                .values());
        if (!tiles.isEmpty()) {
            new TileMenus(model)
                    .ofTiles(tiles)
                    .show(root.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        }
    }
}
