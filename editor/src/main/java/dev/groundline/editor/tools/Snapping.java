package dev.groundline.editor.tools;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pulls what is dragged to whole pixels, to the grid and to other things. Holding Ctrl or Cmd leaves only the first. */
public final class Snapping {
    /** In screen pixels. */
    private static final double REACH = 6;

    /** Among more things than this, every place lines up with something. */
    private static final int MOST_TARGETS = 2000;

    private final ToolContext context;

    /** Where a box may go, and the lines that show what it has lined up with. */
    public record Fit(Point offset, List<OverlayMark> guides) {}

    private record Pull(double distance, double line, Bounds towards) {}

    Snapping(ToolContext context) {
        this.context = context;
    }

    public static Point whole(Point point) {
        return new Point(Pixels.round(point.x()), Pixels.round(point.y()));
    }

    /** The side of the grid's squares, in scene pixels. */
    public double gridSize() {
        return Math.max(1, Pixels.round(context.options().gridSize().get()));
    }

    /** Where a corner that is dragged to {@code point} comes to rest. */
    public Point point(Point point, PointerState pointer) {
        if (pointer.shortcut()) {
            return whole(point);
        }
        return nearestCorner(point).orElseGet(() -> onGrid(point));
    }

    /** The next corner after {@code last}. Shift keeps it level with the last, or straight above or below. */
    public Point from(Point last, PointerState pointer) {
        return point(pointer.shift() ? last.plus(pointer.travelFrom(PointerState.at(last))) : pointer.at(), pointer);
    }

    /** Where a level line that is dragged to {@code y} comes to rest. */
    public double height(double y, PointerState pointer) {
        return pointer.shortcut() ? Pixels.round(y) : onGrid(new Point(0, y)).y();
    }

    /** Adjusts the travel of a box, so that an edge or its middle lines up with one of {@code others}, or with the grid. */
    public Fit box(Bounds box, Point travel, PointerState pointer, List<Bounds> others) {
        if (pointer.shortcut()) {
            return new Fit(travel, List.of());
        }
        Point corner = new Point(box.left(), box.top());
        Point offset =
                context.options().grid().get() ? onGrid(corner.plus(travel)).minus(corner) : travel;
        double dx = offset.x();
        double dy = offset.y();
        List<OverlayMark> guides = new ArrayList<>();
        if (context.options().snapToThings().get()) {
            Bounds moved = Bounds.of(box.corners().stream().map(travel::plus).toList());
            Pull across = pull(moved, others, Point::x);
            Pull down = pull(moved, others, Point::y);
            if (across != null) {
                Bounds both = moved.union(across.towards);
                dx = travel.x() + Pixels.round(across.distance);
                guides.add(guide(new Point(across.line, both.top()), new Point(across.line, both.bottom())));
            }
            if (down != null) {
                Bounds both = moved.union(down.towards);
                dy = travel.y() + Pixels.round(down.distance);
                guides.add(guide(new Point(both.left(), down.line), new Point(both.right(), down.line)));
            }
        }
        boolean level = pointer.shift() && travel.y() == 0;
        boolean upright = pointer.shift() && travel.x() == 0;
        return new Fit(new Point(upright ? 0 : dx, level ? 0 : dy), guides);
    }

    /** The boxes in view that something may line up with, leaving out those that are being moved. */
    List<Bounds> targets(Set<ItemRef> moved) {
        if (!context.options().snapToThings().get()) {
            return List.of();
        }
        Stream<Bounds> props = context.canvasView().propsInView(MOST_TARGETS).stream()
                .filter(prop -> !moved.contains(ItemRef.of(prop.source()))
                        && !moved.contains(ItemRef.of(prop.root().source()))
                        && !context.document().viewState().hidden().contains(prop.id()))
                .map(PlacedProp::bounds);
        return Stream.concat(props, Stream.of(context.canvasView().extent())).toList();
    }

    private Point onGrid(Point point) {
        double step = context.options().grid().get() ? gridSize() : 1;
        return new Point(Pixels.round(point.x() / step) * step, Pixels.round(point.y() / step) * step);
    }

    private Optional<Point> nearestCorner(Point point) {
        if (!context.options().snapToThings().get()) {
            return Optional.empty();
        }
        Scene scene = context.document().committed().scene();
        return Stream.of(
                        scene.walk().stream().map(WalkArea::points),
                        scene.hotspots().stream().map(Hotspot::points),
                        Stream.of(context.canvasView().extent().corners()))
                .flatMap(Function.identity())
                .flatMap(List::stream)
                .filter(corner ->
                        corner.distanceTo(point) <= context.canvasView().onScreen(REACH))
                .min(Comparator.comparingDouble(point::distanceTo));
    }

    private @Nullable Pull pull(Bounds box, List<Bounds> others, ToDoubleFunction<Point> axis) {
        Pull best = null;
        double least = context.canvasView().onScreen(REACH);
        double[] own = lines(box, axis);
        for (Bounds other : others) {
            for (double line : lines(other, axis)) {
                for (double from : own) {
                    if (Math.abs(line - from) < least) {
                        least = Math.abs(line - from);
                        best = new Pull(line - from, line, other);
                    }
                }
            }
        }
        return best;
    }

    private static double[] lines(Bounds box, ToDoubleFunction<Point> axis) {
        return Stream.of(new Point(box.left(), box.top()), box.centre(), new Point(box.right(), box.bottom()))
                .mapToDouble(axis)
                .toArray();
    }

    private static OverlayMark guide(Point from, Point to) {
        return OverlayMark.Line.between(from, to, MarkColor.STORY, Weight.THIN);
    }
}
