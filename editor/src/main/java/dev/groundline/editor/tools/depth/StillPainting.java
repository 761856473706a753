package dev.groundline.editor.tools.depth;

import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Prop;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import java.util.stream.Stream;
import dev.groundline.scene.Bounds;
import dev.groundline.editor.document.edit.Edits;
import java.util.function.Predicate;
import java.util.List;
import dev.groundline.editor.tools.ToolContext;
import java.util.Optional;
import dev.groundline.scene.Factor;
/** A picture plane that things can be cut from, and where its top left is in the scene. */
record StillPainting(Plane plane, Picture picture, Point origin) {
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
        return found.map(plane -> new StillPainting(
                plane, ((PlaneContent.Image) plane.content()).picture(), context.shapes().originOf(plane)));
    }

    /** A new prop that lies over all of the painting, and is yet to be cut. */
    Prop cutOut(ToolContext context) {
        return Prop.DEFAULT
                .with()
                .id(Edits.freshId(context.scene(), "cut-out"))
                .picture(picture)
                .at(origin)
                .level(plane.level() != null ? plane.level() : context.document().levelKey())
                .when(plane.when())
                .build();
    }
}
