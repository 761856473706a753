package dev.groundline.editor.tool.depth;

import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;
import javafx.scene.Cursor;

/** Names the stand-in, and drags it. Moving it is no edit. */
final class StandInHandle {
    private StandInHandle() {}

    static void show(ToolContext context, Overlay overlay) {
        Walker walker = context.standIns().main();
        if (walker == null) {
            return;
        }
        Point feet = walker.spot().point();
        Point head = Portraits.headOf(walker);
        String text = "Stand-in" + (walker.character().variants().size() > 1 ? " · " + walker.variant() : "");
        String hint = "Drag the stand-in anywhere to try the depth. It is not part of the scene · A hides it";
        overlay.add(new Handle(
                new Mark.Knob(feet, Mark.Knob.Form.DOT, Ink.PLAIN),
                Cursor.OPEN_HAND,
                hint,
                press -> grab(context, press)));
        overlay.add(new Handle(
                new Mark.Label(head, text, Mark.Label.Side.ABOVE, Ink.PLAIN),
                Cursor.OPEN_HAND,
                hint,
                press -> grab(context, press)));
    }

    static Gesture grab(ToolContext context, Pointer press) {
        StandIns standIns = context.standIns();
        Walker walker = standIns.main();
        Point start = walker == null ? press.at() : walker.spot().point();
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                standIns.moveTo(Snapping.whole(start.plus(pointer.travelFrom(press))));
            }

            @Override
            public void cancel() {
                standIns.moveTo(start);
            }
        };
    }
}
