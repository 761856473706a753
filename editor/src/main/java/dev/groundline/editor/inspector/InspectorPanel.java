package dev.groundline.editor.inspector;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.ui.Fxml;
import dev.groundline.editor.widget.Controls;
import dev.groundline.editor.widget.Redraw;
import dev.groundline.editor.widget.Typing;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows an {@link InspectorModel}. The form of each class is made once, and pointed at each new subject. */
public final class InspectorPanel {
    /** During a drag elsewhere the fields wait until the pointer rests this long, and leave the frame to the canvas. */
    private static final Duration REST = Duration.millis(150);

    private final Project project;
    private final VBox root;
    private final Redraw redraw;
    private final PauseTransition rest = new PauseTransition(REST);
    private final Map<Class<?>, SubjectForm> made = new HashMap<>();
    private List<Object> shownFor = List.of();
    private List<SubjectForm> shown = List.of();

    @FXML
    private Button back;

    @FXML
    private FontIcon icon;

    @FXML
    private Label title;

    @FXML
    private Label detail;

    @FXML
    private Label notice;

    @FXML
    private ScrollPane scroller;

    @FXML
    private VBox forms;

    public InspectorPanel(Project project) {
        this.project = project;
        root = Controls.panel(Fxml.load(this, VBox.class));
        Workspace workspace = project.workspace();
        rest.setOnFinished(event -> shown.forEach(SubjectForm::refresh));
        root.addEventHandler(Typing.DONE, event -> workspace.commands().run("window.canvas"));
        workspace.onEachDocument(opened -> {}, closed -> made.values().removeIf(form -> form.isOf(closed)));
        back.setOnAction(event -> project.inspectedProperty().set(null));
        redraw = new Redraw(root, this::draw)
                .on(
                        workspace.activeProperty(),
                        workspace.ofActive(SceneDocument::selectionProperty),
                        workspace.ofActive(SceneDocument::revisionProperty),
                        project.inspectedProperty());
    }

    public Node root() {
        return root;
    }

    /** Puts the caret in the name of what is selected. */
    public void focusName() {
        project.inspectedProperty().set(null);
        redraw.now();
        scroller.setVvalue(0);
        root.applyCss();
        forms.lookupAll("#key-id .text-field").stream()
                .filter(field -> field.getParent().isVisible())
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void draw() {
        SceneDocument document = project.workspace().active().orElse(null);
        if (document == null) {
            shownFor = List.of();

            shown = List.of();
            forms.getChildren().clear();
            return;
        }
        if (!document.isInGesture() || shown.isEmpty()) {
            show(document);
        } else if (shown.stream().noneMatch(SubjectForm::isEditing)) {
            rest.playFromStart();
            return;
        }
        shown.forEach(SubjectForm::refresh);
    }

    private void show(SceneDocument document) {
        InspectorModel model =
                InspectorModel.of(document, project.inspectedProperty().get());
        Controls.reveal(back, model.away());
        icon.setIconCode(model.icon());
        title.setText(model.title());
        detail.setText(model.detail());
        notice.setText(model.notice());
        Controls.reveal(notice, !model.notice().isEmpty());
        shown = model.subjects().stream()
                .map(subject -> made.computeIfAbsent(
                                subject.type(), type -> new SubjectForm(project, subject, redraw::now))
                        .showing(
                                subject,
                                model.subjects().size() > 1
                                        || (model.away() && !Document.class.isAssignableFrom(subject.type()))))
                .toList();
        List<Object> types =
                model.subjects().stream().<Object>map(Subject::type).toList();
        if (!types.equals(shownFor)) {
            shownFor = types;
            scroller.setVvalue(0);
        }
        Controls.fill(forms, shown.stream().map(SubjectForm::root).toList());
    }
}
