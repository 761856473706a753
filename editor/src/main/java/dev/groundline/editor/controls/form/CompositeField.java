package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field put together from other fields and controls. */
record CompositeField(Region control, @Nullable Region body, Runnable update) implements Field {
    /** Fields side by side. */
    static CompositeField of(Field... parts) {
        Node[] controls = Arrays.stream(parts).map(Field::control).toArray(Node[]::new);
        return new CompositeField(
                Widgets.row(controls), null, () -> Arrays.stream(parts).forEach(Field::refresh));
    }

    /** A control that shows no value. */
    static CompositeField fixed(Region control) {
        return new CompositeField(control, null, () -> {});
    }

    /** A field that takes the form's whole width. */
    static CompositeField under(Field field) {
        return new CompositeField(new Region(), field.control(), field::refresh);
    }

    /** Fields one above another. */
    static CompositeField stacked(Field upper, Field lower) {
        return new CompositeField(new VBox(4, upper.control(), lower.control()), null, () -> {
            upper.refresh();
            lower.refresh();
        });
    }

    @Override
    public void refresh() {
        update.run();
    }
}
