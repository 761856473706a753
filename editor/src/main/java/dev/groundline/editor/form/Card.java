package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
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

    /** Opens a card that was just added, with the caret in its first key where that is typed. */
    void open() {
        fold.setSelected(true);
        refresh();
        Optional.ofNullable(body.lookup(".key"))
                .map(first -> first.lookup(".text-input"))
                .ifPresent(Node::requestFocus);
    }

    void tradeFolds(Card other) {
        boolean open = fold.isSelected();
        fold.setSelected(other.fold.isSelected());
        other.fold.setSelected(open);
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
