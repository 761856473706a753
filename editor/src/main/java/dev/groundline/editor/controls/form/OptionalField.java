package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Tooltips;
import dev.groundline.editor.controls.Widgets;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Numbers that may be left out. A button then says what that means, and gives them a first value. */
final class OptionalField implements Field {
    private final FieldBinding<Object> binding;
    private final Field given;
    private final Button absent;
    private final StackPane either = new StackPane();

    OptionalField(FieldBinding<Object> binding, FieldSpec spec, Field given) {
        this.binding = binding;
        this.given = given;
        absent = Widgets.stretched(Widgets.styled(new Button(spec.absent()), "absent"));
        Tooltips.add(absent, "Click to give it a value");
        absent.setOnAction(event -> binding.set(InitialValues.of(spec)));
    }

    @Override
    public Region control() {
        return either;
    }

    @Override
    public void refresh() {
        boolean any = binding.any(value -> true);
        Widgets.fill(either, List.of(any ? given.control() : absent));
        given.refresh();
    }
}
