package dev.groundline.editor.controls;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/**
 * A tab of one of the window's docks.
 *
 * @param content called once, when the panel is first shown, so that a hidden panel costs nothing at launch
 */
public record Panel(String id, String title, Ikon icon, Dock dock, Supplier<Node> content) {
    /** The places round the canvas. Each shows its first panel at first. */
    public enum Dock {
        LEFT_TOP,
        LEFT_BOTTOM,
        RIGHT,
        BOTTOM
    }
}
