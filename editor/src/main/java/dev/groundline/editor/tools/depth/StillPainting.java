package dev.groundline.editor.tools.depth;

import dev.groundline.art.Frame;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A picture plane that things can be cut from, with where the pixel 0, 0 of its picture is in the scene. */
public record StillPainting(Plane plane, PlaneContent.Image image, Point origin) {
    /** The one under a shape, or else the user is told why there is none. */
    static Optional<StillPainting> under(ToolContext context, List<Point> shape) {
        // A cut-out stands still in the scene, so it would slide off a painting that has parallax or drift.
        Predicate<Plane> still = plane -> plane.content() instanceof PlaneContent.Image
                && !plane.front()
                && plane.drift().equals(Point.ZERO)
                && (plane.parallax().equals(Factor.ONE)
                        || context.scene().extent().equals(context.scene().view()));
        Optional<Plane> found = Stream.concat(Stream.of(Bounds.of(shape).centre()), shape.stream())
                .flatMap(point -> context.picker().planeAt(point, still).stream())
                .findFirst();
        if (found.isEmpty()) {
            context.say("Nothing was cut out: draw over a picture plane that moves with the scene and does not drift");
        }
        return found.map(plane -> {
            PlaneContent.Image image = (PlaneContent.Image) plane.content();
            Frame frame = frameOf(context, image.picture());
            return new StillPainting(
                    plane,
                    image,
                    context.shapes()
                            .originOf(plane)
                            .plus(
                                    image.flip().hasX()
                                            ? frame.width() * image.scale().x()
                                            : 0,
                                    image.flip().hasY()
                                            ? frame.height() * image.scale().y()
                                            : 0));
        });
    }

    /** The first frame of a picture that the scene names. */
    static Frame frameOf(ToolContext context, Picture picture) {
        return context.document()
                .assets()
                .sprites()
                .get(picture.from(context.document().file()))
                .frames()
                .get(0);
    }

    /** Moves a prop so that its pixel 0, 0 is at a place. A flip and a default pivot depend on what is cut. */
    static Prop laidAt(ToolContext context, Prop prop, Point origin) {
        PlacedProp placed = PlacedProp.of(
                prop,
                context.document().file(),
                context.scene(),
                context.document().assets());
        Point shift = origin.minus(placed.toScene(Point.ZERO));
        return shift.distanceTo(Point.ZERO) == 0
                ? prop
                : prop.withAt(PropEdits.tidy(placed.offset().plus(shift)));
    }

    public Point toPicture(Point place) {
        return new Point((place.x() - origin.x()) / across(), (place.y() - origin.y()) / down());
    }

    public Point toScene(Point pixel) {
        return origin.plus(pixel.x() * across(), pixel.y() * down());
    }

    /** A new prop that looks as the painting does. It is yet to be cut, and then {@link #laidAt laid} on it. */
    Prop cutOut(ToolContext context) {
        return Prop.DEFAULT
                .with()
                .id(Edits.freshId(context.scene(), "cut-out"))
                .picture(image.picture())
                .scale(image.scale())
                .flip(image.flip())
                .pivot(image.scale().equals(Factor.ONE) ? null : Point.ZERO)
                .look(plane.look())
                .level(
                        plane.level() != null
                                ? plane.level()
                                : context.document().levelKey())
                .when(plane.when())
                .build();
    }

    private double across() {
        return image.scale().x() * (image.flip().hasX() ? -1 : 1);
    }

    private double down() {
        return image.scale().y() * (image.flip().hasY() ? -1 : 1);
    }
}
