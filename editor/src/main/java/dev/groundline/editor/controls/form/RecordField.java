package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** A key that holds keys of its own, with a tick box where it may be left out. */
final class RecordField extends FieldWithBody {
    private final FieldBinding<Object> binding;
    private final CheckBox given = new CheckBox();
    private final Form form;

    RecordField(FieldBinding<Object> binding, FieldSpec spec) {
        this.binding = binding;
        form = Form.nested(binding.as(Record.class), spec.around());
        given.setVisible(spec.optional());
        given.setOnAction(event -> {
            boolean wanted = given.isSelected();
            refresh();
            if (wanted) {
                InitialValues.ask(given, spec, start -> binding.change(old -> old == null ? start : old));
            } else {
                binding.set(null);
            }
        });
        Widgets.styled(body, "nested");
        header.getChildren().addAll(given, Widgets.stretched(new Region()), form.notesButton());
    }

    @Override
    public void refresh() {
        boolean all = binding.all(value -> true);
        given.setSelected(all);
        given.setIndeterminate(!all && binding.any(value -> true));

        Widgets.fill(body, all ? List.of(form.root()) : List.of());
        if (all) {
            form.refresh();
        }
        form.notesButton().setVisible(all && form.hasNotes());
    }
}
