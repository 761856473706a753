package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.RowReordering;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.project.Icons;
import dev.groundline.editor.workspace.CommandControls;
import dev.groundline.editor.workspace.Workspace;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Shows the {@link LevelsModel}. A click looks at a level, and a drag moves it. */
public final class LevelsPanel {
    private final Workspace workspace;
    private final VBox root;
    private final RowReordering<LevelsModel.LevelRow> reordering =
            new RowReordering<>(drop -> !drop.dragged().equals(drop.target()), this::drop);
    private boolean drawing;

    @FXML
    private ListView<LevelsModel.LevelRow> list;

    @FXML
    private Button addAbove;

    @FXML
    private Button addBelow;

    @FXML
    private Button raise;

    @FXML
    private Button lower;

    @FXML
    private Button remove;

    public LevelsPanel(Workspace workspace) {
        this.workspace = workspace;
        root = Widgets.panel(Fxml.load(this, VBox.class));
        list.setCellFactory(view -> new LevelCell());
        ListViews.leaveKeysToWindow(list);
        list.getSelectionModel().selectedItemProperty().addListener((property, was, line) -> {
            if (!drawing && line != null) {
                onModel(model -> model.view(line.level().id()));
            }
        });
        addAbove.setOnAction(event -> onModel(model -> model.add(true)));
        addBelow.setOnAction(event -> onModel(model -> model.add(false)));
        raise.setOnAction(event -> onModel(model -> model.move(model.viewed(), model.viewed() + 1)));
        lower.setOnAction(event -> onModel(model -> model.move(model.viewed(), model.viewed() - 1)));
        remove.setOnAction(event -> onModel(LevelsModel::remove));
        new CoalescedRefresh(root, () -> onModel(this::draw))
                .on(
                        workspace.ofActive(SceneDocument::committedProperty),
                        workspace.ofActive(document -> document.viewState().levelProperty()));
    }

    public Node root() {
        return root;
    }

    private void onModel(Consumer<LevelsModel> action) {
        workspace.active().ifPresent(document -> action.accept(new LevelsModel(workspace, document)));
    }

    private void draw(LevelsModel model) {
        List<LevelsModel.LevelRow> lines = model.lines();
        drawing = true;
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        list.getSelectionModel().select(lines.size() - 1 - model.viewed());
        drawing = false;
        raise.setDisable(model.viewed() == lines.size() - 1);
        lower.setDisable(model.viewed() == 0);
        remove.setDisable(lines.size() == 1);
    }

    private void drop(RowReordering.RowDrop<LevelsModel.LevelRow> drop) {
        int from = drop.dragged().index();
        int gap = drop.target().index() + (drop.above() ? 1 : 0);
        onModel(model -> model.move(from, gap > from ? gap - 1 : gap));
    }

    private final class LevelCell extends ListCell<LevelsModel.LevelRow> {
        private final FontIcon icon = new FontIcon();
        private final Label name = Widgets.label("", "name");
        private final Label detail = Widgets.stretched(Widgets.label("", "faint", "trailing"));
        private final HBox line = Widgets.row(icon, name, detail);

        LevelCell() {
            setPrefWidth(0);
            reordering.install(this);
            setOnMouseClicked(event -> {
                if (getItem() != null) {
                    onModel(model -> model.view(getItem().level().id()));
                }
            });
        }

        @Override
        protected void updateItem(LevelsModel.@Nullable LevelRow shown, boolean empty) {
            super.updateItem(shown, empty);
            setGraphic(shown == null ? null : line);
            setContextMenu(shown == null || list.getItems().size() == 1 ? null : menu());
            if (shown != null) {
                icon.setIconCode(shown.viewed() ? MaterialDesignE.EYE_OUTLINE : Icons.of(ItemKind.LEVEL));
                name.setText(shown.level().id());
                detail.setText(shown.home() ? "default" : shown.level().alwaysVisible() ? "always shown" : "");
            }
        }

        private ContextMenu menu() {
            ContextMenu menu = CommandControls.contextMenu(workspace.commands(), "edit.rename");
            menu.getItems().add(Widgets.item("Remove", MaterialDesignD.DELETE_OUTLINE, remove::fire));
            return menu;
        }
    }
}
