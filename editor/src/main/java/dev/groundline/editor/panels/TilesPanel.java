package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.FileDrops;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.Gallery;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.project.FileChoices;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.project.Thumbnail;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileKind;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Shows the {@link TilesModel}'s kinds. A click takes one up to paint with. */
public final class TilesPanel {
    private static final int TILE_WIDTH = 38;
    private static final int THUMBNAIL = 32;

    private final Project project;
    private final Workspace workspace;
    private final Tooltip hint = Tooltips.of("");
    private final VBox root;
    private final Gallery<TilesModel.Swatch> gallery;

    @FXML
    private ListView<List<TilesModel.Swatch>> list;

    @FXML
    private Button addSheet;

    @FXML
    private Button addColor;

    @FXML
    private Button more;

    public TilesPanel(Project project) {
        this.project = project;
        workspace = project.workspace();
        root = Widgets.panel(Fxml.load(this, VBox.class));
        gallery = new Gallery<>(list, TILE_WIDTH, SwatchTile::new);
        addSheet.setOnAction(event -> onModel(model -> pick(model, addSheet, FileType.IMAGE, model::addSheet)));
        addColor.setOnAction(event -> onModel(TilesModel::addColor));
        more.setOnAction(event -> onModel(model -> tilesetMenu(model).show(more, Side.BOTTOM, 0, 0)));
        FileDrops.accept(root, FileType.IMAGE::matches, files -> onModel(model -> model.addSheet(files.get(0))));
        new CoalescedRefresh(root, () -> onModel(model -> gallery.show(model.swatches())))
                .on(
                        workspace.ofActive(SceneDocument::sceneProperty).map(Scene::tileset),
                        workspace.ofActive(SceneDocument::assetRevisionProperty),
                        workspace.activeProperty(),
                        workspace.tools().tileKind());
    }

    public Node root() {
        return root;
    }

    private void onModel(Consumer<TilesModel> action) {
        workspace.active().ifPresent(document -> action.accept(new TilesModel(project, document)));
    }

    private void pick(TilesModel model, Node anchor, FileType type, Consumer<FilePath> chosen) {
        String question = type == FileType.IMAGE ? "Choose a sheet of tiles" : "Choose a tileset";
        new FileChoices(project, question, model.file(), type).open(anchor, List.of(), chosen);
    }

    private ContextMenu tilesetMenu(TilesModel model) {
        MenuItem settings = Widgets.item("Tileset Settings", MaterialDesignC.COG_OUTLINE, () -> model.inspect(""));
        MenuItem share = Widgets.item("Share as a File…", MaterialDesignS.SHARE_VARIANT_OUTLINE, model::share);
        settings.setDisable(model.document().scene().tileset() == null);
        share.setDisable(model.tileset() == null);
        Runnable use = () -> pick(model, more, FileType.TILESET, model::use);
        return new ContextMenu(settings, share, Widgets.item("Use a Shared File…", Icons.of(FileType.TILESET), use));
    }

    private ContextMenu kindMenu(TilesModel model, TilesModel.Swatch swatch) {
        String walk = swatch.kind().walk() ? "Make It a Wall" : "Make It Walkable";
        MenuItem rename = Widgets.item("Rename…", MaterialDesignP.PENCIL_OUTLINE, () -> model.rename(swatch.name()));
        rename.setDisable(model.isShared());
        return new ContextMenu(
                Widgets.item(walk, Icons.of(ItemKind.ACTOR), () -> model.toggleWalk(swatch)),
                rename,
                Widgets.item("Remove", MaterialDesignD.DELETE_OUTLINE, () -> model.remove(swatch.name())));
    }

    private final class SwatchTile implements Gallery.GalleryItem<TilesModel.Swatch> {
        private final Thumbnail picture = new Thumbnail(project.thumbnails(), THUMBNAIL);
        private final FontIcon badge = Widgets.styled(new FontIcon(), "badge");
        private final StackPane tile = Widgets.styled(new StackPane(picture, badge), "asset", "tile-kind");

        SwatchTile() {
            StackPane.setAlignment(badge, Pos.BOTTOM_RIGHT);
            Tooltip.install(tile, hint);
        }

        @Override
        public Region node() {
            return tile;
        }

        @Override
        public void show(TilesModel.Swatch swatch) {
            TileKind kind = swatch.kind();
            picture.show(kind.picture(), MaterialDesignC.CHECKERBOARD);
            picture.fill(kind.picture().image() == null ? kind.color() : null);
            picture.setScaleX(kind.flip().hasX() ? -1 : 1);
            picture.setScaleY(kind.flip().hasY() ? -1 : 1);
            picture.setRotate(90.0 * kind.turns());
            badge.setVisible(kind.up() || kind.down() || !kind.walk());
            badge.setIconCode(
                    kind.up()
                            ? MaterialDesignS.STAIRS_UP
                            : kind.down() ? MaterialDesignS.STAIRS_DOWN : MaterialDesignC.CANCEL);
            tile.setOnMouseEntered(event ->
                    hint.setText(Words.quote(swatch.name()) + (kind.walk() ? ", walkable" : ", not walkable")));
            Widgets.mark(
                    tile,
                    "picked",
                    swatch.name().equals(workspace.tools().tileKind().get()));
            tile.setOnMousePressed(event -> onModel(model -> model.choose(swatch.name())));
            tile.setOnContextMenuRequested(event -> onModel(model ->
                    kindMenu(model, swatch).show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY())));
        }
    }
}
