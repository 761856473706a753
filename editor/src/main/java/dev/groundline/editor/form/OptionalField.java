package dev.groundline.editor.form;

import dev.groundline.editor.ui.Tooltips;
import dev.groundline.editor.widget.Controls;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Numbers that may be left out. A button then says what that means, and gives them a first value. */
final class OptionalField implements Field {
    private final Slot<Object> slot;
    private final Field given;
    private final Button absent;
    private final StackPane either = new StackPane();

    OptionalField(Slot<Object> slot, Spec spec, Field given) {
        this.slot = slot;
        this.given = given;
        absent = Controls.stretched(Controls.styled(new Button(spec.absent()), "absent"));
        Tooltips.add(absent, "Click to give it a value");
        absent.setOnAction(event -> slot.set(Starters.of(spec)));
    }

    @Override
    public Region control() {
        return either;
    }

    @Override
    public void refresh() {
        boolean any = slot.any(value -> true);
        Controls.fill(either, List.of(any ? given.control() : absent));
        given.refresh();
    }
}
