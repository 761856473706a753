package dev.groundline.editor.tools.story;

import dev.groundline.editor.controls.form.FormLabels;
import dev.groundline.editor.document.edit.ActionPoints;
import dev.groundline.editor.document.edit.ActionPoints.ActionPoint;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.CornerHandles;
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
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Waypoint;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Cursor;

/** Hotspots and entries on the canvas. */
public final class StoryHandles {
    private final ToolContext context;

    public StoryHandles(ToolContext context) {
        this.context = context;
    }

    /** Outlines and names every hotspot and entry of the active level. Each can be picked up by its outline or name. */
    public void showAll(Overlay overlay) {
        for (Hotspot hotspot : context.scene().hotspots()) {
            if (context.reach().isShown(hotspot) && !context.selected().isOnly(hotspot)) {
                List<Point> outline = context.shapes().outlineOf(hotspot);
                if (!outline.isEmpty()) {
                    overlay.add(OverlayMark.Fill.of(outline, MarkColor.STORY, 0.1));
                    context.editing()
                            .offer(overlay, hotspot, OverlayMark.Line.round(outline, MarkColor.STORY, Weight.DASHED));
                    context.editing().offer(overlay, hotspot, nameOf(hotspot, outline));
                }
            }
        }
        for (Entry entry : context.scene().entries()) {
            if (context.reach().isShown(entry, entry.level())
                    && !context.selected().isOnly(entry)) {
                show(overlay, entry);
            }
        }
    }

    /** Shows the handles of the selected hotspot or entry. */
    public void showSelected(Overlay overlay) {
        context.selected().editable(Entry.class).ifPresent(entry -> show(overlay, entry));
        context.selected().editable(Hotspot.class).ifPresent(hotspot -> show(overlay, hotspot));
    }

    private void show(Overlay overlay, Entry entry) {
        String arrow = entry.facing().arrow();
        String name = entry.facing().x() < 0 ? arrow + " " + entry.id() : entry.id() + " " + arrow;
        context.editing().offer(overlay, entry, new OverlayMark.Knob(entry.at(), KnobShape.DIAMOND, MarkColor.STORY));
        context.editing().offer(overlay, entry, new OverlayMark.Label(entry.at(), name, Side.BELOW, MarkColor.STORY));
    }

    private void show(Overlay overlay, Hotspot hotspot) {
        ActionPoints.of(hotspot, context.document().world()).forEach(point -> show(overlay, hotspot, point));
        List<Point> outline = context.shapes().outlineOf(hotspot);
        if (outline.isEmpty()) {
            return;
        }
        if (hotspot.points().isEmpty()) {
            overlay.add(OverlayMark.Line.round(outline, MarkColor.STORY, Weight.BOLD));
        } else {
            EditablePolyline<Point> corners = EditablePolyline.of(
                    outline, (scene, points) -> Edits.replace(scene, ItemRef.of(hotspot), hotspot.withPoints(points)));
            new CornerHandles(context, corners, hotspot.id(), MarkColor.STORY).showPolygon(overlay);
        }
        context.editing().offer(overlay, hotspot, nameOf(hotspot, outline));
        showWalkTo(overlay, hotspot, Bounds.of(outline));
    }

    private void show(Overlay overlay, Hotspot hotspot, ActionPoint point) {
        String name = FormLabels.title(point.effect().getClass());
        if (point.effect() instanceof Effect.SlideTo slide) {
            name += " " + slide.thing();
            Point from = ActionPoints.placeOf(slide.thing(), context.document().world());
            overlay.add(OverlayMark.Line.between(from, point.shown(), MarkColor.STORY, Weight.DASHED));
        }
        Function<PointerState, Gesture> drag = context.editing()
                .dragPoint(
                        "Move a point of " + hotspot.id(),
                        point.shown(),
                        (scene, to) -> Edits.replace(scene, ItemRef.of(hotspot), point.movedTo(hotspot, to)));
        String hint = "Drag to change where this action leads";
        overlay.add(
                Cursor.MOVE,
                hint,
                drag,
                new OverlayMark.Label(point.shown().plus(0, overlay.onScreen(6)), name, Side.BELOW, MarkColor.STORY),
                new OverlayMark.Knob(point.shown(), KnobShape.TARGET, MarkColor.STORY));
    }

    private void showWalkTo(Overlay overlay, Hotspot hotspot, Bounds box) {
        ItemRef ref = ItemRef.of(hotspot);
        Waypoint goal = hotspot.walkTo();
        if (goal == null && (hotspot.on() != Hotspot.Trigger.CLICK || hotspot.walkUp() != null)) {
            return;
        }
        Point at = goal == null ? new Point(box.centre().x(), box.bottom() + overlay.onScreen(20)) : goal.at();
        String level = goal == null ? null : goal.level();
        Function<PointerState, Gesture> drag = context.editing()
                .dragPoint(
                        "Move the walk-to point of " + hotspot.id(),
                        at,
                        (scene, to) -> Edits.replace(scene, ref, hotspot.withWalkTo(new Waypoint(to, level))));
        OverlayMark.Knob knob =
                new OverlayMark.Knob(at, KnobShape.TARGET, goal == null ? MarkColor.PLAIN : MarkColor.ROUTE);
        OverlayMark.Label label = new OverlayMark.Label(
                at.plus(0, overlay.onScreen(6)),
                goal == null ? "Drag to set a walk-to point" : "Walks here",
                Side.BELOW,
                knob.markColor());
        String hint = "Where the player goes before the hotspot acts";
        overlay.add(new Handle(label, Cursor.MOVE, hint, drag));
        if (goal == null) {
            overlay.add(new Handle(knob, Cursor.MOVE, hint, drag));
        } else {
            overlay.add(OverlayMark.Line.between(box.centre(), at, MarkColor.ROUTE, Weight.DASHED));
            overlay.add(new Handle(knob, Cursor.MOVE, hint + " · double-click to remove it", drag)
                    .removable(() -> context.document()
                            .apply(
                                    "Remove the walk-to point of " + hotspot.id(),
                                    scene -> Edits.replace(scene, ref, hotspot.withWalkTo(null)))));
        }
    }

    private static OverlayMark.Label nameOf(Hotspot hotspot, List<Point> outline) {
        Bounds box = Bounds.of(outline);
        return new OverlayMark.Label(new Point(box.left(), box.top()), hotspot.id(), Side.ABOVE_RIGHT, MarkColor.STORY);
    }
}
