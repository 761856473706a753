package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One record of a list: a title that sums it up, over a form that is made when it is first opened. */
final class RecordCard implements Field {
    private final FieldBinding<Record> binding;
    private final FieldSpec spec;
    private final HBox buttons;
    private final FoldTitle fold = new FoldTitle("", false, this::refresh);
    private final VBox body = Widgets.styled(new VBox(4), "card-body");
    private final VBox card;
    private @Nullable Form form;

    RecordCard(FieldBinding<Record> binding, FieldSpec spec, HBox buttons) {
        this.binding = binding;
        this.spec = spec;
        this.buttons = buttons;
        card = Widgets.styled(new VBox(Widgets.row(fold, buttons), body), "item-card");
    }

    /** Opens a card that was just added, with the caret in its first key where that is typed. */
    void open() {
        fold.setSelected(true);
        refresh();
        Objects.requireNonNull(form).focusFirstText();
    }

    void tradeFolds(RecordCard other) {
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
        fold.setText(FormLabels.summary(binding.first()));
        List<Region> shown = new ArrayList<>();
        if (fold.isSelected()) {
            if (form == null) {
                form = Form.nested(binding, spec.around());
                buttons.getChildren().add(0, form.notesButton());
            }
            form.refresh();
            shown.add(form.root());
        }
        if (form != null) {
            Widgets.reveal(form.notesButton(), fold.isSelected());
        }
        Widgets.fill(body, shown);
    }
}
