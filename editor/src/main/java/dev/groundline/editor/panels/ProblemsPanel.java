package dev.groundline.editor.panels;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.ListViews;
import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.Project;
import dev.groundline.format.Problem;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Lists the {@link ProblemsModel}'s problems. A click goes to one's subject, and its buttons mend it. */
public final class ProblemsPanel {
    private static final int LONGEST_BUTTON = 26;

    private final Project project;
    private final VBox root;

    @FXML
    private ListView<Problem> list;

    public ProblemsPanel(Project project) {
        this.project = project;
        root = Widgets.panel(Fxml.load(this, VBox.class));
        list.setCellFactory(view -> new ProblemCell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                show(list.getSelectionModel().getSelectedItem());
                key.consume();
            }
        });
        ListViews.leaveKeysToWindow(list);
        new CoalescedRefresh(root, this::draw).on(project.workspace().ofActive(SceneDocument::problemsProperty));
    }

    public Node root() {
        return root;
    }

    private Optional<ProblemsModel> model() {
        return project.workspace().active().map(document -> new ProblemsModel(project, document));
    }

    private void draw() {
        list.getItems().setAll(model().map(ProblemsModel::problems).orElse(List.of()));
    }

    private void show(@Nullable Problem problem) {
        if (problem != null) {
            model().ifPresent(model -> model.show(problem));
        }
    }

    private final class ProblemCell extends ListCell<Problem> {
        private final FontIcon icon = new FontIcon();
        private final Label place = Widgets.label("", "place");
        private final Label message = Widgets.stretched(new Label());
        private final Label code = Widgets.label("", "faint");
        private final HBox remedies = Widgets.row();
        private final HBox line = Widgets.styled(Widgets.row(icon, place, message, code, remedies), "problem");

        ProblemCell() {
            setPrefWidth(0);
            message.setWrapText(true);
            code.setMinWidth(Region.USE_PREF_SIZE);
            remedies.setMinWidth(Region.USE_PREF_SIZE);
            setOnMouseClicked(event -> show(getItem()));
        }

        /** A list asks for a cell's height with no width, and wrapped text needs one. */
        @Override
        protected double computePrefHeight(double width) {
            double room = list.getWidth() - snappedLeftInset() - snappedRightInset() - 16;
            return getItem() == null ? super.computePrefHeight(width) : line.prefHeight(room);
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            ProblemsModel model = model().orElse(null);
            if (problem == null || model == null) {
                setGraphic(null);
                return;
            }
            icon.setIconCode(problem.isError() ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT);
            Widgets.mark(line, "error", problem.isError());
            place.setText(model.place(problem));
            message.setText(problem.message());
            code.setText(problem.code());
            remedies.getChildren()
                    .setAll(model.remedies(problem).stream().map(this::button).toList());
            setGraphic(line);
        }

        private Button button(ProblemsModel.Remedy remedy) {
            Button button = new Button(remedy.label().length() > LONGEST_BUTTON ? "Fix" : remedy.label());
            Tooltips.add(button, remedy.label());
            button.setMnemonicParsing(false);

            button.setOnAction(event -> remedy.apply().run());
            return button;
        }
    }
}
