package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.CornerHandles;
import dev.groundline.editor.tools.EditablePolyline;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Memo;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.ToolContext;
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
    private final Memo<List<OverlayMark>> shading = new Memo<>();

    public GroundHandles(ToolContext context) {
        this.context = context;
    }

    /** Shades where the player's feet may be on the active level, and in another colour on bridges above it. */
    public void shade(Overlay overlay) {
        if (context.canvasView().isCrowded(MOST_PROPS)) {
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

    private List<OverlayMark> shadingOf(Bounds view) {
        List<List<Point>> rings = outlines(context.reach().level(), view);
        // A tint alone would be lost on grass, so what is not ground is dimmed too.
        List<List<Point>> rest = Stream.concat(
                        Stream.of(context.canvasView().extent().corners()), rings.stream())
                .toList();
        List<OverlayMark> marks = new ArrayList<>(List.of(
                new OverlayMark.Fill(rest, MarkColor.SCRIM, 0.4),
                new OverlayMark.Fill(rings, MarkColor.GROUND, 0.16),
                new OverlayMark.Line(rings.stream().map(Segments::closed).toList(), MarkColor.GROUND, Weight.THIN)));
        for (int level = 0; level < context.scene().allLevels().size(); level++) {
            if (level != context.reach().level() && context.reach().isShown(level)) {
                marks.add(new OverlayMark.Fill(outlines(level, view), MarkColor.ROUTE, 0.3));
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
                context.editing().offer(overlay, area, OverlayMark.Line.round(area.points(), inkOf(area), Weight.THIN));
            }
        }
    }

    public void showLinks(Overlay overlay) {
        for (Link link : context.scene().links()) {
            if (context.reach().isShown(link) && !context.selected().isOnly(link)) {
                show(overlay, link, Weight.THIN);
                overlay.add(new OverlayMark.Knob(link.from().at(), KnobShape.DOT, MarkColor.ROUTE));
                overlay.add(new OverlayMark.Knob(link.to().at(), KnobShape.DOT, MarkColor.ROUTE));
            }
        }
    }

    /** Shows the handles of the selected area, link or actor, or the selected prop's footprint. */
    public void showSelected(Overlay overlay) {
        context.selected().editable(WalkArea.class).ifPresent(area -> {
            EditablePolyline<Point> corners = EditablePolyline.of(
                    area.points(), (scene, points) -> Edits.replace(scene, ItemRef.of(area), area.withPoints(points)));
            new CornerHandles(context, corners, area.id(), inkOf(area)).showPolygon(overlay);
        });
        context.selected().editable(Link.class).ifPresent(link -> {
            show(overlay, link, Weight.BOLD);
            showEnd(overlay, link, link.from(), link::withFrom);
            showEnd(overlay, link, link.to(), link::withTo);
        });
        context.selected()
                .editableProp()
                .map(PlacedProp::footprint)
                .ifPresent(
                        footprint -> overlay.add(OverlayMark.Line.round(footprint, MarkColor.OBSTACLE, Weight.THIN)));
        context.selected().editable(Actor.class).ifPresent(actor -> PatrolHandles.show(context, overlay, actor));
    }

    /** A point on the level that a click there would go to in the game. */
    Spot spotAt(Point point) {
        return context.world().levels().spotUnder(point);
    }

    /** Says which level a spot is on, in a scene that has several. */
    void nameLevel(Overlay overlay, Spot spot) {
        String name = context.reach().levelName(spot.level());
        if (name != null) {
            overlay.add(new OverlayMark.Label(
                    spot.point().plus(overlay.onScreen(4), 0), name, Side.RIGHT, MarkColor.ROUTE));
        }
    }

    private double radius() {
        Walker player = context.world().player();
        return player == null ? 0 : player.character().radius();
    }

    private void show(Overlay overlay, Link link, Weight weight) {
        Point from = link.from().at();
        Point to = link.to().at();
        context.editing().offer(overlay, link, OverlayMark.Line.between(from, to, MarkColor.ROUTE, weight));
        if (link.oneWay() && !from.equals(to)) {
            Point tip = Segments.between(from, to, 0.5);
            Point back = Segments.between(tip, from, overlay.onScreen(6) / tip.distanceTo(from))
                    .minus(tip);
            List<Point> arrow = List.of(
                    tip.plus(back).plus(back.y(), -back.x()),
                    tip,
                    tip.plus(back).plus(-back.y(), back.x()));
            overlay.add(OverlayMark.Line.through(arrow, MarkColor.ROUTE, Weight.BOLD));
        }
    }

    private void showEnd(Overlay overlay, Link link, Link.End end, Function<Link.End, Link> changed) {
        overlay.add(new Handle(
                new OverlayMark.Knob(end.at(), KnobShape.ROUND, MarkColor.ROUTE),
                Cursor.MOVE,
                "Drag this end of " + link.id(),
                context.editing()
                        .dragPoint(
                                "Move an end of " + link.id(),
                                end.at(),
                                (scene, to) -> Edits.replace(scene, ItemRef.of(link), changed.apply(end.withAt(to))))));
        nameLevel(overlay, new Spot(end.at(), context.scene().levelIndex(end.level())));
    }

    private static MarkColor inkOf(WalkArea area) {
        return area.blocked() ? MarkColor.OBSTACLE : MarkColor.GROUND;
    }
}
