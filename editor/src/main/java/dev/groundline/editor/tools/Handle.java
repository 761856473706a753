package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.scene.Point;
import java.util.function.Function;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * A mark that the pointer can take hold of.
 *
 * @param hint what it does, for the status line
 * @param grab starts the gesture, given the press
 * @param remove what a double click or Delete does, if anything
 */
public record Handle(
        OverlayMark mark, Cursor cursor, String hint, Function<PointerState, Gesture> grab, @Nullable Runnable remove) {
    public Handle(OverlayMark mark, Cursor cursor, String hint, Function<PointerState, Gesture> grab) {
        this(mark, cursor, hint, grab, null);
    }

    /** A label that acts when it is pressed. */
    public static Handle button(Point at, String text, Side side, String hint, Runnable action) {
        return new Handle(new OverlayMark.Label(at, text, side, MarkColor.ACTION), Cursor.HAND, hint, press -> {
            action.run();
            return Gesture.NONE;
        });
    }

    public Handle removable(Runnable action) {
        return new Handle(mark, cursor, hint, grab, action);
    }
}
