package dev.groundline.editor.tools;

import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Cursor;

/** The handles that reshape a closed line: drag a corner, drag an edge to add one, double-click one to delete it. */
public final class CornerHandles {
    /** A shorter edge, in screen pixels, has no room for a dot between its corners. */
    private static final double ROOM_FOR_DOT = 36;

    private final ToolContext context;
    private final EditablePolyline<?> corners;
    private final List<Point> points;
    private final String name;
    private final MarkColor markColor;

    /** The {@code name} is what the history calls the line. */
    public CornerHandles(ToolContext context, EditablePolyline<?> corners, String name, MarkColor markColor) {
        this.context = context;
        this.corners = corners;
        this.points = corners.points();
        this.name = name;
        this.markColor = markColor;
    }

    /** Shows a filled polygon, which keeps at least three corners. */
    public void showPolygon(Overlay overlay) {
        overlay.add(OverlayMark.Fill.of(points, markColor, 0.14));
        show(overlay, Weight.BOLD, 3);
    }

    /** Shows a round of places, any of which may be deleted. */
    public void showRound(Overlay overlay) {
        show(overlay, Weight.DASHED, 0);
    }

    private void show(Overlay overlay, Weight weight, int fewest) {
        if (points.size() > 1) {
            OverlayMark.Line outline = OverlayMark.Line.round(points, markColor, weight);
            overlay.add(new Handle(
                    outline, Cursor.CROSSHAIR, "Drag or double-click the edge to add a corner", this::grabEdge));
        }
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).distanceTo(next(i)) > overlay.onScreen(ROOM_FOR_DOT) && !context.isBusy()) {
                OverlayMark.Knob dot =
                        new OverlayMark.Knob(Segments.between(points.get(i), next(i), 0.5), KnobShape.DOT, markColor);
                overlay.add(new Handle(dot, Cursor.CROSSHAIR, "Drag to add a corner", this::grabEdge));
            }
            overlay.add(corner(i, points.size() > fewest));
        }
    }

    private Handle corner(int index, boolean removable) {
        Handle handle = new Handle(
                new OverlayMark.Knob(points.get(index), KnobShape.ROUND, markColor),
                Cursor.MOVE,
                "Drag the corner" + (removable ? " · double-click it or press Delete to remove it" : ""),
                context.editing()
                        .dragPoint(
                                "Reshape " + name, points.get(index), (scene, to) -> corners.moved(scene, index, to)));
        return removable
                ? handle.removable(() ->
                        context.document().apply("Remove a corner of " + name, scene -> corners.removed(scene, index)))
                : handle;
    }

    private Gesture grabEdge(PointerState press) {
        int edge = IntStream.range(0, points.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> Segments.distance(List.of(points.get(i), next(i)), press.at())))
                .orElseThrow();
        Point start = Segments.nearest(points.get(edge), next(edge), press.at());
        Gesture gesture = context.editing()
                .dragPoint("Add a corner to " + name, start, (scene, to) -> corners.insertedAfter(scene, edge, to))
                .apply(press);
        if (press.isDoubleClick()) {
            gesture.drag(press);
        }
        return gesture;
    }

    private Point next(int index) {
        return points.get((index + 1) % points.size());
    }
}
