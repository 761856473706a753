package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.scene.Point;
import java.util.function.Consumer;

/** Takes one point of the scene for a field. */
public final class PointTool extends OneClickTool<Point> {
    public PointTool(ToolContext context, Consumer<Point> picked) {
        super(context, context.workspace().tools().pointRequest(), picked);
    }

    @Override
    public String hint() {
        return "Click the place · Esc cancels";
    }

    @Override
    public void show(Overlay overlay) {
        PointerState pointer = context.pointer();
        if (pointer != null) {
            overlay.add(new OverlayMark.Knob(pointer.at(), KnobShape.TARGET, MarkColor.ROUTE));
        }
    }

    @Override
    Point valueAt(Point point) {
        return Snapping.whole(point);
    }
}
