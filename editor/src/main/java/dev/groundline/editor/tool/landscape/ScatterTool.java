package dev.groundline.editor.tool.landscape;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Ids;
import dev.groundline.editor.edit.Placing;
import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.ToolOptions;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Mark;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.overlay.Segments;
import dev.groundline.editor.tool.shape.PropEdits;
import dev.groundline.editor.workspace.Failures;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Seeded;
import dev.groundline.world.PlacedProp;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Strews props along a stroke: the files that are selected in the asset browser, or else copies of the selected props.
 * Where each may stand is fixed by the seed alone, so the same seed gives the same wood however it is brushed.
 */
public final class ScatterTool implements Tool {
    /** The most places across the brush, which bounds the work of a wide one. */
    private static final int MOST_ACROSS = 64;

    private final ToolContext context;
    private final ToolOptions options;

    public ScatterTool(ToolContext context) {
        this.context = context;
        this.options = context.options();
    }

    @Override
    public String hint() {
        List<FilePath> files = files();
        int props = context.document()
                .selection()
                .items(context.scene(), Prop.class)
                .size();
        if (files.isEmpty() && props == 0) {
            return "Select pictures in the asset browser, or props in the scene, to strew";
        }
        return "Drag to strew "
                + (files.isEmpty()
                        ? "copies of " + context.document().selection().describe()
                        : files.size() == 1 ? files.get(0).fileName() : files.size() + " pictures");
    }

    @Override
    public void show(Overlay overlay) {
        Pointer pointer = context.pointer();
        if (pointer != null) {
            overlay.add(Mark.Line.circle(pointer.at(), radius(), Ink.PLAIN, Mark.Line.Weight.THIN));
        }
    }

    @Override
    public Gesture press(Pointer press) {
        List<PlacedProp> models;
        try {
            models = models();
        } catch (IOException e) {
            context.say(Failures.explain(e));
            return Gesture.NONE;
        }
        if (models.isEmpty()) {
            context.say(hint());
            return Gesture.NONE;
        }
        Stroke stroke = new Stroke(models, press.at());
        Gesture gesture =
                context.edit("Scatter props", (scene, pointer) -> Edits.addAll(scene, stroke.extendTo(pointer.at())));
        gesture.drag(press);
        return gesture;
    }

    private List<FilePath> files() {
        return context.workspace().tools().assets().get().stream()
                .filter(file -> FileType.IMAGE.matches(file) || FileType.PROP.matches(file))
                .toList();
    }

    private List<PlacedProp> models() throws IOException {
        SceneDocument document = context.document();
        String plane = context.targetPlane();
        List<Prop> props = new ArrayList<>();
        for (FilePath file : files()) {
            Record prepared = Placing.prepare(file, document.file(), document.assets());
            props.add((Prop)
                    Placing.place(prepared, Ids.stemOf(file), Point.ZERO, document.levelKey(), plane, context.world()));
        }
        return (props.isEmpty() ? document.selection().items(context.scene(), Prop.class) : props)
                .stream()
                        .map(prop -> PlacedProp.of(prop, document.file(), context.scene(), document.assets()))
                        .toList();
    }

    private double radius() {
        return Math.max(1, options.scatterRadius().get());
    }

    /** The props of one press. Each square of a grid has one place in it, and gives at most one prop. */
    private final class Stroke {
        private final List<PlacedProp> models;
        private final Ids ids = new Ids(context.scene());
        private final Set<Long> tried = new HashSet<>();
        private final List<Prop> strewn = new ArrayList<>();

        /** A square's side, in scene pixels. */
        private final double spacing;

        private Point last;

        Stroke(List<PlacedProp> models, Point start) {
            this.models = models;
            this.last = start;
            double width = models.stream()
                    .mapToDouble(model -> model.bounds().width())
                    .average()
                    .orElseThrow();
            this.spacing =
                    Math.max(width * options.scatterSpacing().get() / 100, Math.max(1, 2 * radius() / MOST_ACROSS));
        }

        List<Prop> extendTo(Point point) {
            Bounds reach = Bounds.of(List.of(last, point));
            for (int row = square(reach.top() - radius()); row <= square(reach.bottom() + radius()); row++) {
                for (int column = square(reach.left() - radius());
                        column <= square(reach.right() + radius());
                        column++) {
                    long key = (long) row << Integer.SIZE | Integer.toUnsignedLong(column);
                    long seed = Seeded.hash((long) options.scatterSeed().get(), key);
                    Point place = new Point(
                            (column + 0.1 + 0.8 * Seeded.unit(seed, 0)) * spacing,
                            (row + 0.1 + 0.8 * Seeded.unit(seed, 1)) * spacing);
                    if (Segments.distance(List.of(last, point), place) <= radius() && tried.add(key)) {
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
                        .withFlip(
                                Axes.of(Seeded.unit(seed, 4) < 0.5, model.flip().hasY()));
            }
            PlacedProp placed = PlacedProp.of(
                    varied,
                    context.document().file(),
                    context.scene(),
                    context.document().assets());
            double middle = placed.bounds().centre().x();
            Point base = new Point(middle, placed.lineAt(middle))
                    .plus(context.shapes().originOf(placed));
            Prop prop = varied.withAt(
                    Snapping.whole(placed.keys().position().plus(place).minus(base)));
            boolean inScene = Polygons.contains(context.extent().corners(), place.x(), place.y());
            if ((inScene || placed.keys().plane() != null) && !isThere(prop, place)) {
                strewn.add(prop.withId(ids.next(model.id())));
            }
        }

        private boolean isThere(Prop prop, Point place) {
            Bounds around = Bounds.of(List.of(place.plus(-2, -2), place.plus(2, 2)));
            List<PlacedProp> near = prop.plane() == null
                    ? context.world().propsIn(around)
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
}
