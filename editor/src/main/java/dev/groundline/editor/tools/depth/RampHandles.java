package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ramp;
import java.util.function.Function;
import javafx.scene.Cursor;

/** The ramp's two markers. Each is a line to drag, and a ruler whose top sets the scale there. */
final class RampHandles {
    /** A ruler's height at a scale of 1, in scene pixels, so that each pixel is one per cent. */
    private static final double FULL_HEIGHT = 100;

    private final ToolContext context;

    RampHandles(ToolContext context) {
        this.context = context;
    }

    void show(Overlay overlay) {
        Ramp ramp = context.scene().ramp();
        if (ramp == null) {
            return;
        }
        Bounds span = context.canvasView().visibleExtent();
        double x = span.right() - overlay.onScreen(28);
        Point far = show(
                overlay,
                span,
                x - overlay.onScreen(36),
                "far",
                ramp.far(),
                mark -> ramp.withFar(mark.withY(Math.min(mark.y(), ramp.near().y() - 1))));
        Point near = show(
                overlay,
                span,
                x,
                "near",
                ramp.near(),
                mark -> ramp.withNear(mark.withY(Math.max(mark.y(), ramp.far().y() + 1))));
        overlay.add(OverlayMark.Line.between(far, near, MarkColor.ROUTE, Weight.FAINT));
    }

    /** Shows one marker, and gives the top of its ruler. */
    private Point show(
            Overlay overlay, Bounds span, double x, String name, Ramp.Mark mark, Function<Ramp.Mark, Ramp> changed) {
        Point foot = new Point(x, mark.y());
        Point head = foot.plus(0, -FULL_HEIGHT * mark.scale());
        String subject = "the ramp's " + name + " mark";
        Function<PointerState, Gesture> move = context.editing()
                .dragHeight("Move " + subject, mark.y(), (scene, y) -> scene.withRamp(changed.apply(mark.withY(y))));
        Function<PointerState, Gesture> resize = context.editing()
                .dragHeight("Scale " + subject, head.y(), (scene, y) -> {
                    double percent = Pixels.clamp(Pixels.round(100 * (mark.y() - y) / FULL_HEIGHT), 1, 10_000);
                    return scene.withRamp(changed.apply(mark.withScale(percent / 100)));
                });
        String hint = "Drag to move " + subject;
        String text = "Ramp, " + name + " · " + Math.round(100 * mark.scale()) + " %";
        overlay.add(new Handle(
                OverlayMark.Line.between(
                        new Point(span.left(), mark.y()),
                        new Point(span.right(), mark.y()),
                        MarkColor.ROUTE,
                        Weight.DASHED),
                Cursor.V_RESIZE,
                hint,
                move));
        overlay.add(OverlayMark.Line.between(foot, head, MarkColor.ROUTE, Weight.BOLD));
        overlay.add(
                Cursor.V_RESIZE,
                hint,
                move,
                new OverlayMark.Label(foot, text, Side.ABOVE_LEFT, MarkColor.ROUTE),
                new OverlayMark.Knob(foot, KnobShape.DIAMOND, MarkColor.ROUTE));
        overlay.add(new Handle(
                new OverlayMark.Knob(head, KnobShape.SQUARE, MarkColor.ROUTE),
                Cursor.V_RESIZE,
                "Drag to set the size of actors at " + subject,
                resize));
        return head;
    }
}
