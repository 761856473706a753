package dev.groundline.editor.shell;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ALERT_CIRCLE_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignA.ALERT_OUTLINE;
import static org.kordamp.ikonli.materialdesign2.MaterialDesignC.CHECK_CIRCLE_OUTLINE;

import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Status;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.concurrent.Task;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's last line: problems, a hint or the latest message, work under way, the selection and the pointer. */
final class StatusBar {
    static final String PROBLEMS_PANEL = "problems";
    private static final PseudoClass NEWS = PseudoClass.getPseudoClass("news");

    private final Workspace workspace;
    private final HBox root;
    private final ObjectProperty<@Nullable String> message = new SimpleObjectProperty<>();
    private final PauseTransition fading = new PauseTransition(Duration.seconds(5));

    @FXML
    private Button problems;

    @FXML
    private Label hint;

    @FXML
    private HBox job;

    @FXML
    private Label jobTitle;

    @FXML
    private ProgressBar jobProgress;

    @FXML
    private Label selection;

    @FXML
    private Label pointer;

    StatusBar(Workspace workspace) {
        this.workspace = workspace;
        root = Fxml.load(this, HBox.class);
        Status status = workspace.status();
        status.messages().listen(text -> {
            message.set(text);
            fading.playFromStart();
        });
        fading.setOnFinished(event -> message.set(null));
        message.subscribe(text -> hint.pseudoClassStateChanged(NEWS, text != null));
        hint.textProperty()
                .bind(Bindings.when(message.isNull())
                        .then(Bindings.when(workspace.activeProperty().isNull())
                                .then("")
                                .otherwise(status.hint()))
                        .otherwise(message.asString()));
        pointer.textProperty().bind(status.pointer());
        pointer.visibleProperty().bind(workspace.hasDocument());
        selection
                .textProperty()
                .bind(workspace
                        .ofActive(SceneDocument::selectionProperty)
                        .map(chosen -> chosen.isEmpty() ? "" : chosen.describe() + " selected"));
        problems.visibleProperty().bind(workspace.hasDocument());
        problems.managedProperty().bind(workspace.hasDocument());
        workspace.ofActive(SceneDocument::problemsProperty).orElse(List.of()).subscribe(this::showProblems);
        workspace.jobs().running().subscribe(this::showJob);
        showJob();
    }

    Node node() {
        return root;
    }

    @FXML
    void openProblems() {
        workspace.panelRequests().send(PROBLEMS_PANEL);
    }

    @FXML
    void cancelJob() {
        workspace.jobs().running().stream().findFirst().ifPresent(Task::cancel);
    }

    private void showProblems(List<Problem> all) {
        long errors = all.stream().filter(Problem::isError).count();
        long warnings = all.size() - errors;
        List<String> counts = new ArrayList<>();
        if (errors > 0) {
            counts.add(Words.count(errors, "error"));
        }
        if (warnings > 0) {
            counts.add(Words.count(warnings, "warning"));
        }
        problems.setText(all.isEmpty() ? "No problems" : String.join(", ", counts));
        problems.setGraphic(
                new FontIcon(errors > 0 ? ALERT_CIRCLE_OUTLINE : warnings > 0 ? ALERT_OUTLINE : CHECK_CIRCLE_OUTLINE));
        problems.getStyleClass().setAll("status-button", errors > 0 ? "errors" : warnings > 0 ? "warnings" : "clean");
    }

    private void showJob() {
        Task<?> task = workspace.jobs().running().stream().findFirst().orElse(null);
        job.setVisible(task != null);
        job.setManaged(task != null);
        if (task == null) {
            jobTitle.textProperty().unbind();
            jobProgress.progressProperty().unbind();
            jobProgress.setProgress(0);
        } else {
            jobTitle.textProperty()
                    .bind(task.messageProperty().map(step -> task.getTitle() + (step.isEmpty() ? "…" : ": " + step)));
            jobProgress.progressProperty().bind(task.progressProperty());
        }
    }
}
