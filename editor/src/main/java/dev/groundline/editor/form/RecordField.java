package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A key that holds keys of its own, with a tick box where it may be left out. */
final class RecordField implements Field {
    private final Slot<Object> slot;
    private final CheckBox given = new CheckBox();
    private final Form form;
    private final HBox header;
    private final VBox body = Controls.styled(new VBox(), "nested");

    RecordField(Slot<Object> slot, Spec spec) {
        this.slot = slot;
        form = Form.nested(slot.as(Record.class), spec.around());
        given.setVisible(spec.optional());
        given.setOnAction(event -> {
            boolean wanted = given.isSelected();
            refresh();
            if (wanted) {
                Starters.ask(given, spec, start -> slot.change(old -> old == null ? start : old));
            } else {
                slot.set(null);
            }
        });
        header = Controls.row(given, Controls.stretched(new Region()), form.notesButton());
    }

    @Override
    public Region control() {
        return header;
    }

    @Override
    public Region body() {
        return body;
    }

    @Override
    public void refresh() {
        boolean all = slot.all(value -> true);
        given.setSelected(all);
        given.setIndeterminate(!all && slot.any(value -> true));
        form.notesButton().setVisible(all);
        Controls.fill(body, all ? List.of(form.root()) : List.of());
        if (all) {
            form.refresh();
        }
    }
}
