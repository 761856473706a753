package dev.groundline.editor.tool.depth;

import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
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
        Bounds span = context.sight().visibleExtent();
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
        overlay.add(Mark.Line.between(far, near, Ink.ROUTE, Mark.Line.Weight.FAINT));
    }

    /** Shows one marker, and gives the top of its ruler. */
    private Point show(
            Overlay overlay, Bounds span, double x, String name, Ramp.Mark mark, Function<Ramp.Mark, Ramp> changed) {
        Point foot = new Point(x, mark.y());
        Point head = foot.plus(0, -FULL_HEIGHT * mark.scale());
        String subject = "the ramp's " + name + " mark";
        Function<Pointer, Gesture> move = context.editing()
                .dragHeight("Move " + subject, mark.y(), (scene, y) -> scene.withRamp(changed.apply(mark.withY(y))));
        Function<Pointer, Gesture> resize = context.editing().dragHeight("Scale " + subject, head.y(), (scene, y) -> {
            double percent = Pixels.clamp(Pixels.round(100 * (mark.y() - y) / FULL_HEIGHT), 1, 10_000);
            return scene.withRamp(changed.apply(mark.withScale(percent / 100)));
        });
        String hint = "Drag to move " + subject;
        String text = "Ramp, " + name + " · " + Math.round(100 * mark.scale()) + " %";
        overlay.add(new Handle(
                Mark.Line.between(
                        new Point(span.left(), mark.y()),
                        new Point(span.right(), mark.y()),
                        Ink.ROUTE,
                        Mark.Line.Weight.DASHED),
                Cursor.V_RESIZE,
                hint,
                move));
        overlay.add(Mark.Line.between(foot, head, Ink.ROUTE, Mark.Line.Weight.BOLD));
        overlay.add(new Handle(
                new Mark.Label(foot, text, Mark.Label.Side.ABOVE_LEFT, Ink.ROUTE), Cursor.V_RESIZE, hint, move));
        overlay.add(new Handle(new Mark.Knob(foot, Mark.Knob.Form.DIAMOND, Ink.ROUTE), Cursor.V_RESIZE, hint, move));
        overlay.add(new Handle(
                new Mark.Knob(head, Mark.Knob.Form.SQUARE, Ink.ROUTE),
                Cursor.V_RESIZE,
                "Drag to set the size of actors at " + subject,
                resize));
        return head;
    }
}
