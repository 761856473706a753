package dev.groundline.editor.controls;

import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/**
 * A tab of one of the window's docks.
 *
 * @param content called once, when the panel is first shown, so that a hidden panel costs nothing at launch
 * @param needed while it is not, the panel has a tab only for as long as it is the chosen one
 */
public record Panel(
        String id, String title, Ikon icon, Dock dock, Supplier<Node> content, ObservableValue<Boolean> needed) {
    public Panel(String id, String title, Ikon icon, Dock dock, Supplier<Node> content) {
        this(id, title, icon, dock, content, new SimpleBooleanProperty(true));
    }

    public Panel neededWhen(ObservableValue<Boolean> condition) {
        return new Panel(id, title, icon, dock, content, condition);
    }

    /** The places round the canvas. Each shows its first panel at first. */
    public enum Dock {
        LEFT_TOP,
        LEFT_BOTTOM,
        RIGHT,
        BOTTOM
    }
}
