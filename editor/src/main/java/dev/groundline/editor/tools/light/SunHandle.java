package dev.groundline.editor.tools.light;

import dev.groundline.editor.document.MoodEdits;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Knob.KnobShape;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Cursor;

/** The tip of one thing's shadow, which sets the sun of the mood in view. */
public final class SunHandle {
    /** More props than this in view are not searched for a tall one. */
    private static final int MOST_PROPS = 500;

    /** The greatest length of a shadow along either axis, in heights, as the format allows. */
    private static final double LONGEST = 20;

    /** What casts the shadow: the ground under its middle, and its height in pixels. */
    private record Gnomon(Point foot, double height) {}

    private SunHandle() {}

    /** In a scene with no sun it shows where the shadow could fall, and a drag adds one. */
    public static void show(ToolContext context, Overlay overlay) {
        Mood mood = MoodEdits.inView(context.document());
        Mood.Sun sun = mood == null || mood.sun() == null ? Mood.Sun.DEFAULT : mood.sun();
        gnomon(context).ifPresent(gnomon -> {
            Point end = gnomon.foot.plus(
                    sun.shadow().x() * gnomon.height, sun.shadow().y() * gnomon.height);
            boolean shines = mood != null && mood.sun() != null;
            MarkColor color = shines ? MarkColor.WARNING : MarkColor.PLAIN;
            Function<PointerState, Gesture> drag = context.editing().dragPoint("Move the sun", end, (scene, to) -> {
                Point shadow =
                        new Point(share(to.x() - gnomon.foot.x(), gnomon), share(to.y() - gnomon.foot.y(), gnomon));
                return MoodEdits.withSun(scene, mood, sun.withShadow(shadow));
            });
            String hint = "Drag the tip of the shadow to set where the sun stands";
            overlay.add(OverlayMark.Line.between(gnomon.foot, end, color, Weight.DASHED));
            overlay.add(
                    Cursor.MOVE,
                    hint,
                    drag,
                    new OverlayMark.Knob(end, KnobShape.DIAMOND, color),
                    new OverlayMark.Label(
                            end.plus(0, overlay.onScreen(4)), shines ? "Sun" : "Drag for a sun", Side.BELOW, color));
        });
    }

    private static double share(double length, Gnomon gnomon) {
        return Pixels.clamp(Pixels.round(100 * length / gnomon.height) / 100.0, -LONGEST, LONGEST);
    }

    /** The first that is in view of: the stand-in, the player and the props. */
    private static Optional<Gnomon> gnomon(ToolContext context) {
        Stream<Gnomon> actors = Stream.of(
                        context.standIns().main(), context.world().player())
                .filter(walker -> walker != null && walker.isPresent())
                .map(walker -> new Gnomon(
                        walker.spot().point(), walker.y() - walker.crown().y()));
        Stream<Gnomon> props = context.canvasView().propsInView(MOST_PROPS).stream()
                .map(prop -> {
                    double x = prop.bounds().centre().x();
                    double line = prop.baseline().yAt(x);
                    return new Gnomon(new Point(x, line), line - prop.bounds().top());
                });
        return Stream.concat(actors, props)
                .filter(gnomon -> gnomon.height >= 1
                        && context.canvasView().inView(gnomon.foot).equals(gnomon.foot))
                .findFirst();
    }
}
