package dev.groundline.editor.controls.form;

import static org.kordamp.ikonli.materialdesign2.MaterialDesignR.RESTORE;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One key of a form: its label, its field, and a button that resets it. Its node id is {@code key-NAME}. */
final class KeyRow implements Field {
    private final FieldSpec spec;
    private final FieldBinding<Object> own;
    private final Field field;
    private final StackPane end = new StackPane();
    private final VBox root;

    KeyRow(FieldSpec spec) {
        this.spec = spec;
        FormContext around = spec.around();
        String title = FormLabels.label(spec.key());
        String step = title.toLowerCase(Locale.ROOT);
        FieldBinding<Record> owner = spec.owner().labelled("Change " + step);
        own = around.route(spec, KeyBindings.own(owner.labelled("Reset " + step), spec.name()));
        field = FieldFactory.of(around.route(spec, KeyBindings.shown(owner, spec.name(), around)), spec);

        Label label = label(title);
        Tooltips.add(label, FormLabels.hint(spec.key()));

        root = Widgets.styled(new VBox(line(label, field.control(), end)), "key");
        root.setId("key-" + spec.name().replace("$", ""));
        if (field.body() != null) {
            root.getChildren().add(Widgets.styled(field.body(), "key-body"));
        }
    }

    /** A field that is no key, laid out as one. */
    static Field under(Field field, String title) {
        VBox root = new VBox(line(label(title), field.control(), new Region()));
        if (field.body() != null) {
            root.getChildren().add(Widgets.styled(field.body(), "key-body"));
        }
        return new CompositeField(root, null, field::refresh);
    }

    @Override
    public Region control() {
        return root;
    }

    @Override
    public void refresh() {
        boolean given = own.any(spec.key()::isWritten);
        Widgets.mark(root, "override", given && inherits());

        if (!given || spec.key().required()) {
            end.getChildren().clear();
        } else if (end.getChildren().isEmpty()) {
            // Styling controls is most of what a form costs to show, and most keys have nothing to reset.
            end.getChildren()
                    .add(Widgets.styled(
                            Widgets.tool(
                                    RESTORE, "Reset to the default, or to what the template says", () -> own.set(null)),
                            "reset"));
        }

        field.refresh();
    }

    private boolean inherits() {
        return FormLayouts.isInherited(spec)
                && spec.owner().any(record -> spec.around().template(record) != null);
    }

    private static Label label(String title) {
        return Widgets.label(title, "key-label");
    }

    private static HBox line(Label label, Region control, Region end) {
        StackPane holder = Widgets.stretched(Widgets.styled(new StackPane(control), "key-value"));
        holder.setAlignment(Pos.CENTER_LEFT);
        return Widgets.styled(new HBox(label, holder, Widgets.styled(end, "key-end")), "key-line");
    }
}
