package dev.groundline.editor.tool.ground;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.MoveGesture;
import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Point;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;

/** Shows the route that a click would take, live and across levels, and adds places to an actor's patrol. */
public final class RouteTool implements Tool {
    private final ToolContext context;
    private final GroundHandles ground;

    public RouteTool(ToolContext context) {
        this.context = context;
        this.ground = new GroundHandles(context);
    }

    @Override
    public String hint() {
        return context.selected()
                .editable(Actor.class)
                .map(actor -> "Click to add a place to the patrol of " + actor.id()
                        + " · Esc goes back to the player's route")
                .orElse(
                        context.world().player() == null
                                ? "Add an actor to see its routes"
                                : "Point anywhere to see the player's route there · click an actor to give it a patrol");
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        ground.showLinks(overlay);
        ground.showSelected(overlay);
        Pointer pointer = context.pointer();
        Walker walker = context.selected()
                .editable(Actor.class)
                .map(actor -> context.world().actor(actor.id()))
                .orElse(context.world().player());
        if (pointer != null && walker != null && !context.isBusy()) {
            Spot goal = ground.spotAt(Snapping.whole(pointer.at()));
            show(overlay, context.world().ground(walker.character().radius()).route(startOf(walker), goal), goal);
        }
    }

    @Override
    public Gesture press(Pointer press) {
        Ref thing = context.picker().thingAt(press.at()).orElse(null);
        if (thing != null && thing.kind() == Kind.ACTOR && !StandIns.isStandIn(thing.id())) {
            return new MoveGesture(context, thing, press);
        }
        context.selected().editable(Actor.class).ifPresent(actor -> {
            Spot spot = ground.spotAt(context.snapping().point(press.at(), press));
            List<Waypoint> patrol = new ArrayList<>(actor.patrol());
            patrol.add(new Waypoint(spot.point(), context.reach().levelName(spot.level())));
            context.document()
                    .apply(
                            "Add to the patrol of " + actor.id(),
                            scene -> Edits.replace(
                                    scene,
                                    Ref.of(actor),
                                    actor.withPatrol(patrol).withWander(null)));
        });
        return Gesture.NONE;
    }

    /** A patrol that is being laid goes on from its last place. */
    private Spot startOf(Walker walker) {
        List<Waypoint> patrol = walker.source().patrol();
        if (patrol.isEmpty() || !context.selected().isOnly(walker.source())) {
            return walker.spot();
        }
        Waypoint last = patrol.get(patrol.size() - 1);
        return new Spot(
                last.at(),
                last.level() == null ? walker.level() : context.scene().levelIndex(last.level()));
    }

    private void show(Overlay overlay, Route route, Spot goal) {
        List<List<Point>> here = new ArrayList<>();
        List<List<Point>> elsewhere = new ArrayList<>();
        for (int i = 1; i < route.points().size(); i++) {
            Spot from = route.points().get(i - 1);
            Spot to = route.points().get(i);
            boolean seen = from.level() == to.level() && context.reach().isShown(from.level());
            (seen ? here : elsewhere).add(List.of(from.point(), to.point()));
            overlay.add(new Mark.Knob(from.point(), Mark.Knob.Form.DOT, Ink.ROUTE));
        }
        overlay.add(new Mark.Line(elsewhere, Ink.ROUTE, Mark.Line.Weight.DASHED));
        overlay.add(new Mark.Line(here, Ink.ROUTE, Mark.Line.Weight.BOLD));
        Ink ink = route.reached() ? Ink.ROUTE : Ink.OBSTACLE;
        Spot end = route.end();
        overlay.add(Mark.Line.between(end.point(), goal.point(), ink, Mark.Line.Weight.DASHED));
        overlay.add(new Mark.Knob(end.point(), Mark.Knob.Form.TARGET, ink));
        String level = context.reach().levelName(end.level());
        String text = Math.round(route.length()) + " px" + (level == null ? "" : " · " + level)
                + (route.reached() ? "" : " · stops short");
        overlay.add(new Mark.Label(goal.point().plus(overlay.onScreen(6), 0), text, Mark.Label.Side.ABOVE_RIGHT, ink));
    }
}
