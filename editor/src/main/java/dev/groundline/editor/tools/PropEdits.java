package dev.groundline.editor.tools;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.function.BiFunction;

/** Writes what is dragged on the canvas into a prop's own keys, which are in the pixels of its picture. */
public final class PropEdits {
    private PropEdits() {}

    /** A polygon of a prop's picture. */
    public static EditablePolyline<Point> polygon(
            ToolContext context, PlacedProp prop, List<Point> pixels, BiFunction<Prop, List<Point>, Prop> write) {
        Point origin = context.shapes().originOf(prop);
        return new EditablePolyline<>(
                pixels,
                pixel -> prop.toScene(pixel).plus(origin),
                (old, place) -> tidy(prop.toPicture(place.minus(origin))),
                (scene, points) -> context.props().change(scene, prop, keys -> write.apply(keys, points)));
    }

    /** Rounds away the long fractions that scale and rotation leave, which would only clutter the file. */
    public static Point tidy(Point pixel) {
        return new Point(rounded(pixel.x(), 10), rounded(pixel.y(), 10));
    }

    /** To the nearest {@code 1 / parts}. */
    public static double rounded(double value, int parts) {
        return Pixels.round(value * parts) / parts;
    }
}
