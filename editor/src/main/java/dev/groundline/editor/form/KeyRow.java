package dev.groundline.editor.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignR.RESTORE;

import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One key of a form: its label, its field, and a button that resets it. Its node id is {@code key-NAME}. */
final class KeyRow implements Field {
    private final Spec spec;
    private final Slot<Object> own;
    private final Field field;
    private final StackPane end = new StackPane();
    private final VBox root;

    KeyRow(Spec spec) {
        this.spec = spec;
        Surroundings around = spec.around();
        String title = Wording.label(spec.key());
        String step = title.toLowerCase(Locale.ROOT);
        Slot<Record> owner = spec.owner().labelled("Change " + step);
        own = around.route(spec, KeySlots.own(owner.labelled("Reset " + step), spec.name()));
        field = Fields.of(around.route(spec, KeySlots.shown(owner, spec.name(), around)), spec);

        Label label = label(title);
        Tooltips.add(label, Wording.hint(spec.key()));

        root = Controls.styled(new VBox(line(label, field.control(), end)), "key");
        root.setId("key-" + spec.name().replace("$", ""));
        if (field.body() != null) {
            root.getChildren().add(Controls.styled(field.body(), "key-body"));
        }
    }

    /** A field that is no key, laid out as one. */
    static Field under(Field field, String title) {
        VBox root = new VBox(line(label(title), field.control(), new Region()));
        if (field.body() != null) {
            root.getChildren().add(Controls.styled(field.body(), "key-body"));
        }
        return new Line(root, null, field::refresh);
    }

    @Override
    public Region control() {
        return root;
    }

    @Override
    public void refresh() {
        boolean given = own.any(spec.key()::isWritten);
        Controls.mark(root, "override", given && inherits());

        if (!given || spec.key().required()) {
            end.getChildren().clear();
        } else if (end.getChildren().isEmpty()) {
            // Styling controls is most of what a form costs to show, and most keys have nothing to reset.
            end.getChildren()
                    .add(Controls.styled(
                            Controls.tool(
                                    RESTORE, "Reset to the default, or to what the template says", () -> own.set(null)),
                            "reset"));
        }

        field.refresh();
    }

    private boolean inherits() {
        return Layouts.isInherited(spec)
                && spec.owner().any(record -> spec.around().template(record) != null);
    }

    private static Label label(String title) {
        return Controls.label(title, "key-label");
    }

    private static HBox line(Label label, Region control, Region end) {
        StackPane holder = Controls.stretched(Controls.styled(new StackPane(control), "key-value"));
        holder.setAlignment(Pos.CENTER_LEFT);
        return Controls.styled(new HBox(label, holder, Controls.styled(end, "key-end")), "key-line");
    }
}
