package dev.groundline.editor.widget;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Picker}.
 *
 * @param detail shown faintly after the label, and searched too
 * @param graphic made only when the line comes into view
 */
public record Option(String label, String detail, Supplier<@Nullable Node> graphic, Runnable choose) {
    public Option(String label, Runnable choose) {
        this(label, "", () -> null, choose);
    }
}
