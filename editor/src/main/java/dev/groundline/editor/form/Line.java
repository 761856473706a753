package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field put together from other fields and controls. */
record Line(Region control, @Nullable Region body, Runnable update) implements Field {
    /** Fields side by side. */
    static Line of(Field... parts) {
        Node[] controls = Arrays.stream(parts).map(Field::control).toArray(Node[]::new);
        return new Line(Controls.row(controls), null, () -> Arrays.stream(parts).forEach(Field::refresh));
    }

    /** A control that shows no value. */
    static Line fixed(Region control) {
        return new Line(control, null, () -> {});
    }

    /** A field that takes the form's whole width. */
    static Line under(Field field) {
        return new Line(new Region(), field.control(), field::refresh);
    }

    /** Fields one above another. */
    static Line stacked(Field upper, Field lower) {
        return new Line(new VBox(4, upper.control(), lower.control()), null, () -> {
            upper.refresh();
            lower.refresh();
        });
    }

    @Override
    public void refresh() {
        update.run();
    }
}
