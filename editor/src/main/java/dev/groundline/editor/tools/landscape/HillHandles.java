package dev.groundline.editor.tools.landscape;

import dev.groundline.backdrop.Crest;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.Cursor;

/** The handles of a plane of hills: a line for its height, a top for its amplitude and a trough for its wavelength. */
public final class HillHandles {
    private static final double TURN = 2 * Math.PI;
    private static final double GREATEST_AMPLITUDE = 4096;

    private final ToolContext context;
    private final Plane plane;
    private final PlaneContent.Hills hills;
    private final Point origin;

    private HillHandles(ToolContext context, Plane plane, PlaneContent.Hills hills) {
        this.context = context;
        this.plane = plane;
        this.hills = hills;
        this.origin = context.world().planeOrigin(plane.id());
    }

    /** Shows the handles of the selected plane, if it is one of hills. */
    public static void show(ToolContext context, Overlay overlay) {
        context.selected().editable(Plane.class).ifPresent(plane -> {
            if (plane.content() instanceof PlaneContent.Hills hills) {
                new HillHandles(context, plane, hills).show(overlay);
            }
        });
    }

    private void show(Overlay overlay) {
        Bounds span = context.canvasView().visibleExtent();
        overlay.add(OverlayMark.Line.through(crest(span, overlay.onScreen(4)), MarkColor.SELECTION, Weight.THIN));
        showHeight(overlay, span);
        Point top = new Point(origin.x() + topNear(span), origin.y() - hills.amplitude());
        Point trough = new Point(top.x() + hills.wavelength() / 2, origin.y() + hills.amplitude());
        overlay.add(OverlayMark.Line.through(
                List.of(top, new Point(top.x(), trough.y()), trough), MarkColor.PLAIN, Weight.FAINT));
        knob(
                overlay,
                top,
                "Amplitude",
                hills.amplitude(),
                Cursor.V_RESIZE,
                to -> hills.withAmplitude(Pixels.clamp(Pixels.round(origin.y() - to.y()), 0, GREATEST_AMPLITUDE)));
        knob(
                overlay,
                trough,
                "Wavelength",
                hills.wavelength(),
                Cursor.H_RESIZE,
                to -> stretched(top.x() - origin.x(), Pixels.round(2 * (to.x() - top.x()))));
    }

    private void showHeight(Overlay overlay, Bounds span) {
        Function<PointerState, Gesture> drag = context.editing()
                .dragHeight(
                        "Change the height of " + plane.id(),
                        origin.y(),
                        (scene, y) -> Edits.replace(
                                scene,
                                ItemRef.of(plane),
                                plane.withAt(plane.at().plus(0, y - origin.y()))));
        String hint = "Drag to raise or lower the hills";
        Point end = new Point(span.right(), origin.y());
        overlay.add(
                Cursor.V_RESIZE,
                hint,
                drag,
                OverlayMark.Line.between(new Point(span.left(), origin.y()), end, MarkColor.SELECTION, Weight.DASHED),
                new OverlayMark.Label(end, "Height " + Words.number(plane.at().y()), Side.LEFT, MarkColor.SELECTION));
    }

    private void knob(
            Overlay overlay,
            Point at,
            String name,
            double value,
            Cursor cursor,
            Function<Point, PlaneContent> changed) {
        String subject = "the " + name.toLowerCase(Locale.ROOT) + " of " + plane.id();
        Function<PointerState, Gesture> drag = press -> context.editing()
                .drag(
                        "Change " + subject,
                        (scene, pointer) -> Edits.replace(
                                scene,
                                ItemRef.of(plane),
                                plane.withContent(changed.apply(at.plus(pointer.travelFrom(press))))));
        Side side = at.y() < origin.y() || cursor.equals(Cursor.V_RESIZE) ? Side.ABOVE : Side.BELOW;
        Point beside = at.plus(0, overlay.onScreen(side == Side.ABOVE ? -4 : 4));
        overlay.add(
                cursor,
                "Drag to change " + subject,
                drag,
                new OverlayMark.Label(beside, name + " " + Words.number(value), side, MarkColor.SELECTION),
                new OverlayMark.Knob(at, KnobShape.DIAMOND, MarkColor.SELECTION));
    }

    /** How far from the plane's origin the sine has the top that is worked on: one near the user, with both knobs in view. */
    private double topNear(Bounds span) {
        double length = hills.wavelength();
        double first = (0.25 - hills.phase() / TURN) * length;
        double x = first
                + Math.floor((context.canvasView().attention().x() + length / 4 - origin.x() - first) / length)
                        * length;
        if (!context.isBusy() && origin.x() + x + length / 2 > span.right()) {
            x -= length;
        }
        return !context.isBusy() && origin.x() + x < span.left() ? x + length : x;
    }

    /** The hills at another wavelength, with the phase that keeps the top at {@code x} where it is. */
    private PlaneContent.Hills stretched(double x, double wanted) {
        double length = Pixels.clamp(wanted, 8, Limits.SCENE_SIDE);
        double phase = hills.phase() + TURN * x * (1 / hills.wavelength() - 1 / length);
        boolean repeats = hills.shape() == PlaneContent.Hills.Shape.SINE;
        return hills.withWavelength(length)
                .withPhase(PropEdits.rounded(repeats ? Math.IEEEremainder(phase, TURN) : phase, 1000));
    }

    private List<Point> crest(Bounds span, double step) {
        return IntStream.rangeClosed(0, (int) (span.width() / step))
                .mapToDouble(i -> span.left() + i * step)
                .mapToObj(x -> new Point(x, origin.y() - Crest.heightAt(hills, x - origin.x())))
                .toList();
    }
}
