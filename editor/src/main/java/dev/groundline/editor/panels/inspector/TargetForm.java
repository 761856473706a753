package dev.groundline.editor.panels.inspector;

import dev.groundline.editor.controls.Widgets;
import dev.groundline.editor.controls.form.FieldBinding;
import dev.groundline.editor.controls.form.Form;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.project.Project;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The form of one class of record, and the subject that it edits just now. */
final class TargetForm {
    private final Label heading = Widgets.label("", "subject");
    private final Form form;
    private final VBox root;
    private EditTarget subject;
    private boolean editing;
    private List<Record> records = List.of();

    /** {@code edited} runs after each step that the form makes. */
    TargetForm(Project project, EditTarget first, Runnable edited) {
        subject = first;
        heading.setMaxWidth(Double.MAX_VALUE);
        FieldBinding<Record> binding = new FieldBinding<>(
                () -> records.stream(),
                change -> {
                    subject.preview(change);
                    editing = true;
                },
                label -> {
                    subject.document().commit(label + (subject.refs().isEmpty() ? "" : " of " + describe()));
                    edited.run();
                },
                () -> subject.document().cancel());
        form = Form.of(binding, new EditorFormContext(project, () -> subject));
        root = new VBox(heading, form.root());
    }

    Region root() {
        return root;
    }

    /** Has a child for each group of keys. */
    Pane sections() {
        return form.root();
    }

    TargetForm showing(EditTarget next, boolean titled) {
        subject = next;
        editing = false;
        heading.setText(next.title());
        Widgets.reveal(heading, titled);
        return this;
    }

    /** Whether it holds on to a document, and with that to all its art. */
    boolean isOf(SceneDocument document) {
        return subject.document().equals(document);
    }

    /** Whether the gesture that is under way is this form's own. */
    boolean isEditing() {
        return editing;
    }

    void refresh() {
        records = subject.records();
        form.refresh();
    }

    private String describe() {
        return Selection.of(subject.refs()).describe();
    }
}
