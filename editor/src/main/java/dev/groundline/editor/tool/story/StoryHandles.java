package dev.groundline.editor.tool.story;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.CornerHandles;
import dev.groundline.editor.tool.shape.Corners;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Entry;
import dev.groundline.scene.Facing;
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
                    overlay.add(Mark.Shade.of(outline, Ink.STORY, 0.1));
                    context.editing()
                            .offer(overlay, hotspot, Mark.Line.round(outline, Ink.STORY, Mark.Line.Weight.DASHED));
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
        String name = entry.facing() == Facing.LEFT ? "← " + entry.id() : entry.id() + " →";
        context.editing().offer(overlay, entry, new Mark.Knob(entry.at(), Mark.Knob.Form.DIAMOND, Ink.STORY));
        context.editing().offer(overlay, entry, new Mark.Label(entry.at(), name, Mark.Label.Side.BELOW, Ink.STORY));
    }

    private void show(Overlay overlay, Hotspot hotspot) {
        List<Point> outline = context.shapes().outlineOf(hotspot);
        if (outline.isEmpty()) {
            return;
        }
        if (hotspot.points().isEmpty()) {
            overlay.add(Mark.Line.round(outline, Ink.STORY, Mark.Line.Weight.BOLD));
        } else {
            Corners<Point> corners = Corners.of(
                    outline, (scene, points) -> Edits.replace(scene, Ref.of(hotspot), hotspot.withPoints(points)));
            new CornerHandles(context, corners, hotspot.id(), Ink.STORY).showPolygon(overlay);
        }
        context.editing().offer(overlay, hotspot, nameOf(hotspot, outline));
        showWalkTo(overlay, hotspot, Bounds.of(outline));
    }

    private void showWalkTo(Overlay overlay, Hotspot hotspot, Bounds box) {
        Ref ref = Ref.of(hotspot);
        Waypoint goal = hotspot.walkTo();
        if (goal == null && hotspot.on() != Hotspot.Trigger.CLICK) {
            return;
        }
        Point at = goal == null ? new Point(box.centre().x(), box.bottom() + overlay.onScreen(20)) : goal.at();
        String level = goal == null ? null : goal.level();
        Function<Pointer, Gesture> drag = context.editing()
                .dragPoint(
                        "Move the walk-to point of " + hotspot.id(),
                        at,
                        (scene, to) -> Edits.replace(scene, ref, hotspot.withWalkTo(new Waypoint(to, level))));
        Mark.Knob knob = new Mark.Knob(at, Mark.Knob.Form.TARGET, goal == null ? Ink.PLAIN : Ink.ROUTE);
        Mark.Label label = new Mark.Label(
                at.plus(0, overlay.onScreen(6)),
                goal == null ? "Drag to set a walk-to point" : "Walks here",
                Mark.Label.Side.BELOW,
                knob.ink());
        String hint = "Where the player goes before the hotspot acts";
        overlay.add(new Handle(label, Cursor.MOVE, hint, drag));
        if (goal == null) {
            overlay.add(new Handle(knob, Cursor.MOVE, hint, drag));
        } else {
            overlay.add(Mark.Line.between(box.centre(), at, Ink.ROUTE, Mark.Line.Weight.DASHED));
            overlay.add(new Handle(knob, Cursor.MOVE, hint + " · double-click to remove it", drag)
                    .removable(() -> context.document()
                            .apply(
                                    "Remove the walk-to point of " + hotspot.id(),
                                    scene -> Edits.replace(scene, ref, hotspot.withWalkTo(null)))));
        }
    }

    private static Mark.Label nameOf(Hotspot hotspot, List<Point> outline) {
        Bounds box = Bounds.of(outline);
        return new Mark.Label(new Point(box.left(), box.top()), hotspot.id(), Mark.Label.Side.ABOVE_RIGHT, Ink.STORY);
    }
}
