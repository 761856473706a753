package dev.groundline.editor.tool.shape;

import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.overlay.Segments;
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
public final class PolygonDraft {
    /** How far, in screen pixels, a simplified freehand line may stray from the hand's. */
    private static final double FREEHAND_TOLERANCE = 1.5;

    private final ToolContext context;
    private final Ink ink;
    private final Drag drag;
    private final Consumer<List<Point>> finished;
    private final List<Point> points = new ArrayList<>();

    /** What a drag draws. */
    public enum Drag {
        RECTANGLE,
        FREEHAND
    }

    /** Starts empty. {@code finished} is given each finished polygon, in scene pixels. */
    public PolygonDraft(ToolContext context, Ink ink, Drag drag, Consumer<List<Point>> finished) {
        this.context = context;
        this.ink = ink;
        this.drag = drag;
        this.finished = finished;
    }

    public boolean isEmpty() {
        return points.isEmpty();
    }

    /** How to go on, where {@code subject} is what is drawn, such as "a walk area". */
    public String hint(String subject) {
        return isEmpty()
                ? "Click the corners of " + subject + ", or drag "
                        + (drag == Drag.RECTANGLE ? "a rectangle" : "round it")
                : "Click the first corner or press Enter to finish · Backspace takes a corner back · Esc cancels";
    }

    public void show(Overlay overlay) {
        if (isEmpty()) {
            return;
        }
        List<Point> line = new ArrayList<>(points);
        Pointer pointer = context.pointer();
        if (pointer != null && !context.isBusy()) {
            line.add(cornerAt(pointer));
        }
        overlay.add(Mark.Shade.of(line, ink, 0.18));
        overlay.add(Mark.Line.through(line, ink, Mark.Line.Weight.BOLD));
        overlay.add(Mark.Line.between(line.get(line.size() - 1), line.get(0), ink, Mark.Line.Weight.DASHED));
        if (!context.isBusy() || drag == Drag.RECTANGLE) {
            points.stream().skip(1).forEach(point -> overlay.add(new Mark.Knob(point, Mark.Knob.Form.DOT, ink)));
        }
        Mark.Knob first = new Mark.Knob(points.get(0), Mark.Knob.Form.ROUND, ink);
        if (points.size() < 3) {
            overlay.add(first);
        } else {
            overlay.add(new Handle(first, Cursor.HAND, "Click to finish", press -> {
                finish();
                return Gesture.NONE;
            }));
        }
    }

    public Gesture press(Pointer press) {
        if (press.isDoubleClick()) {
            finish();
            return Gesture.NONE;
        }
        List<Point> before = List.copyOf(points);
        points.add(cornerAt(press));
        return new Stroke(before);
    }

    public boolean key(KeyCode key) {
        if (isEmpty()) {
            return false;
        }
        switch (key) {
            case ENTER -> finish();
            case ESCAPE -> points.clear();
            case BACK_SPACE, DELETE -> points.remove(points.size() - 1);
            default -> {
                return false;
            }
        }
        return true;
    }

    private Point cornerAt(Pointer pointer) {
        return isEmpty()
                ? context.snapping().point(pointer.at(), pointer)
                : context.snapping().from(points.get(points.size() - 1), pointer);
    }

    private void finish() {
        List<Point> polygon = points.stream().distinct().toList();
        if (polygon.size() < 3) {
            return;
        }
        points.clear();
        Bounds box = Bounds.of(polygon);
        if (box.width() > 0 && box.height() > 0) {
            finished.accept(polygon);
        }
    }

    /** One press. Dragged from nothing it draws a whole polygon; otherwise it only adds to the draft. */
    private final class Stroke implements Gesture {
        private final List<Point> before;
        private final List<Point> trail;

        Stroke(List<Point> before) {
            this.before = before;
            this.trail = new ArrayList<>(List.of(points.get(points.size() - 1)));
        }

        @Override
        public void drag(Pointer pointer) {
            cancel();
            if (drag == Drag.FREEHAND) {
                trail.add(Snapping.whole(pointer.at()));
                points.addAll(Segments.simplified(trail, context.onScreen(FREEHAND_TOLERANCE)));
            } else if (before.isEmpty()) {
                points.addAll(
                        Bounds.of(List.of(trail.get(0), cornerAt(pointer))).corners());
            } else {
                points.add(cornerAt(pointer));
            }
        }

        @Override
        public void release(Pointer pointer) {
            if (before.isEmpty() && points.size() > 1) {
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
