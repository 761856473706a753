package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.HistoryEntry;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.OpenScenes;
import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists the steps of the scene in front, oldest first. Those that were undone are faint. */
public final class HistoryPanel {
    private final OpenScenes scenes;
    private final VBox root;
    private boolean drawing;

    @FXML
    private ListView<HistoryRow> list;

    /** One step, as it is shown. */
    record HistoryRow(int index, String label, boolean undone) {}

    public HistoryPanel(OpenScenes scenes) {
        this.scenes = scenes;
        root = Widgets.panel(Fxml.load(this, VBox.class));
        list.setCellFactory(view -> new StepCell());
        ListViews.leaveKeysToWindow(list);
        list.getSelectionModel().selectedItemProperty().addListener((property, was, line) -> {
            if (!drawing && line != null) {
                scenes.active().ifPresent(document -> document.goTo(line.index()));
            }
        });
        new CoalescedRefresh(root, this::draw)
                .on(
                        scenes.ofActive(SceneDocument::committedProperty),
                        scenes.ofActive(document -> document.history().positionProperty()),
                        scenes.activeProperty());
    }

    public Node root() {
        return root;
    }

    private void draw() {
        List<HistoryEntry> versions =
                scenes.active().map(document -> document.history().versions()).orElse(List.of());
        int position =
                scenes.active().map(document -> document.history().position()).orElse(-1);
        drawing = true;
        list.getItems()
                .setAll(IntStream.range(0, versions.size())
                        .mapToObj(i -> new HistoryRow(i, versions.get(i).label(), i > position))
                        .toList());
        list.getSelectionModel().select(position);
        drawing = false;
        ListViews.bringIntoView(list, position);
    }

    private static final class StepCell extends ListCell<HistoryRow> {
        StepCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable HistoryRow line, boolean empty) {
            super.updateItem(line, empty);
            setText(line == null ? null : line.label());
            Widgets.mark(this, "unseen", line != null && line.undone());
        }
    }
}
