package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Point;
import dev.groundline.world.Walker;
import javafx.scene.Cursor;

/** Names the stand-in, and drags it. Moving it is no edit. */
public final class StandInHandle {
    private StandInHandle() {}

    public static void show(ToolContext context, Overlay overlay) {
        Walker walker = context.standIns().main();
        if (walker == null) {
            return;
        }
        Point feet = walker.spot().point();
        Point head = ItemSnapshots.headOf(walker);
        String text = "Stand-in" + (context.scene().bands().size() > 1 ? " · " + walker.variant() : "");
        String hint = "Drag the stand-in anywhere to try the depth. It is not part of the scene · A hides it";
        overlay.add(
                Cursor.OPEN_HAND,
                hint,
                press -> grab(context, press),
                new OverlayMark.Knob(feet, KnobShape.DOT, MarkColor.PLAIN),
                new OverlayMark.Label(head, text, Side.ABOVE, MarkColor.PLAIN));
    }

    public static Gesture grab(ToolContext context, PointerState press) {
        StandIns standIns = context.standIns();
        Walker walker = standIns.main();
        Point start = walker == null ? press.at() : walker.spot().point();
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {
                standIns.moveTo(Snapping.whole(start.plus(pointer.travelFrom(press))));
            }

            @Override
            public void cancel() {
                standIns.moveTo(start);
            }
        };
    }
}
