package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Handle;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Memo;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Cursor;

/** Shades the ground where an actor would be hidden by a prop: hatched where in part, and solid where nearly whole. */
final class OcclusionOverlay {
    private static final double PARTLY = 0.12;
    private static final double MOSTLY = 0.85;

    /** Samples along the longer side of the ground that is tried, and along each side of the actor. */
    private static final int PLACES = 96;

    private static final int BODY = 14;

    private final ToolContext context;
    private final Memo<Survey> surveys = new Memo<>();

    /** Rings round the places where the prop overlaps the actor's body, and round the ground that is near it. */
    private record Survey(List<List<Point>> partly, List<List<Point>> mostly, List<List<Point>> ground) {
        boolean isOnGround(Point point) {
            long rings = ground.stream()
                    .filter(ring -> Polygons.contains(ring, point.x(), point.y()))
                    .count();
            return rings % 2 == 1;
        }
    }

    OcclusionOverlay(ToolContext context) {
        this.context = context;
    }

    void show(Overlay overlay, PlacedProp prop) {
        Scene scene = context.scene();
        Prop shape = prop.keys().withBaseline(null);
        List<Object> inputs = Arrays.asList(
                shape,
                prop.sprite(),
                scene.bands(),
                scene.ramp(),
                context.standIns().character(),
                context.document().committed());
        if (context.isBusy() && context.document().isInGesture() && !surveys.isCurrent(inputs)) {
            // The survey is too slow to repeat on each frame of a drag.
            return;
        }
        Survey survey = surveys.get(inputs, () -> context.standIns().borrow(walker -> survey(prop, walker)));
        List<List<Point>> part = behind(prop, survey.partly);
        overlay.add(new OverlayMark.Fill(part, MarkColor.SHADOW, 0.6, survey.ground, true));
        overlay.add(new OverlayMark.Fill(behind(prop, survey.mostly), MarkColor.SHADOW, 0.4, survey.ground, false));
        part.stream()
                .flatMap(List::stream)
                .filter(point -> point.y() < prop.lineAt(point.x()) && survey.isOnGround(point))
                .max(Comparator.comparingDouble(Point::x))
                .ifPresent(edge -> overlay.add(new Handle(
                        new OverlayMark.Label(edge, "Hidden here", Side.RIGHT, MarkColor.DEPTH),
                        Cursor.DEFAULT,
                        "With feet on the hatching, " + prop.id()
                                + " hides part of the player; on solid violet, nearly all · X turns this off",
                        press -> Gesture.NONE)));
    }

    /** Rings with all that is in front of the baseline pressed flat against it. */
    private static List<List<Point>> behind(PlacedProp prop, List<List<Point>> rings) {
        return rings.stream()
                .map(ring -> ring.stream()
                        .map(point -> new Point(point.x(), Math.min(point.y(), prop.lineAt(point.x()))))
                        .toList())
                .toList();
    }

    /** Finds where the pictures overlap, wherever the baseline is, so that dragging that needs no new survey. */
    private Survey survey(PlacedProp prop, Walker walker) {
        Bounds box = prop.bounds();
        walker.placeAt(new Spot(0, box.bottom(), prop.level()));
        double reach = walker.bounds().width();
        Bounds area = new Bounds(
                box.left() - reach,
                box.top(),
                box.right() + reach,
                box.bottom() + walker.bounds().height());
        double step = Math.max(area.width(), area.height()) / PLACES;
        Point origin = new Point(area.left(), area.top());
        List<List<Point>> ground =
                context.world().ground(0).outlines(prop.level(), origin, new Point(area.right(), area.bottom()));
        Quad picture = ItemSnapshots.of(prop).orElse(null);
        double[][] hidden = new double[(int) (area.height() / step) + 1][(int) (area.width() / step) + 1];
        for (int row = 0; row < hidden.length && picture != null; row++) {
            walker.placeAt(new Spot(0, area.top() + row * step, prop.level()));
            List<Point> body = bodyOf(walker);
            for (int column = 0; column < hidden[row].length; column++) {
                hidden[row][column] = shareCovered(picture, body, area.left() + column * step);
            }
        }
        return new Survey(Contours.of(hidden, PARTLY, origin, step), Contours.of(hidden, MOSTLY, origin, step), ground);
    }

    /** Points spread over an actor's visible pixels. */
    private static List<Point> bodyOf(Walker walker) {
        Quad quad = ItemSnapshots.of(walker).orElse(null);
        List<Point> body = new ArrayList<>();
        for (int i = 0; i < BODY * BODY && quad != null; i++) {
            // Rows and columns are skewed, or whole lines of points would cross an edge at once and leave steps.
            double x = quad.left() + (quad.right() - quad.left()) * (i * 37 % (BODY * BODY) + 0.5) / (BODY * BODY);
            double y = quad.top() + (quad.bottom() - quad.top()) * (i + 0.5) / (BODY * BODY);
            if (quad.alphaAt(x, y) >= 128) {
                body.add(new Point(x, y));
            }
        }
        return body;
    }

    private static double shareCovered(Quad prop, List<Point> body, double feetX) {
        int covered = 0;
        for (Point point : body) {
            covered += prop.alphaAt(feetX + point.x(), point.y()) >= 128 ? 1 : 0;
        }
        return covered / (double) Math.max(1, body.size());
    }
}
