package dev.groundline.editor.tools.depth;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Band;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Cursor;

/** The bands, shaded and labelled, and the thresholds between them, which can be dragged. */
final class BandHandles {
    private final ToolContext context;
    private boolean dragging;

    BandHandles(ToolContext context) {
        this.context = context;
    }

    /** Only a band that is being edited is shaded, so that the art keeps its true colours. */
    void show(Overlay overlay, boolean strongly) {
        List<Band> bands = context.scene().bands();
        Bounds span = context.canvasView().visibleExtent();
        dragging &= context.isBusy();
        if (bands.size() == 1 && !strongly && !context.document().selection().contains(ItemRef.band(0))) {
            return;
        }
        for (int i = 0; i < bands.size() && span.width() > 0; i++) {
            double top = i == 0 ? span.top() : Math.max(span.top(), bands.get(i).top());
            double bottom = i + 1 == bands.size()
                    ? span.bottom()
                    : Math.min(span.bottom(), bands.get(i + 1).top());
            boolean selected = context.document().selection().contains(ItemRef.band(i));
            MarkColor markColor = inkOf(i);
            if (bottom > top) {
                if (dragging || selected) {
                    overlay.add(OverlayMark.Fill.of(
                            new Bounds(span.left(), top, span.right(), bottom).corners(), markColor, 0.2));
                }
                overlay.add(OverlayMark.Fill.of(
                        new Bounds(span.left(), top, span.left() + overlay.onScreen(3), bottom).corners(),
                        markColor,
                        0.9));
                Point corner = new Point(span.left() + overlay.onScreen(3), i == 0 ? bottom : top);
                String text = bands.get(i).variant() + " band"
                        + (dragging && selected
                                ? " from " + Words.number(bands.get(i).top())
                                : "");
                offer(
                        overlay,
                        i,
                        new OverlayMark.Label(corner, text, i == 0 ? Side.ABOVE_RIGHT : Side.BELOW_RIGHT, markColor));
            }
            if (i > 0) {
                double y = bands.get(i).top();
                Weight weight = selected || strongly ? Weight.BOLD : Weight.THIN;
                offer(
                        overlay,
                        i,
                        OverlayMark.Line.between(
                                new Point(span.left(), y), new Point(span.right(), y), MarkColor.DEPTH, weight));
            }
        }
    }

    /** The first band takes all that is above it too, so its top is no threshold and is not dragged. */
    private void offer(Overlay overlay, int index, OverlayMark mark) {
        List<Band> bands = context.scene().bands();
        if (index == 0) {
            overlay.add(new Handle(
                    mark, Cursor.HAND, "Actors are drawn as " + bands.get(0).variant() + " here", press -> {
                        context.document().select(ItemRef.band(0));
                        return Gesture.NONE;
                    }));
        } else {
            String hint = "Drag to move the line where " + bands.get(index - 1).variant() + " becomes "
                    + bands.get(index).variant();
            overlay.add(new Handle(mark, Cursor.V_RESIZE, hint, press -> grab(bands, index, press)));
        }
    }

    private Gesture grab(List<Band> bands, int index, PointerState press) {
        context.document().select(ItemRef.band(index));
        Band band = bands.get(index);
        double least = bands.get(index - 1).top() + 1;
        double greatest = index + 1 < bands.size() ? bands.get(index + 1).top() - 1 : Limits.SCENE_SIDE;
        Gesture gesture = context.editing()
                .dragHeight("Move the " + band.variant() + " band", band.top(), (scene, y) -> {
                    dragging = true;
                    return least > greatest
                            ? scene
                            : Edits.replace(scene, ItemRef.band(index), band.withTop(Pixels.clamp(y, least, greatest)));
                })
                .apply(press);
        return gesture.showing(overlay -> {
            if (dragging) {
                context.standIns()
                        .borrow(walker -> bothSides(walker, index, press.at().x()))
                        .forEach(overlay::add);
            }
        });
    }

    /** The player just above a threshold and on it, side by side and over all else, so the jump can be judged. */
    private List<OverlayMark> bothSides(Walker walker, int index, double near) {
        Scene scene = context.scene();
        double y = scene.bands().get(index).top()
                - scene.allLevels().get(context.reach().level()).elevation();
        walker.placeAt(new Spot(0, y, context.reach().level()));
        double apart = Pixels.round(0.6 * walker.bounds().width());
        Bounds span = context.canvasView().visibleExtent();
        double x = Pixels.round(Pixels.clamp(
                near, span.left() + 2 * apart + context.canvasView().onScreen(80), span.right() - 2 * apart));
        walker.placeAt(new Spot(x - apart, y - 1, context.reach().level()));
        List<OverlayMark> marks = new ArrayList<>(ItemSnapshots.captioned(walker, inkOf(index - 1)));
        walker.placeAt(new Spot(x + apart, y, context.reach().level()));
        marks.addAll(ItemSnapshots.captioned(walker, inkOf(index)));
        return marks;
    }

    private static MarkColor inkOf(int index) {
        return index % 2 == 0 ? MarkColor.DEPTH : MarkColor.SELECTION;
    }
}
