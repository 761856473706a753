package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;

/**
 * A polygon that is being drawn: a click for each corner, or one drag for the whole of it. The scene knows nothing of
 * it until it is finished.
 */
final class PolygonDraft {
    /** How far, in screen pixels, a simplified freehand line may stray from the hand's. */
    private static final double FREEHAND_TOLERANCE = 1.5;

    /** A drag that stays within this many screen pixels is a click whose pen has slipped. */
    private static final double SLIP = 8;

    private final ToolContext context;
    private final MarkColor markColor;
    private final Drag drag;
    private final Consumer<List<Point>> finished;
    private final List<Point> points = new ArrayList<>();

    /** Starts empty. {@code finished} is given each finished polygon, in scene pixels. */
    PolygonDraft(ToolContext context, MarkColor markColor, Drag drag, Consumer<List<Point>> finished) {
        this.context = context;
        this.markColor = markColor;
        this.drag = drag;
        this.finished = finished;
    }

    boolean isEmpty() {
        return points.isEmpty();
    }

    /** Shows a draft that has a corner or more. */
    void show(Overlay overlay) {
        List<Point> line = new ArrayList<>(points);
        PointerState pointer = context.pointer();
        if (pointer != null && !context.isBusy()) {
            line.add(cornerAt(pointer));
        }
        overlay.add(OverlayMark.Fill.of(line, markColor, 0.18));
        overlay.add(OverlayMark.Line.through(line, markColor, Weight.BOLD));
        overlay.add(OverlayMark.Line.between(line.get(line.size() - 1), line.get(0), markColor, Weight.DASHED));
        if (!context.isBusy() || drag == Drag.RECTANGLE) {
            points.stream()
                    .skip(1)
                    .forEach(point -> overlay.add(new OverlayMark.Knob(point, KnobShape.DOT, markColor)));
        }
        OverlayMark.Knob first = new OverlayMark.Knob(points.get(0), KnobShape.ROUND, markColor);
        if (points.size() < 3) {
            overlay.add(first);
        } else {
            overlay.add(new Handle(first, Cursor.HAND, "Click to finish", press -> {
                finish();
                return Gesture.NONE;
            }));
        }
    }

    Gesture press(PointerState press) {
        if (press.isDoubleClick()) {
            if (!isEmpty()) {
                finish();
            }
            return Gesture.NONE;
        }
        List<Point> before = List.copyOf(points);
        points.add(cornerAt(press));
        return new Stroke(press.at(), before);
    }

    boolean key(KeyCode key) {
        if (isEmpty()) {
            return false;
        }
        switch (key) {
            case ENTER -> finish();
            case ESCAPE -> points.clear();
            case BACK_SPACE, DELETE, UNDO -> points.remove(points.size() - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    private Point cornerAt(PointerState pointer) {
        return isEmpty()
                ? context.snapping().point(pointer.at(), pointer)
                : context.snapping().from(points.get(points.size() - 1), pointer);
    }

    private void finish() {
        List<Point> polygon = points.stream().distinct().toList();
        if (polygon.size() < 3 || isInARow(polygon)) {
            context.say("A shape needs three corners or more, not all in a row");
        } else {
            points.clear();
            finished.accept(polygon);
        }
    }

    /** Takes two or more points, all different. */
    private static boolean isInARow(List<Point> points) {
        Point along = points.get(1).minus(points.get(0));
        return points.stream()
                .map(point -> point.minus(points.get(0)))
                .allMatch(offset -> offset.x() * along.y() == offset.y() * along.x());
    }

    /** One press. Dragged from nothing it draws a whole polygon; otherwise it only adds to the draft. */
    private final class Stroke implements Gesture {
        private final Point press;
        private final List<Point> before;
        private final List<Point> trail;
        private boolean dragged;

        Stroke(Point press, List<Point> before) {
            this.press = press;
            this.before = before;
            this.trail = new ArrayList<>(List.of(points.get(points.size() - 1)));
        }

        @Override
        public void drag(PointerState pointer) {
            dragged |= !before.isEmpty()
                    || pointer.at().distanceTo(press) > context.canvasView().onScreen(SLIP);
            if (!dragged) {
                return;
            }
            cancel();
            if (drag == Drag.FREEHAND) {
                trail.add(Snapping.whole(pointer.at()));
                points.addAll(Segments.simplified(trail, context.canvasView().onScreen(FREEHAND_TOLERANCE)));
            } else if (before.isEmpty()) {
                points.addAll(
                        Bounds.of(List.of(trail.get(0), cornerAt(pointer))).corners());
            } else {
                points.add(cornerAt(pointer));
            }
        }

        @Override
        public void release(PointerState pointer) {
            if (before.isEmpty() && dragged) {
                finish();
                points.clear();
            }
        }

        @Override
        public void cancel() {
            points.clear();
            points.addAll(before);
        }
    }
}
