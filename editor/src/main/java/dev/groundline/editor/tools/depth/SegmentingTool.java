package dev.groundline.editor.tools.depth;

import dev.groundline.art.Frame;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.pipeline.segment.Hint;
import dev.groundline.pipeline.segment.Segmentation;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;

/**
 * Picks something out of a painting. A box round it starts it. While it is selected, a click near it adds what is
 * missing or takes away what is wrong, and a drag is a brush. Each is one undo step.
 */
public abstract class SegmentingTool implements Tool {
    /** In screen pixels: the brush's radius, the least side of a box, and how far from the thing a press corrects it. */
    private static final double BRUSH = 7;

    private static final double LEAST_BOX = 8;
    private static final double MARGIN = 28;

    protected final ToolContext context;

    /**
     * What corrections go to.
     *
     * @param zone its box in the scene
     * @param toPicture from the scene's pixels to the painting's
     * @param found may take a while, so it is asked only for a correction
     * @param take puts a corrected result in the scene, under a label
     */
    public record Correctable(
            Bounds zone,
            UnaryOperator<Point> toPicture,
            Supplier<Segmentation> found,
            BiConsumer<String, Segmentation> take) {}

    protected SegmentingTool(ToolContext context) {
        this.context = context;
    }

    /** How to start. */
    protected abstract String firstHint();

    /** Puts what was found in a new box in the scene, and selects it. */
    protected abstract void add(StillPainting painting, Segmentation found);

    protected abstract Optional<Correctable> selected();

    /** A click away from the selected thing. */
    protected void clickElsewhere(Point at) {
        context.document().select(Selection.NONE);
    }

    @Override
    public String hint() {
        return selected().isEmpty()
                ? firstHint()
                : "Click what is missing or wrong · drag to brush in, with Alt to brush out · Shift reaches further · Enter finishes";
    }

    @Override
    public void show(Overlay overlay) {
        PointerState pointer = context.pointer();
        if (pointer != null && !context.isBusy() && correctedBy(pointer).isPresent()) {
            overlay.add(brushAt(pointer.at(), !pointer.alt()));
        }
    }

    @Override
    public Gesture press(PointerState press) {
        return correctedBy(press)
                .<Gesture>map(thing -> new Correction(thing, press))
                .orElseGet(() -> new BoxDrag(press.at()));
    }

    @Override
    public boolean key(KeyCode key) {
        boolean finishes = key == KeyCode.ENTER && selected().isPresent();
        if (finishes) {
            context.document().select(Selection.NONE);
        }
        return finishes;
    }

    private Optional<Correctable> correctedBy(PointerState pointer) {
        double margin = context.canvasView().onScreen(MARGIN);
        Bounds near = Bounds.of(
                List.of(pointer.at().plus(-margin, -margin), pointer.at().plus(margin, margin)));
        return selected().filter(thing -> pointer.shift() || pointer.alt() || thing.zone.overlaps(near));
    }

    private OverlayMark brushAt(Point at, boolean keep) {
        return OverlayMark.Line.circle(at, context.canvasView().onScreen(BRUSH), colourOf(keep), Weight.THIN);
    }

    private static MarkColor colourOf(boolean keep) {
        return keep ? MarkColor.SELECTION : MarkColor.OBSTACLE;
    }

    private void find(StillPainting painting, Bounds drawn) {
        Frame picture = StillPainting.frameOf(context, painting.image().picture());
        Bounds box = Bounds.of(drawn.corners().stream().map(painting::toPicture).toList());
        Region wanted = new Region(
                (int) Math.floor(box.left()), (int) Math.floor(box.top()), (int) Math.ceil(box.width()), (int)
                        Math.ceil(box.height()));
        Optional.of(wanted.intersection(new Region(0, 0, picture.width(), picture.height())))
                .filter(shared -> shared.width() > 0)
                .map(shared -> Segmentation.inBox(picture, shared))
                .filter(found -> found.matte().bounds() != null)
                .ifPresentOrElse(
                        found -> add(painting, found),
                        () -> context.say("Nothing stands out in that box: draw it closely round one thing"));
    }

    private final class BoxDrag implements Gesture {
        private final Point from;
        private Bounds box;

        BoxDrag(Point from) {
            this.from = from;
            box = Bounds.of(List.of(from));
        }

        @Override
        public void drag(PointerState pointer) {
            box = Bounds.of(List.of(from, pointer.at()));
        }

        @Override
        public void release(PointerState pointer) {
            if (Math.min(box.width(), box.height()) < context.canvasView().onScreen(LEAST_BOX)) {
                clickElsewhere(from);
            } else {
                StillPainting.under(context, box.corners()).ifPresent(painting -> find(painting, box));
            }
        }

        @Override
        public void show(Overlay overlay) {
            overlay.add(OverlayMark.Line.round(box.corners(), MarkColor.SELECTION, Weight.DASHED));
        }
    }

    private final class Correction implements Gesture {
        private final Correctable thing;
        private final PointerState press;
        private final List<Point> path = new ArrayList<>();

        Correction(Correctable thing, PointerState press) {
            this.thing = thing;
            this.press = press;
            path.add(press.at());
        }

        @Override
        public void drag(PointerState pointer) {
            path.add(pointer.at());
        }

        @Override
        public void release(PointerState pointer) {
            // The second click of a pair would only take back the first.
            if (path.size() > 1 || !press.isDoubleClick()) {
                correct(thing.found.get());
            }
        }

        @Override
        public void show(Overlay overlay) {
            overlay.add(OverlayMark.Line.through(List.copyOf(path), colourOf(!press.alt()), Weight.LIT));
            overlay.add(brushAt(path.get(path.size() - 1), !press.alt()));
        }

        private void correct(Segmentation before) {
            List<Point> pixels = path.stream().map(thing.toPicture).toList();
            Point first = pixels.get(0);
            double radius = thing.toPicture
                    .apply(press.at().plus(context.canvasView().onScreen(BRUSH), 0))
                    .distanceTo(first);
            boolean isIn = before.matte().at((int) Math.floor(first.x()), (int) Math.floor(first.y())) >= 128;
            Hint hint =
                    path.size() > 1 ? new Hint(pixels, radius, !press.alt()) : Hint.click(first, !press.alt() && !isIn);
            Segmentation after = before.with(hint);
            if (after.matte().bounds() == null) {
                context.say("That would leave nothing. Press Delete to remove it all");
            } else {
                thing.take.accept(hint.keep() ? "Add to " : "Take from ", after);
            }
        }
    }
}
