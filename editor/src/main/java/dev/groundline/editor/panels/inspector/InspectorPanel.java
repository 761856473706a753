package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.CoalescedRefresh;
import dev.groundline.editor.controls.Fxml;
import dev.groundline.editor.controls.TextEditing;
import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.project.Project;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.scene.Document;
import java.util.List;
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

    /** How long the scene must have been left alone before a form is got ready. */
    private static final Duration IDLE = Duration.millis(500);

    private final Project project;
    private final VBox root;
    private final CoalescedRefresh redraw;
    private final PauseTransition rest = new PauseTransition(REST);
    private final PauseTransition idle = new PauseTransition(IDLE);
    private final FormCache shelf;
    private List<Object> shownFor = List.of();
    private List<TargetForm> shown = List.of();

    @FXML
    private Button back;

    @FXML
    private Button game;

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
        root = Widgets.panel(Fxml.load(this, VBox.class));
        Workspace workspace = project.workspace();
        rest.setOnFinished(event -> LongWork.beforeInput(() -> shown.forEach(TargetForm::refresh)));
        idle.setOnFinished(event -> LongWork.inTurn(() -> workspace.active().ifPresent(this::prepareForms)));
        root.addEventHandler(TextEditing.DONE, event -> workspace.commands().run("window.canvas"));
        game.setOnAction(event -> workspace.commands().run("add.game"));
        back.setOnAction(event -> project.inspectedProperty().set(null));
        redraw = new CoalescedRefresh(root, this::draw)
                .on(
                        workspace.activeProperty(),
                        workspace.ofActive(SceneDocument::selectionProperty),
                        workspace.ofActive(SceneDocument::revisionProperty),
                        project.inspectedProperty());
        shelf = new FormCache(forms, subject -> new TargetForm(project, subject, redraw::now));
        workspace.onEachDocument(opened -> {}, closed -> {
            // The forms that the next scene needs turn to it first, and so are kept.
            redraw.now();
            shelf.forget(closed);
        });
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
        shown.stream()
                .flatMap(form -> form.root().lookupAll("#key-id .text-field").stream())
                .filter(field -> field.getParent().isVisible())
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private void draw() {
        SceneDocument document = project.workspace().active().orElse(null);
        if (document == null) {
            shownFor = List.of();
            shown = List.of();
            shelf.showOnly(shown);
            return;
        }
        if (!document.isInGesture() || shown.isEmpty()) {
            show(document);
        } else if (shown.stream().noneMatch(TargetForm::isEditing)) {
            rest.playFromStart();
            return;
        }
        shown.forEach(TargetForm::refresh);
        idle.playFromStart();
    }

    /** Props and actors are what is usually selected first. One form is got ready in each idle spell. */
    private void prepareForms(SceneDocument document) {
        for (ItemKind kind : List.of(ItemKind.PROP, ItemKind.ACTOR)) {
            if (!kind.items(document.scene()).isEmpty()
                    && !document.isInGesture()
                    && shelf.prepare(
                            new SelectedItems(document, kind, List.of(ItemRef.at(document.scene(), kind, 0))))) {
                idle.playFromStart();
                return;
            }
        }
    }

    private void show(SceneDocument document) {
        InspectorModel model =
                InspectorModel.of(document, project.inspectedProperty().get());
        Widgets.reveal(back, model.away());
        Widgets.reveal(
                game,
                !model.away()
                        && (document.selection().isEmpty()
                                || document.selection().refs().iterator().next().kind() == ItemKind.HOTSPOT));
        icon.setIconCode(model.icon());
        title.setText(model.title());
        detail.setText(model.detail());
        notice.setText(model.notice());
        Widgets.reveal(notice, !model.notice().isEmpty());
        shown = model.subjects().stream()
                .map(subject -> shelf.formOf(subject)
                        .showing(
                                subject,
                                model.subjects().size() > 1
                                        || (model.away() && !Document.class.isAssignableFrom(subject.type()))))
                .toList();
        List<Object> types =
                model.subjects().stream().<Object>map(EditTarget::type).toList();
        if (!types.equals(shownFor)) {
            shownFor = types;
            scroller.setVvalue(0);
        }
        shelf.showOnly(shown);
    }
}
