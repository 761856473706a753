package dev.groundline.editor.tool.ground;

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
import dev.groundline.scene.Actor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Wander;
import dev.groundline.scene.Waypoint;
import java.util.function.Function;
import javafx.scene.Cursor;

/** Where an actor goes by itself: the places of its patrol, and how far it wanders. */
final class ErrandHandles {
    private ErrandHandles() {}

    static void show(ToolContext context, Overlay overlay, Actor actor) {
        Corners<Waypoint> patrol = new Corners<>(
                actor.patrol(),
                Waypoint::at,
                (old, at) -> new Waypoint(at, old.level()),
                (scene, places) -> Edits.replace(scene, Ref.of(actor), actor.withPatrol(places)));
        new CornerHandles(context, patrol, "the patrol of " + actor.id(), Ink.ROUTE).showRound(overlay);
        for (int i = 0; i < actor.patrol().size(); i++) {
            Waypoint place = actor.patrol().get(i);
            String text = (i + 1) + (place.level() == null ? "" : " · " + place.level());
            overlay.add(new Mark.Label(place.at(), text, Mark.Label.Side.ABOVE_RIGHT, Ink.ROUTE));
        }
        Wander wander = actor.wander();
        Double radius = wander == null ? null : wander.radius();
        if (wander != null && radius != null) {
            Function<Pointer, Gesture> resize = press -> context.editing()
                    .drag(
                            "Change how far " + actor.id() + " wanders",
                            (scene, pointer) -> Edits.replace(
                                    scene,
                                    Ref.of(actor),
                                    actor.withWander(wander.withRadius(
                                            Pixels.round(pointer.at().distanceTo(actor.at()))))));
            String hint = "Drag to change how far " + actor.id() + " wanders";
            overlay.add(new Handle(
                    Mark.Line.circle(actor.at(), radius, Ink.ROUTE, Mark.Line.Weight.DASHED),
                    Cursor.CROSSHAIR,
                    hint,
                    resize));
            overlay.add(new Handle(
                    new Mark.Knob(actor.at().plus(radius, 0), Mark.Knob.Form.SQUARE, Ink.ROUTE),
                    Cursor.H_RESIZE,
                    hint,
                    resize));
        }
    }
}
