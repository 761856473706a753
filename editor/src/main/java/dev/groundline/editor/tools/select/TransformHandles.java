package dev.groundline.editor.tools.select;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Cursor;

/** The handles that scale and rotate one prop, and that move the pivot about which they do. */
final class TransformHandles {
    /** A prop that is smaller than this on screen would be buried under its handles. */
    private static final double LEAST_SIDE = 22;

    private static final double STALK = 22;
    private static final double DEGREES_A_STEP = 15;
    private static final List<Cursor> BY_EIGHTH = List.of(
            Cursor.E_RESIZE,
            Cursor.SE_RESIZE,
            Cursor.S_RESIZE,
            Cursor.SW_RESIZE,
            Cursor.W_RESIZE,
            Cursor.NW_RESIZE,
            Cursor.N_RESIZE,
            Cursor.NE_RESIZE);

    private final ToolContext context;
    private final PlacedProp prop;
    private final List<Point> outline;

    /** Where the pivot is in the scene. */
    private final Point pivot;

    TransformHandles(ToolContext context, PlacedProp prop) {
        this.context = context;
        this.prop = prop;
        this.outline = context.shapes().outlineOf(prop);
        this.pivot =
                context.shapes().originOf(prop).plus(prop.keys().position()).plus(prop.pivot());
    }

    void show(Overlay overlay) {
        Bounds box = Bounds.of(outline);
        if (Math.max(box.width(), box.height()) < overlay.onScreen(LEAST_SIDE)) {
            return;
        }
        showPivot(overlay);
        if (context.document().isInGesture()) {
            return;
        }
        for (Point corner : outline) {
            int eighth = Math.floorMod(
                    (int) Math.floor(degreesTo(corner.minus(box.centre())) / 90) * 2 + 1, BY_EIGHTH.size());
            String hint = "Drag to scale " + prop.id() + " · with Shift, each side by itself";
            overlay.add(new Handle(
                    new OverlayMark.Knob(corner, OverlayMark.Knob.KnobShape.SQUARE, MarkColor.SELECTION),
                    BY_EIGHTH.get(eighth),
                    hint,
                    press -> scale(corner, press)));
        }
        int first = prop.flip().hasY() ? 2 : 0;
        Point top = Segments.between(outline.get(first), outline.get(first + 1), 0.5);
        Point tip = top.plus(turned(new Point(0, -overlay.onScreen(STALK)), prop.rotation()));
        overlay.add(OverlayMark.Line.between(top, tip, MarkColor.SELECTION, OverlayMark.Line.Weight.THIN));
        overlay.add(new Handle(
                new OverlayMark.Knob(tip, OverlayMark.Knob.KnobShape.ROUND, MarkColor.SELECTION),
                Cursor.HAND,
                "Drag to rotate " + prop.id() + " · with Shift, by 15°",
                this::rotate));
    }

    /** It would crowd the baseline of a prop that is neither scaled nor rotated, so there it waits for Ctrl or Cmd. */
    private void showPivot(Overlay overlay) {
        PointerState pointer = context.pointer();
        boolean matters = prop.keys().pivot() != null
                || prop.rotation() != 0
                || prop.scalesWithDepth()
                || !prop.scale().equals(Factor.ONE);
        if (matters || (pointer != null && pointer.shortcut())) {
            overlay.add(new Handle(
                    new OverlayMark.Knob(pivot, OverlayMark.Knob.KnobShape.TARGET, MarkColor.PLAIN),
                    Cursor.CROSSHAIR,
                    "Drag the pivot, about which " + prop.id() + " is scaled and rotated",
                    context.editing().dragPoint("Move the pivot of " + prop.id(), pivot, this::withPivotAt)));
        }
    }

    private Gesture scale(Point corner, PointerState press) {
        Point from = turned(corner.minus(pivot), -prop.rotation());
        double square = from.x() * from.x() + from.y() * from.y();
        return change(
                "Scale",
                (keys, pointer) -> {
                    Point to =
                            turned(corner.plus(pointer.at()).minus(press.at()).minus(pivot), -prop.rotation());
                    double both = ratio(to.x() * from.x() + to.y() * from.y(), square);
                    return keys.withScale(new Factor(
                            tidy(prop.scale().x() * (pointer.shift() ? ratio(to.x(), from.x()) : both)),
                            tidy(prop.scale().y() * (pointer.shift() ? ratio(to.y(), from.y()) : both))));
                },
                now -> percent(now.scale().x())
                        + (now.scale().x() == now.scale().y()
                                ? ""
                                : " × " + percent(now.scale().y())));
    }

    private Gesture rotate(PointerState press) {
        return change(
                "Rotate",
                (keys, pointer) -> {
                    double degrees = prop.rotation()
                            + degreesTo(pointer.at().minus(pivot))
                            - degreesTo(press.at().minus(pivot));
                    double step = pointer.shift() ? DEGREES_A_STEP : 1;
                    return keys.withRotation(Math.IEEEremainder(Pixels.round(degrees / step) * step, 360) + 0.0);
                },
                now -> Words.number(now.rotation()) + "°");
    }

    /** A gesture that changes the prop, with a reading beside the pointer. */
    private Gesture change(
            String verb, BiFunction<Prop, PointerState, Prop> change, Function<PlacedProp, String> reading) {
        return context.editing()
                .drag(verb + " " + prop.id(), (scene, pointer) -> context.props()
                        .change(scene, prop, keys -> change.apply(keys, pointer)))
                .showing(overlay -> {
                    PlacedProp now = context.world().prop(prop.id());
                    PointerState pointer = context.pointer();
                    if (now != null && pointer != null) {
                        overlay.add(new OverlayMark.Label(
                                pointer.at().plus(overlay.onScreen(10), 0),
                                reading.apply(now),
                                OverlayMark.Label.Side.ABOVE_RIGHT,
                                MarkColor.PLAIN));
                    }
                });
    }

    /** Moves the pivot, and {@code at} with it by as much as keeps the picture where it is. */
    private Scene withPivotAt(Scene scene, Point place) {
        Point unturned = turned(place.minus(pivot), -prop.rotation());
        Point shift = PropEdits.tidy(new Point(
                unturned.x() / (prop.scale().x() * prop.depthScale()),
                unturned.y() / (prop.scale().y() * prop.depthScale())));
        Point at =
                Snapping.whole(prop.keys().position().plus(place.minus(pivot)).minus(shift));
        return context.props().change(scene, prop, keys -> keys.withPivot(
                        PropEdits.tidy(prop.pivot().plus(shift)))
                .withAt(at));
    }

    /** A corner that is level with the pivot says nothing about that axis. */
    private static double ratio(double now, double before) {
        return Math.abs(before) < 0.5 ? 1 : now / before;
    }

    private static double tidy(double scale) {
        return Pixels.clamp(PropEdits.rounded(scale, 100), 0.01, 10_000);
    }

    private static String percent(double scale) {
        return Math.round(100 * scale) + " %";
    }

    private static double degreesTo(Point offset) {
        return Math.toDegrees(Math.atan2(offset.y(), offset.x()));
    }

    private static Point turned(Point offset, double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Point(cos * offset.x() - sin * offset.y(), sin * offset.x() + cos * offset.y());
    }
}
