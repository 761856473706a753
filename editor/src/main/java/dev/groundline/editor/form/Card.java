package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One record of a list: a title that sums it up, over a form that is made when it is first opened. */
final class Card implements Field {
    private final Slot<Record> slot;
    private final Spec spec;
    private final HBox buttons;
    private final Fold fold = new Fold("", false, this::refresh);
    private final VBox body = Controls.styled(new VBox(4), "card-body");
    private final VBox card;
    private @Nullable Form form;

    Card(Slot<Record> slot, Spec spec, HBox buttons) {
        this.slot = slot;
        this.spec = spec;
        this.buttons = buttons;
        card = Controls.styled(new VBox(Controls.row(fold, buttons), body), "item-card");
    }

    /** Opens a card that was just added, with the caret in any text that it is waiting for. */
    void open() {
        fold.setSelected(true);
        refresh();
        if (body.lookup(".text-area") instanceof TextArea text) {
            text.requestFocus();
        }
    }

    @Override
    public Region control() {
        return card;
    }

    @Override
    public void refresh() {
        fold.setText(Wording.summary(slot.first()));
        List<Region> shown = new ArrayList<>();
        if (fold.isSelected()) {
            if (form == null) {
                form = Form.nested(slot, spec.around());
                buttons.getChildren().add(0, form.notesButton());
            }
            form.refresh();
            shown.add(form.root());
        }
        if (form != null) {
            Controls.reveal(form.notesButton(), fold.isSelected());
        }
        Controls.fill(body, shown);
    }
}
