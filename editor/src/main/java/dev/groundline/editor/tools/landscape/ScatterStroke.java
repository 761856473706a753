package dev.groundline.editor.tools.landscape;

import dev.groundline.editor.document.edit.IdAllocator;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.Segments;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.editor.tools.ToolOptions;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Seeded;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The props of one stroke of the scatter brush. Each square of a grid has one place in it, and gives at most one prop. */
final class ScatterStroke {
    /** The most places across the brush, which bounds the work of a wide one. */
    private static final int MOST_ACROSS = 64;

    private final ToolContext context;
    private final ToolOptions options;
    private final double radius;
    private final List<PlacedProp> models;
    private final IdAllocator ids;
    private final Set<Long> tried = new HashSet<>();
    private final List<Prop> strewn = new ArrayList<>();

    /** A square's side, in scene pixels. */
    private final double spacing;

    private Point last;

    ScatterStroke(ToolContext context, List<PlacedProp> models, double radius, Point start) {
        this.context = context;
        this.options = context.options();
        this.radius = radius;
        this.ids = new IdAllocator(context.scene());
        this.models = models;
        this.last = start;
        double width = models.stream()
                .mapToDouble(model -> model.bounds().width())
                .average()
                .orElseThrow();
        this.spacing = Math.max(width * options.scatterSpacing().get() / 100, Math.max(1, 2 * radius / MOST_ACROSS));
    }

    List<Prop> extendTo(Point point) {
        Bounds reach = Bounds.of(List.of(last, point));
        for (int row = square(reach.top() - radius); row <= square(reach.bottom() + radius); row++) {
            for (int column = square(reach.left() - radius); column <= square(reach.right() + radius); column++) {
                long key = (long) row << Integer.SIZE | Integer.toUnsignedLong(column);
                long seed = Seeded.hash((long) options.scatterSeed().get(), key);
                Point place = new Point(
                        (column + 0.1 + 0.8 * Seeded.unit(seed, 0)) * spacing,
                        (row + 0.1 + 0.8 * Seeded.unit(seed, 1)) * spacing);
                if (Segments.distance(List.of(last, point), place) <= radius && tried.add(key)) {
                    strew(place, seed);
                }
            }
        }
        last = point;
        return strewn;
    }

    /** Stands a prop with the middle of its baseline on a place, unless an earlier stroke has put it there. */
    private void strew(Point place, long seed) {
        PlacedProp model = models.get((int) (Seeded.unit(seed, 2) * models.size()));
        double variation = options.scatterVariation().get() / 100;
        Prop varied = model.source();
        if (variation > 0) {
            double size = 1 + variation * (2 * Seeded.unit(seed, 3) - 1);
            varied = varied.withScale(new Factor(
                            scaled(model.scale().x(), size),
                            scaled(model.scale().y(), size)))
                    .withFlip(Axes.of(Seeded.unit(seed, 4) < 0.5, model.flip().hasY()));
        }
        PlacedProp placed = PlacedProp.of(
                varied,
                context.document().file(),
                context.scene(),
                context.document().assets());
        double middle = placed.bounds().centre().x();
        Point base =
                new Point(middle, placed.lineAt(middle)).plus(context.shapes().originOf(placed));
        Prop prop = varied.withAt(Snapping.whole(placed.offset().plus(place).minus(base)));
        boolean inScene = Polygons.contains(context.canvasView().extent().corners(), place.x(), place.y());
        if ((inScene || placed.keys().plane() != null) && !isThere(prop, place)) {
            strewn.add(prop.withId(ids.next(model.id())));
        }
    }

    private boolean isThere(Prop prop, Point place) {
        Bounds around = Bounds.of(List.of(place.plus(-2, -2), place.plus(2, 2)));
        List<PlacedProp> near = prop.plane() == null
                ? context.world().levels().propsIn(around)
                : context.world().props();
        return near.stream()
                .map(PlacedProp::source)
                .anyMatch(other -> other.position().equals(prop.position())
                        && other.withId(prop.id()).equals(prop));
    }

    private int square(double coordinate) {
        return (int) Math.floor(coordinate / spacing);
    }

    private static double scaled(double scale, double size) {
        return Math.max(0.01, PropEdits.rounded(scale * size, 100));
    }
}
