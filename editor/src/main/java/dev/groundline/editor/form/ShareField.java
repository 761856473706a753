package dev.groundline.editor.form;

import dev.groundline.editor.widget.Controls;
import java.util.Objects;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A number from 0 to 1, such as an opacity: a slider beside the number. */
final class ShareField implements Field {
    private final Slot<Double> slot;
    private final NumberField number;
    private final Slider slider = new Slider(0, 1, 1);
    private final HBox row;
    private boolean refreshing;

    ShareField(Slot<Double> slot, NumberField number) {
        this.slot = slot;
        this.number = number;
        slider.getStyleClass().add("small");
        slider.setFocusTraversable(false);
        slider.valueProperty().addListener((property, was, value) -> {
            if (!refreshing) {
                slot.preview(old -> Math.round(value.doubleValue() * 100) / 100.0);
                if (!slider.isPressed()) {
                    slot.commit();
                }
            }
        });
        slider.pressedProperty().addListener((property, was, pressed) -> {
            if (!pressed) {
                slot.commit();
            }
        });
        row = Controls.row(number.control(), Controls.stretched(slider));
    }

    @Override
    public Region control() {
        return row;
    }

    @Override
    public void refresh() {
        number.refresh();
        refreshing = true;
        slider.setValue(Objects.requireNonNullElse(slot.first(), 1.0));
        refreshing = false;
    }
}
