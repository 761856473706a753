package dev.groundline.editor.tool.ground;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.Memo;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Handle;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Segments;
import dev.groundline.editor.tool.shape.CornerHandles;
import dev.groundline.editor.tool.shape.Corners;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Link;
import dev.groundline.scene.Point;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Cursor;

/** The ground on the canvas: its shading, and the areas, links and patrols that can be taken hold of. */
public final class GroundHandles {
    /** Beyond this many props in view, their footprints are too small to see and too slow to outline. */
    private static final int MOST_PROPS = 3000;

    private final ToolContext context;
    private final Memo<List<Mark>> shading = new Memo<>();

    public GroundHandles(ToolContext context) {
        this.context = context;
    }

    /** Shades where the player's feet may be on the active level, and in another colour on bridges above it. */
    public void shade(Overlay overlay) {
        if (context.sight().isCrowded(MOST_PROPS)) {
            return;
        }
        Bounds view = overlay.visible();
        List<Object> inputs = List.of(
                context.world().groundRevision(),
                context.scene().levels(),
                context.reach().level(),
                radius(),
                view);
        shading.get(inputs, () -> shadingOf(view)).forEach(overlay::add);
    }

    private List<Mark> shadingOf(Bounds view) {
        List<List<Point>> rings = outlines(context.reach().level(), view);
        // A tint alone would be lost on grass, so what is not ground is dimmed too.
        List<List<Point>> rest = Stream.concat(
                        Stream.of(context.sight().extent().corners()), rings.stream())
                .toList();
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Shade(rest, Ink.SCRIM, 0.4),
                new Mark.Shade(rings, Ink.GROUND, 0.16),
                new Mark.Line(rings.stream().map(Segments::closed).toList(), Ink.GROUND, Mark.Line.Weight.THIN)));
        for (int level = 0; level < context.scene().allLevels().size(); level++) {
            if (level != context.reach().level() && context.reach().isShown(level)) {
                marks.add(new Mark.Shade(outlines(level, view), Ink.ROUTE, 0.3));
            }
        }
        return marks;
    }

    private List<List<Point>> outlines(int level, Bounds view) {
        return context.world()
                .ground(radius())
                .outlines(level, new Point(view.left(), view.top()), new Point(view.right(), view.bottom()));
    }

    /** Outlines the areas, so that each can be picked up. */
    public void showAreas(Overlay overlay) {
        for (WalkArea area : context.scene().walk()) {
            if (context.reach().isShown(area, area.level())
                    && !context.selected().isOnly(area)
                    && !area.points().isEmpty()) {
                context.editing()
                        .offer(overlay, area, Mark.Line.round(area.points(), inkOf(area), Mark.Line.Weight.THIN));
            }
        }
    }

    public void showLinks(Overlay overlay) {
        for (Link link : context.scene().links()) {
            if (context.reach().isShown(link) && !context.selected().isOnly(link)) {
                show(overlay, link, Mark.Line.Weight.THIN);
                overlay.add(new Mark.Knob(link.from().at(), Mark.Knob.Form.DOT, Ink.ROUTE));
                overlay.add(new Mark.Knob(link.to().at(), Mark.Knob.Form.DOT, Ink.ROUTE));
            }
        }
    }

    /** Shows the handles of the selected area, link or actor, or the selected prop's footprint. */
    public void showSelected(Overlay overlay) {
        context.selected().editable(WalkArea.class).ifPresent(area -> {
            Corners<Point> corners = Corners.of(
                    area.points(), (scene, points) -> Edits.replace(scene, Ref.of(area), area.withPoints(points)));
            new CornerHandles(context, corners, area.id(), inkOf(area)).showPolygon(overlay);
        });
        context.selected().editable(Link.class).ifPresent(link -> {
            show(overlay, link, Mark.Line.Weight.BOLD);
            showEnd(overlay, link, link.from(), link::withFrom);
            showEnd(overlay, link, link.to(), link::withTo);
        });
        context.selected()
                .editableProp()
                .map(PlacedProp::footprint)
                .ifPresent(footprint -> overlay.add(Mark.Line.round(footprint, Ink.OBSTACLE, Mark.Line.Weight.THIN)));
        context.selected().editable(Actor.class).ifPresent(actor -> ErrandHandles.show(context, overlay, actor));
    }

    /** A point on the level that a click there would go to in the game. */
    Spot spotAt(Point point) {
        return context.world().levels().spotUnder(point);
    }

    /** Says which level a spot is on, in a scene that has several. */
    void nameLevel(Overlay overlay, Spot spot) {
        String name = context.reach().levelName(spot.level());
        if (name != null) {
            overlay.add(
                    new Mark.Label(spot.point().plus(overlay.onScreen(4), 0), name, Mark.Label.Side.RIGHT, Ink.ROUTE));
        }
    }

    private double radius() {
        Walker player = context.world().player();
        return player == null ? 0 : player.character().radius();
    }

    private void show(Overlay overlay, Link link, Mark.Line.Weight weight) {
        Point from = link.from().at();
        Point to = link.to().at();
        context.editing().offer(overlay, link, Mark.Line.between(from, to, Ink.ROUTE, weight));
        if (link.oneWay() && !from.equals(to)) {
            Point tip = Segments.between(from, to, 0.5);
            Point back = Segments.between(tip, from, overlay.onScreen(6) / tip.distanceTo(from))
                    .minus(tip);
            List<Point> arrow = List.of(
                    tip.plus(back).plus(back.y(), -back.x()),
                    tip,
                    tip.plus(back).plus(-back.y(), back.x()));
            overlay.add(Mark.Line.through(arrow, Ink.ROUTE, Mark.Line.Weight.BOLD));
        }
    }

    private void showEnd(Overlay overlay, Link link, Link.End end, Function<Link.End, Link> changed) {
        overlay.add(new Handle(
                new Mark.Knob(end.at(), Mark.Knob.Form.ROUND, Ink.ROUTE),
                Cursor.MOVE,
                "Drag this end of " + link.id(),
                context.editing()
                        .dragPoint(
                                "Move an end of " + link.id(),
                                end.at(),
                                (scene, to) -> Edits.replace(scene, Ref.of(link), changed.apply(end.withAt(to))))));
        nameLevel(overlay, new Spot(end.at(), context.scene().levelIndex(end.level())));
    }

    private static Ink inkOf(WalkArea area) {
        return area.blocked() ? Ink.OBSTACLE : Ink.GROUND;
    }
}
