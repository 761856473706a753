package dev.groundline.editor.tools.select;

import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.SelectionExtent;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** The handles that scale and rotate one prop or many, and that move the pivot of one. */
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
    private final List<PlacedProp> props;

    /** Null for many, which start upright and at 100 %. */
    private final @Nullable PlacedProp only;

    private final List<Point> outline;

    /** Where the pivot is in the scene. */
    private final Point pivot;

    private final Factor scale;
    private final double rotation;

    /** What the gesture under way has made of the scale or the rotation. */
    private String reading = "";

    private TransformHandles(
            ToolContext context, List<PlacedProp> props, @Nullable PlacedProp only, List<Point> outline, Point pivot) {
        this.context = context;
        this.props = props;
        this.only = only;
        this.outline = outline;
        this.pivot = pivot;
        this.scale = only == null ? Factor.ONE : only.scale();
        this.rotation = only == null ? 0 : only.rotation();
    }

    static TransformHandles of(ToolContext context, PlacedProp prop) {
        return new TransformHandles(
                context, List.of(prop), prop, context.shapes().outlineOf(prop), PropStretch.pivotOf(context, prop));
    }

    /** Round the selected props that may move, about the middle of their box's bottom edge. */
    static Optional<TransformHandles> ofSelection(ToolContext context) {
        SelectionExtent extent = context.selectionExtent();
        Bounds box = extent.movableBox();
        return box == null
                ? Optional.empty()
                : Optional.of(new TransformHandles(
                        context,
                        extent.movable(),
                        null,
                        box.corners(),
                        new Point(box.centre().x(), box.bottom())));
    }

    void show(Overlay overlay) {
        Bounds box = Bounds.of(outline);
        if (Math.max(box.width(), box.height()) < overlay.onScreen(LEAST_SIDE)) {
            return;
        }
        if (only != null) {
            showPivot(overlay, only);
        } else {
            overlay.add(OverlayMark.Line.round(outline, MarkColor.SELECTION, Weight.DASHED));
        }
        if (context.document().isInGesture()) {
            return;
        }
        String name = name();
        for (Point corner : outline) {
            double outwards = Math.floor(degreesTo(corner.minus(box.centre())) / 90) * 90 + 45;
            // It steps aside for a knob that is there already, such as the end of a sloped baseline.
            Handle rival = overlay.handleAt(corner);
            double aside = rival != null && rival.mark() instanceof OverlayMark.Knob ? overlay.onScreen(STALK) : 0;
            overlay.add(new Handle(
                    new OverlayMark.Knob(
                            corner.plus(PropStretch.turned(new Point(aside, 0), outwards)),
                            KnobShape.SQUARE,
                            MarkColor.SELECTION),
                    BY_EIGHTH.get(Math.floorMod((int) (outwards / 45), BY_EIGHTH.size())),
                    "Drag to scale " + name + " · with Shift, each side by itself",
                    press -> scale(corner, press)));
        }
        int first = only != null && only.flip().hasY() ? 2 : 0;
        Point top = Segments.between(outline.get(first), outline.get(first + 1), 0.5);
        Point tip = top.plus(PropStretch.turned(new Point(0, -overlay.onScreen(STALK)), rotation));
        overlay.add(OverlayMark.Line.between(top, tip, MarkColor.SELECTION, Weight.THIN));
        overlay.add(new Handle(
                new OverlayMark.Knob(tip, KnobShape.ROUND, MarkColor.SELECTION),
                Cursor.HAND,
                "Drag to rotate " + name + " · with Shift, by 15°",
                this::rotate));
    }

    /** It would crowd the baseline of a prop that is neither scaled nor rotated, so there it waits for Ctrl or Cmd. */
    private void showPivot(Overlay overlay, PlacedProp prop) {
        PointerState pointer = context.pointer();
        boolean matters = prop.keys().pivot() != null
                || prop.rotation() != 0
                || prop.scalesWithDepth()
                || !prop.scale().equals(Factor.ONE);
        if (matters || (pointer != null && pointer.shortcut())) {
            overlay.add(new Handle(
                    new OverlayMark.Knob(pivot, KnobShape.TARGET, MarkColor.PLAIN),
                    Cursor.CROSSHAIR,
                    "Drag the pivot, about which " + prop.id() + " is scaled and rotated",
                    context.editing()
                            .dragPoint(
                                    "Move the pivot of " + prop.id(),
                                    pivot,
                                    (scene, place) -> withPivotAt(scene, prop, place))));
        }
    }

    private Gesture scale(Point corner, PointerState press) {
        Point from = PropStretch.turned(corner.minus(pivot), -rotation);
        double square = from.x() * from.x() + from.y() * from.y();
        return change("Scale", (stretch, pointer) -> {
            Point to = PropStretch.turned(
                    corner.plus(pointer.at()).minus(press.at()).minus(pivot), -rotation);
            double both = ratio(to.x() * from.x() + to.y() * from.y(), square);
            double across = tidy(scale.x() * (pointer.shift() ? ratio(to.x(), from.x()) : both));
            double down = tidy(scale.y() * (pointer.shift() ? ratio(to.y(), from.y()) : both));
            reading = percent(across) + (across == down ? "" : " × " + percent(down));
            return stretch.by(new Factor(across / scale.x(), down / scale.y()), 0);
        });
    }

    private Gesture rotate(PointerState press) {
        return change("Rotate", (stretch, pointer) -> {
            double free = rotation
                    + degreesTo(pointer.at().minus(pivot))
                    - degreesTo(press.at().minus(pivot));
            double step = pointer.shift() ? DEGREES_A_STEP : 1;
            double degrees = Math.IEEEremainder(Pixels.round(free / step) * step, 360) + 0.0;
            reading = Words.number(degrees) + "°";
            return stretch.by(Factor.ONE, degrees - rotation);
        });
    }

    /** A gesture that changes the props, with a reading beside the pointer. */
    private Gesture change(String verb, BiFunction<PropStretch, PointerState, Scene> change) {
        PropStretch stretch = new PropStretch(
                context, props.stream().map(prop -> ItemRef.of(prop.source())).toList(), pivot, rotation);
        reading = "";
        return context.editing()
                .drag(verb + " " + name(), (scene, pointer) -> change.apply(stretch, pointer))
                .showing(overlay -> {
                    PointerState pointer = context.pointer();
                    if (!reading.isEmpty() && pointer != null) {
                        overlay.add(new OverlayMark.Label(
                                pointer.at().plus(overlay.onScreen(10), 0),
                                reading,
                                Side.ABOVE_RIGHT,
                                MarkColor.PLAIN));
                    }
                });
    }

    /** Moves the pivot, and {@code at} with it by as much as keeps the picture and its children where they are. */
    private Scene withPivotAt(Scene scene, PlacedProp prop, Point place) {
        Point unturned = PropStretch.turned(place.minus(pivot), -prop.rotation());
        Point shift = PropEdits.tidy(new Point(
                unturned.x() / (prop.scale().x() * prop.depthScale()),
                unturned.y() / (prop.scale().y() * prop.depthScale())));
        Point at = Snapping.whole(prop.offset().plus(place.minus(pivot)).minus(shift));
        Scene moved = context.props().change(scene, prop, keys -> keys.withPivot(
                        PropEdits.tidy(prop.pivot().plus(shift)))
                .withAt(at));
        List<ItemRef> children = context.world().attachedProps().stream()
                .filter(child -> prop.id().equals(child.keys().parent()))
                .map(child -> ItemRef.of(child.source()))
                .toList();
        return ItemMoves.by(moved, children, prop.offset().minus(at));
    }

    private String name() {
        return props.size() == 1 ? props.get(0).id() : String.format(Locale.ROOT, "%,d props", props.size());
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
}
