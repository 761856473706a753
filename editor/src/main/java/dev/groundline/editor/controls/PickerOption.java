package dev.groundline.editor.controls;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link SearchPicker}.
 *
 * @param detail shown faintly after the label, and searched too
 * @param graphic made only when the line comes into view
 */
public record PickerOption(String label, String detail, Supplier<@Nullable Node> graphic, Runnable choose) {
    public PickerOption(String label, Runnable choose) {
        this(label, "", () -> null, choose);
    }
}
