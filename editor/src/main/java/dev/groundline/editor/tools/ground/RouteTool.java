package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.MoveGesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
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
        PointerState pointer = context.pointer();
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
    public Gesture press(PointerState press) {
        ItemRef thing = context.picker().thingAt(press.at()).orElse(null);
        if (thing != null && thing.kind() == ItemKind.ACTOR && !StandIns.isStandIn(thing.id())) {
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
                                    ItemRef.of(actor),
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
            overlay.add(new OverlayMark.Knob(from.point(), KnobShape.DOT, MarkColor.ROUTE));
        }
        overlay.add(new OverlayMark.Line(elsewhere, MarkColor.ROUTE, Weight.DASHED));
        overlay.add(new OverlayMark.Line(here, MarkColor.ROUTE, Weight.BOLD));
        MarkColor markColor = route.reached() ? MarkColor.ROUTE : MarkColor.OBSTACLE;
        Spot end = route.end();
        overlay.add(OverlayMark.Line.between(end.point(), goal.point(), markColor, Weight.DASHED));
        overlay.add(new OverlayMark.Knob(end.point(), KnobShape.TARGET, markColor));
        String level = context.reach().levelName(end.level());
        String text = Math.round(route.length()) + " px" + (level == null ? "" : " · " + level)
                + (route.reached() ? "" : " · stops short");
        overlay.add(
                new OverlayMark.Label(goal.point().plus(overlay.onScreen(6), 0), text, Side.ABOVE_RIGHT, markColor));
    }
}
