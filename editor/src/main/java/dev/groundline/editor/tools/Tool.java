package dev.groundline.editor.tools;

import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;

/** What the pointer does on the canvas. One tool is in hand at a time, and it serves one scene. */
public interface Tool {
    /** How to use it as things stand, for the status line. */
    String hint();

    /** Describes everything that the tool shows. A press on one of its handles goes to the handle, not to the tool. */
    void show(Overlay overlay);

    /** Starts what a press does away from any handle. */
    Gesture press(PointerState pointer);

    default Cursor cursor() {
        return Cursor.CROSSHAIR;
    }

    /** Whether the stand-in has a part in this tool. In the others it would only be in the way. */
    default boolean showsStandIn() {
        return false;
    }

    /** Offers a key while no gesture is under way; Undo comes as {@link KeyCode#UNDO}. True if it was used. */
    default boolean key(KeyCode key) {
        return false;
    }
}
