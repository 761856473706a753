package dev.groundline.editor.tool.depth;

import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Point;

/** A drag of a baseline, during which an extra stand-in stands on the line, so that the order is seen to change. */
record Witness(Gesture gesture, StandIns standIns, Point feet) implements Gesture {
    @Override
    public void drag(Pointer pointer) {
        gesture.drag(pointer);
        standIns.showExtra(feet);
    }

    @Override
    public void release(Pointer pointer) {
        standIns.showExtra(null);
        gesture.release(pointer);
    }

    @Override
    public void cancel() {
        standIns.showExtra(null);
        gesture.cancel();
    }
}
