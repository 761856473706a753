package dev.groundline.editor.tools.depth;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.EditablePolyline;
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
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.scene.Cursor;

/** A prop's baseline on the canvas: drag the line, double-click it to add a corner, and drag corners to slope it. */
final class BaselineHandles {
    /** How far the line reaches past the picture, in screen pixels, so that it can be taken beside other handles. */
    private static final double OVERHANG = 18;

    private final ToolContext context;
    private final PlacedProp prop;
    private final Bounds box;

    BaselineHandles(ToolContext context, PlacedProp prop) {
        this.context = context;
        this.prop = prop;
        this.box = prop.bounds();
    }

    /** Whether the prop is sorted by its own baseline; one that rides on a plane, or has a parent, is not. */
    static boolean appliesTo(PlacedProp prop) {
        return prop.keys().plane() == null && prop.keys().parent() == null;
    }

    /** Shows the line of a prop that is not selected. Taking it selects the prop. */
    void showLine(Overlay overlay) {
        OverlayMark.Line line = OverlayMark.Line.through(line(0), MarkColor.BASELINE, Weight.BOLD);
        overlay.add(new Handle(line, Cursor.V_RESIZE, "Drag the baseline of " + prop.id(), press -> {
            context.document().select(ItemRef.of(prop.source()));
            return grabLine(press);
        }));
    }

    /** Shows the line, its name and its corners. */
    void show(Overlay overlay) {
        List<Point> line = line(overlay.onScreen(OVERHANG));
        String hint = "Drag the baseline: feet above it are behind " + prop.id() + " · double-click it to add a corner";
        overlay.add(new Handle(
                OverlayMark.Line.through(line, MarkColor.BASELINE, Weight.BOLD),
                Cursor.V_RESIZE,
                hint,
                this::grabLine));
        Point middle = new Point(box.centre().x(), prop.lineAt(box.centre().x()) + overlay.onScreen(2));
        String text = context.document().isInGesture() && prop.keys().baseline() instanceof Baseline.Flat flat
                ? "Baseline " + Words.number(flat.y())
                : "Baseline";
        overlay.add(new Handle(
                new OverlayMark.Label(middle, text, Side.BELOW, MarkColor.BASELINE),
                Cursor.V_RESIZE,
                hint,
                this::dragLine));
        if (prop.keys().baseline() instanceof Baseline.Sloped sloped) {
            EditablePolyline<Point> corners = cornersOf(sloped.corners());
            IntStream.range(0, corners.items().size()).forEach(index -> overlay.add(corner(corners, index)));
        }
    }

    private List<Point> line(double overhang) {
        Baseline baseline = prop.baseline();
        List<Point> line = new ArrayList<>(baseline instanceof Baseline.Sloped sloped ? sloped.corners() : List.of());
        double left =
                line.isEmpty() ? box.left() : Math.min(box.left(), line.get(0).x());
        double right = line.isEmpty()
                ? box.right()
                : Math.max(box.right(), line.get(line.size() - 1).x());
        line.add(0, new Point(left - overhang, baseline.yAt(left)));
        line.add(new Point(right + overhang, baseline.yAt(right)));
        return line;
    }

    private Handle corner(EditablePolyline<Point> corners, int index) {
        Point at = corners.points().get(index);
        return new Handle(
                        new OverlayMark.Knob(at, KnobShape.ROUND, MarkColor.BASELINE),
                        Cursor.MOVE,
                        "Drag the corner to slope the baseline · double-click it or press Delete to remove it",
                        context.editing()
                                .dragPoint(
                                        "Slope the baseline of " + prop.id(),
                                        at,
                                        (scene, to) -> corners.moved(scene, index, to)))
                .removable(() -> context.document()
                        .apply(
                                "Remove a corner of " + prop.id() + "'s baseline",
                                scene -> corners.removed(scene, index)));
    }

    private Gesture grabLine(PointerState press) {
        if (!press.isDoubleClick()) {
            return dragLine(press);
        }
        Point start = new Point(press.at().x(), prop.lineAt(press.at().x()));
        EditablePolyline<Point> corners =
                cornersOf(prop.keys().baseline() instanceof Baseline.Sloped sloped ? sloped.corners() : ends());
        Gesture gesture = context.editing()
                .dragPoint(
                        "Add a corner to " + prop.id() + "'s baseline",
                        start,
                        (scene, to) -> corners.insertedAfter(scene, 0, to))
                .apply(press);
        gesture.drag(press);
        return gesture;
    }

    private Gesture dragLine(PointerState press) {
        Point start = new Point(press.at().x(), prop.lineAt(press.at().x()));
        double own = prop.baselineToPicture(start).y();
        Gesture gesture = context.editing()
                .dragHeight("Move the baseline of " + prop.id(), start.y(), (scene, y) -> {
                    double moved = PropEdits.rounded(
                            prop.baselineToPicture(new Point(start.x(), y)).y(), 10);
                    return write(
                            scene,
                            prop.keys().baseline() instanceof Baseline.Sloped sloped
                                    ? new Baseline.Sloped(sloped.corners().stream()
                                            .map(corner -> PropEdits.tidy(corner.plus(0, moved - own)))
                                            .toList())
                                    : new Baseline.Flat(moved));
                })
                .apply(press);
        // With nobody at the prop there would be nothing to see change.
        Walker standIn = context.standIns().main();
        boolean watched = standIn != null && standIn.bounds().overlaps(box);
        Point feet = Snapping.whole(new Point(Pixels.clamp(start.x(), box.left(), box.right()), start.y()));
        return watched ? gesture : new BaselineDrag(gesture, context.standIns(), feet);
    }

    /** The ends of a flat line, in the picture's pixels. */
    private List<Point> ends() {
        Bounds picture = prop.sprite().bounds();
        double y = PropEdits.rounded(
                prop.baselineToPicture(new Point(0, prop.lineAt(0))).y(), 10);
        return List.of(new Point(picture.left(), y), new Point(picture.right(), y));
    }

    private EditablePolyline<Point> cornersOf(List<Point> pixels) {
        return new EditablePolyline<>(
                pixels,
                prop::baselineToScene,
                (old, place) -> PropEdits.tidy(prop.baselineToPicture(place)),
                (scene, points) -> write(scene, through(points)));
    }

    /** Corners must have rising x, so one that is dragged past another changes places with it. One corner is flat. */
    private static Baseline through(List<Point> points) {
        Map<Double, Point> byX = new TreeMap<>();
        points.forEach(point -> byX.put(point.x(), point));
        List<Point> corners = List.copyOf(byX.values());
        if (corners.size() > 1) {
            return new Baseline.Sloped(corners);
        }
        return new Baseline.Flat(corners.isEmpty() ? 0 : corners.get(0).y());
    }

    private Scene write(Scene scene, Baseline baseline) {
        return context.props().change(scene, prop, keys -> keys.withBaseline(baseline));
    }
}
