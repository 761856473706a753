package dev.groundline.editor.tools.ground;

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
import dev.groundline.scene.Actor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Wander;
import dev.groundline.scene.Waypoint;
import java.util.function.Function;
import javafx.scene.Cursor;

/** Where an actor goes by itself: the places of its patrol, and how far it wanders. */
final class PatrolHandles {
    private PatrolHandles() {}

    static void show(ToolContext context, Overlay overlay, Actor actor) {
        EditablePolyline<Waypoint> patrol = new EditablePolyline<>(
                actor.patrol(),
                Waypoint::at,
                (old, at) -> new Waypoint(at, old.level()),
                (scene, places) -> Edits.replace(scene, ItemRef.of(actor), actor.withPatrol(places)));
        new CornerHandles(context, patrol, "the patrol of " + actor.id(), MarkColor.ROUTE).showRound(overlay);
        for (int i = 0; i < actor.patrol().size(); i++) {
            Waypoint place = actor.patrol().get(i);
            String text = (i + 1) + (place.level() == null ? "" : " · " + place.level());
            overlay.add(new OverlayMark.Label(place.at(), text, Side.ABOVE_RIGHT, MarkColor.ROUTE));
        }
        Wander wander = actor.wander();
        Double radius = wander == null ? null : wander.radius();
        if (wander != null && radius != null) {
            Function<PointerState, Gesture> resize = press -> context.editing()
                    .drag(
                            "Change how far " + actor.id() + " wanders",
                            (scene, pointer) -> Edits.replace(
                                    scene,
                                    ItemRef.of(actor),
                                    actor.withWander(wander.withRadius(
                                            Pixels.round(pointer.at().distanceTo(actor.at()))))));
            String hint = "Drag to change how far " + actor.id() + " wanders";
            overlay.add(new Handle(
                    OverlayMark.Line.circle(actor.at(), radius, MarkColor.ROUTE, Weight.DASHED),
                    Cursor.CROSSHAIR,
                    hint,
                    resize));
            overlay.add(new Handle(
                    new OverlayMark.Knob(actor.at().plus(radius, 0), KnobShape.SQUARE, MarkColor.ROUTE),
                    Cursor.H_RESIZE,
                    hint,
                    resize));
        }
    }
}
