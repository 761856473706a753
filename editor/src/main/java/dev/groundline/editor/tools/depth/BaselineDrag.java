package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.scene.Point;

/** A drag of a baseline, during which an extra stand-in stands on the line, so that the order is seen to change. */
record BaselineDrag(Gesture gesture, StandIns standIns, Point feet) implements Gesture {
    @Override
    public void drag(PointerState pointer) {
        gesture.drag(pointer);
        standIns.showExtra(feet);
    }

    @Override
    public void release(PointerState pointer) {
        standIns.showExtra(null);
        gesture.release(pointer);
    }

    @Override
    public void cancel() {
        standIns.showExtra(null);
        gesture.cancel();
    }
}
