package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.Gallery;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.PickerOption;
import dev.groundline.editor.controls.SearchPicker;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.panels.character.NewCharacterCommand;
import dev.groundline.editor.panels.tiles.SheetAdder;
import dev.groundline.editor.panels.tiles.TilesModel;
import dev.groundline.editor.project.Asset;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.ItemAdder;
import dev.groundline.editor.project.PlaneAdder;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.project.Thumbnail;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.FileKind;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the {@link AssetsModel}. A drag from it carries files, just as one from the desktop does. */
public final class AssetsPanel {
    private static final int TILE_WIDTH = 72;
    private static final int THUMBNAIL = 54;

    private final Project project;
    private final Workspace workspace;
    private final AssetsModel model = new AssetsModel();
    private final ObjectProperty<List<FilePath>> selected;
    private final Tooltip path = Tooltips.of("");
    private final VBox root;
    private final Gallery<Asset> gallery;
    private final CoalescedRefresh redraw;

    @FXML
    private TextField search;

    @FXML
    private Button filter;

    @FXML
    private ListView<List<Asset>> list;

    public AssetsPanel(Project project) {
        this.project = project;
        workspace = project.workspace();
        selected = workspace.tools().assets();
        root = Widgets.panel(Fxml.load(this, VBox.class));
        gallery = new Gallery<>(list, TILE_WIDTH, AssetTile::new);
        ListViews.searchedBy(list, search);
        filter.setOnAction(event -> workspace.active().ifPresent(this::pickFilter));
        // Art is made in other programs, so the folders are listed again whenever the window comes back to the front.
        root.sceneProperty()
                .flatMap(javafx.scene.Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .addListener((property, was, focused) -> {
                    if (Boolean.TRUE.equals(focused) && was != null) {
                        project.rescan();
                    }
                });
        redraw = new CoalescedRefresh(root, this::draw).on(project.assetsProperty(), search.textProperty(), selected);
    }

    public Node root() {
        return root;
    }

    private void draw() {
        model.show(project.assetsProperty().get(), search.getText());
        search.setPromptText("Search " + model.filter().name().toLowerCase(Locale.ROOT));
        Widgets.mark(filter, "on", !model.filter().equals(AssetsModel.ART));
        gallery.show(model.shown());
    }

    private void pickFilter(SceneDocument document) {
        List<PickerOption> options = new ArrayList<>();
        Stream.concat(model.byType().stream(), model.byFolder(document.file()).stream())
                .forEach(each -> options.add(new PickerOption(each.name(), () -> {
                    model.filter(each);
                    redraw.now();
                })));
        Runnable browse = () -> workspace
                .dialogs()
                .chooseFolder(
                        "Add a Folder of Art",
                        new FilePath(".").from(document.file()).toPath())
                .ifPresent(folder -> project.addFolder(document, folder));
        options.add(
                new PickerOption("Add a folder…", "", () -> new FontIcon(MaterialDesignF.FOLDER_PLUS_OUTLINE), browse));
        SearchPicker.open(filter, "Type of file, or folder", options, typed -> null);
    }

    private void use(Asset asset) {
        if (AssetsModel.isPlaceable(asset)) {
            workspace
                    .active()
                    .ifPresent(document -> ItemAdder.place(workspace.jobs(), document, List.of(asset.file())));
        } else if (FileKind.of(asset.file()).isPresent()) {
            project.open(asset.file());
        }
    }

    private ContextMenu menu(SceneDocument document, Asset asset) {
        ContextMenu menu = new ContextMenu();
        List<FilePath> files = selected.get();
        if (AssetsModel.isPlaceable(asset)) {
            ItemKind kind = asset.type() == FileType.CHARACTER ? ItemKind.ACTOR : ItemKind.PROP;
            String label = "Add as " + Words.capital(kind.noun());
            menu.getItems()
                    .add(Widgets.item(label, Icons.of(kind), () -> ItemAdder.place(workspace.jobs(), document, files)));
        }
        if (asset.type() == FileType.IMAGE) {
            List<FilePath> pictures =
                    files.stream().filter(FileType.IMAGE::matches).toList();
            boolean several = pictures.size() > 1;
            Runnable plane = several
                    ? () -> new PlaneAdder(workspace, document).add(pictures)
                    : () -> ItemAdder.imagePlane(document, asset.file());
            Runnable tiles = () -> new SheetAdder(new TilesModel(project, document)).add(asset.file());
            Runnable character = () -> new NewCharacterCommand(project).from(document, files);
            menu.getItems()
                    .addAll(
                            Widgets.item(several ? "Add as Planes" : "Add as Plane", Icons.of(ItemKind.PLANE), plane),
                            Widgets.item("Cut into Tiles", Icons.of(FileType.TILESET), tiles),
                            Widgets.item("Make a Character…", Icons.of(ItemKind.ACTOR), character));
        } else if (asset.type() == FileType.TILESET) {
            Runnable use = () -> new TilesModel(project, document).use(asset.file());
            menu.getItems().add(Widgets.item("Use in This Scene", Icons.of(FileType.TILESET), use));
        }
        if (FileKind.of(asset.file()).isPresent()) {
            menu.getItems().add(Widgets.item("Edit", MaterialDesignP.PENCIL_OUTLINE, () -> project.open(asset.file())));
        }
        return menu;
    }

    private final class AssetTile implements Gallery.GalleryItem<Asset> {
        private final Thumbnail picture = new Thumbnail(project.thumbnails(), THUMBNAIL);
        private final FontIcon badge = Widgets.styled(new FontIcon(), "badge");
        private final Label name = new Label();
        private final VBox tile = Widgets.styled(new VBox(new StackPane(picture, badge), name), "asset");
        private @Nullable Asset asset;

        AssetTile() {
            StackPane.setAlignment(badge, Pos.BOTTOM_RIGHT);
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Tooltip.install(tile, path);
            tile.setOnMouseEntered(event -> onAsset(shown ->
                    path.setText(shown.folder().fileName() + "/" + shown.file().fileName())));
            tile.setOnMousePressed(event -> onAsset(shown -> pressed(shown, event)));
            tile.setOnMouseClicked(event -> onAsset(shown -> clicked(shown, event)));
            tile.setOnDragDetected(event -> drag());
            tile.setOnContextMenuRequested(
                    event -> onAsset(shown -> workspace.active().ifPresent(document -> menu(document, shown)
                            .show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY()))));
        }

        @Override
        public Region node() {
            return tile;
        }

        @Override
        public void show(Asset next) {
            asset = next;
            picture.show(next);
            name.setText(next.name());
            badge.setIconCode(Icons.of(next.type()));
            badge.setVisible(next.type() != FileType.IMAGE && next.picture() != null);

            Widgets.mark(tile, "picked", selected.get().contains(next.file()));
        }

        private void onAsset(Consumer<Asset> action) {
            if (asset != null) {
                action.accept(asset);
            }
        }

        /** A press on one of several that are selected keeps them all, since it may start a drag. */
        private void pressed(Asset shown, MouseEvent event) {
            if (event.isShortcutDown() || event.isShiftDown() || !selected.get().contains(shown.file())) {
                selected.set(model.click(selected.get(), shown, event.isShortcutDown(), event.isShiftDown()));
            }
        }

        private void clicked(Asset shown, MouseEvent event) {
            boolean plain = event.getButton() == MouseButton.PRIMARY && !event.isShortcutDown() && !event.isShiftDown();
            if (plain && event.isStillSincePress()) {
                selected.set(model.click(selected.get(), shown, false, false));
                if (event.getClickCount() == 2) {
                    use(shown);
                }
            }
        }

        private void drag() {
            if (!selected.get().isEmpty()) {
                Dragboard board = tile.startDragAndDrop(TransferMode.COPY);
                ClipboardContent content = new ClipboardContent();
                content.putFiles(selected.get().stream()
                        .map(file -> file.toPath().toFile())
                        .toList());
                board.setContent(content);
            }
        }
    }
}
