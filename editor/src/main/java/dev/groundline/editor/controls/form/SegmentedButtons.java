package dev.groundline.editor.controls.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** A row of joined buttons, of which at most one is on. */
public final class SegmentedButtons<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private @Nullable T current;

    public SegmentedButtons(List<T> choices, Function<T, String> label, Consumer<T> choose) {
        getStyleClass().add("segments");
        for (T choice : choices) {
            ToggleButton button = new ToggleButton(label.apply(choice));
            button.setMaxWidth(Double.MAX_VALUE);
            setHgrow(button, Priority.ALWAYS);
            button.setOnAction(event -> {
                show(current);
                if (!choice.equals(current)) {
                    choose.accept(choice);
                }
            });
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    public void show(@Nullable T choice) {
        current = choice;
        buttons.forEach((each, button) -> button.setSelected(each.equals(choice)));
    }
}
