package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import java.util.List;
import java.util.function.Consumer;

/** Takes one colour from the art, with no light, marks or stand-in over it. */
public final class EyedropperTool extends OneClickTool<Rgba> {
    /** The side of the patch that shows the colour, and its distance from the pointer, in screen pixels. */
    private static final double PATCH = 28;

    private static final double GAP = 14;

    public EyedropperTool(ToolContext context, Consumer<Rgba> picked) {
        super(context, context.workspace().tools().colorRequest(), picked);
    }

    @Override
    public String hint() {
        return "Click the art to take its colour · Esc cancels";
    }

    @Override
    public void show(Overlay overlay) {
        PointerState pointer = context.pointer();
        if (pointer == null) {
            return;
        }
        Rgba color = context.picker().colorAt(pointer.at());
        double side = overlay.onScreen(PATCH);
        Point corner = pointer.at().plus(overlay.onScreen(GAP), overlay.onScreen(GAP));
        Bounds patch = Bounds.of(List.of(corner, corner.plus(side, side)));
        overlay.add(new OverlayMark.Figure(
                patch, list -> list.fill(color.argb(), list.left(), list.top(), list.right(), list.bottom())));
        overlay.add(OverlayMark.Line.round(patch.corners(), MarkColor.PLAIN, Weight.THIN));
        overlay.add(new OverlayMark.Label(corner.plus(side, side / 2), color.toString(), Side.RIGHT, MarkColor.PLAIN));
    }

    @Override
    Rgba valueAt(Point point) {
        return context.picker().colorAt(point);
    }
}
