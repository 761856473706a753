package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.Widgets;
import java.util.Objects;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A number from 0 to 1, such as an opacity: a slider beside the number. */
final class FractionField implements Field {
    private final FieldBinding<Double> binding;
    private final NumberField number;
    private final Slider slider = new Slider(0, 1, 1);
    private final HBox row;
    private boolean refreshing;

    FractionField(FieldBinding<Double> binding, NumberField number) {
        this.binding = binding;
        this.number = number;
        slider.getStyleClass().add("small");
        slider.setFocusTraversable(false);
        slider.valueProperty().addListener((property, was, value) -> {
            if (!refreshing) {
                binding.preview(old -> Math.round(value.doubleValue() * 100) / 100.0);
                if (!slider.isPressed()) {
                    binding.commit();
                }
            }
        });
        slider.pressedProperty().addListener((property, was, pressed) -> {
            if (!pressed) {
                binding.commit();
            }
        });
        row = Widgets.row(number.control(), Widgets.stretched(slider));
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        number.refresh();
        refreshing = true;
        slider.setValue(Objects.requireNonNullElse(binding.first(), 1.0));
        refreshing = false;
    }
}
