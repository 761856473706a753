package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.ObservableNames;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Ticked;
import dev.groundline.editor.project.FlagUse;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.rename.Story;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Lists the story's flags, each with a tick box that sets it on the canvas. The ticks follow the preview as it plays. */
public final class FlagsPanel {
    private final Project project;
    private final Workspace workspace;
    private final VBox root;
    private int counts;

    @FXML
    private ListView<FlagUse> list;

    @FXML
    private Button clear;

    public FlagsPanel(Project project) {
        this.project = project;
        workspace = project.workspace();
        root = Widgets.panel(Fxml.load(this, VBox.class));
        list.setCellFactory(view -> new FlagCell());
        ListViews.leaveKeysToWindow(list);
        clear.setOnAction(event -> onModel(model -> model.shown().set(List.of())));
        new CoalescedRefresh(root, () -> onModel(this::count))
                .on(workspace.ofActive(SceneDocument::committedProperty), project.storyProperty());
        new CoalescedRefresh(root, () -> onModel(this::drawTicks))
                .on(
                        workspace.ofActive(
                                document -> document.viewState().flags().property()),
                        workspace.tools().playedFlags().flatMap(ObservableNames::property));
    }

    public Node root() {
        return root;
    }

    private void onModel(Consumer<FlagsModel> action) {
        workspace.active().ifPresent(document -> action.accept(new FlagsModel(project, document)));
    }

    /** Counting reads every item of the story, so it is done in the background, and only the last count is shown. */
    private void count(FlagsModel model) {
        Scene scene = model.document().committed().scene();
        Story story = project.storyProperty().get();
        int number = ++counts;
        workspace.jobs().quietly(() -> FlagsModel.flags(scene, story), flags -> {
            if (number == counts && !flags.equals(list.getItems())) {
                list.getItems().setAll(flags);
            }
        });
    }

    private void drawTicks(FlagsModel model) {
        clear.setDisable(model.shown().get().isEmpty());
        list.refresh();
    }

    private final class FlagCell extends ListCell<FlagUse> {
        private final CheckBox set = new CheckBox();
        private final Label detail = Widgets.stretched(Widgets.label("", "faint", "trailing"));
        private final HBox line = Widgets.row(set, detail);
        private final ContextMenu menu = new ContextMenu(
                Widgets.item(
                        "Rename…", MaterialDesignP.PENCIL_OUTLINE, () -> onModel(model -> model.rename(getItem()))),
                Widgets.item(
                        "Select Its Uses",
                        MaterialDesignS.SELECT,
                        () -> onModel(model -> model.selectUsers(getItem()))));

        FlagCell() {
            setPrefWidth(0);
            set.setMnemonicParsing(false);
            addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
                if (click.getClickCount() == 2 && getItem() != null && !onTickBox(click)) {
                    onModel(model -> model.rename(getItem()));
                }
            });
            set.setOnAction(event -> onModel(model -> model.shown()
                    .set(Ticked.toggled(model.shown().get(), getItem().name()))));
        }

        /** Two quick clicks on the box itself only look at the other state and back. */
        private boolean onTickBox(MouseEvent click) {
            Node box = set.lookup(".box");
            return box.contains(box.sceneToLocal(click.getSceneX(), click.getSceneY()));
        }

        @Override
        protected void updateItem(@Nullable FlagUse use, boolean empty) {
            super.updateItem(use, empty);
            setGraphic(use == null ? null : line);
            setContextMenu(use == null ? null : menu);
            if (use != null) {
                set.setText(Ticked.inWords(use.name()));
                onModel(model -> set.setSelected(model.shown().contains(use.name())));
                detail.setText(FlagsModel.summary(use));
                Widgets.mark(detail, "warning", use.sets() == 0);
            }
        }
    }
}
