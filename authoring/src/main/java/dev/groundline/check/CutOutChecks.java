package dev.groundline.check;

import dev.groundline.art.Stencil;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Axes;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks that a prop which is cut from a painting still lies on the part that it was cut from. */
public final class CutOutChecks {
    private CutOutChecks() {}

    /** The plane that a cut-out of the scene in a located file lies on, just where it was cut from. */
    public static Optional<Plane> paintingUnder(PlacedProp prop, Scene scene, FilePath file) {
        return paintingsOf(prop, scene, file).stream()
                .filter(painting -> liesOn(prop, painting, Point.ZERO))
                .findFirst();
    }

    static void check(Scene scene, List<PlacedProp> props, CheckReport report) {
        Set<Stencil> inPlace = new HashSet<>();
        List<Integer> astray = new ArrayList<>();
        for (int i = 0; i < props.size(); i++) {
            PlacedProp prop = props.get(i);
            if (paintingUnder(prop, scene, report.file()).isPresent()) {
                inPlace.add(Stencil.of(prop.keys(), report.file()));
            } else if (!paintingsOf(prop, scene, report.file()).isEmpty()) {
                astray.add(i);
            }
        }
        for (int index : astray) {
            PlacedProp prop = props.get(index);
            // Where the same cut also lies in place, this one is a copy.
            if (!inPlace.contains(Stencil.of(prop.keys(), report.file())) && !report.isDamaged("/props/" + index)) {
                report(prop, paintingsOf(prop, scene, report.file()).get(0), "/props/" + index, report);
            }
        }
    }

    private static void report(PlacedProp prop, Plane painting, String pointer, CheckReport report) {
        Point shift = onPainting(prop, painting, Point.ZERO).minus(prop.toScene(Point.ZERO));
        boolean onlyMoved = liesOn(prop, painting, shift);
        Point parentAt = prop.keys().position().minus(prop.offset());
        Point at = onlyMoved ? prop.offset().plus(shift) : painting.at().minus(parentAt);
        String message = "The cut-out " + Words.quote(prop.id()) + " is off its painting " + Words.quote(painting.id())
                + ", so that part shows twice. Give it \"at\": " + CheckReport.place(at)
                + ", with the painting's flip and scale, and no rotation.";
        Problem.Fix fix = onlyMoved ? new Problem.Fix("Put back on the painting", pointer + "/at", at) : null;
        report.add(ProblemCode.LOOSE_CUT_OUT, pointer, message, fix);
    }

    /** The planes that show a cut-out's whole picture, once. */
    private static List<Plane> paintingsOf(PlacedProp prop, Scene scene, FilePath file) {
        if (!prop.keys().isCutOut() || prop.keys().plane() != null) {
            return List.of();
        }
        PlaneContent whole = new PlaneContent.Image(prop.keys().picture().from(file));
        return scene.planes().stream()
                .filter(plane -> plane.repeat() == Axes.NONE
                        && plane.content() instanceof PlaneContent.Image image
                        && whole.equals(new PlaneContent.Image(image.picture().from(file))))
                .toList();
    }

    /** Whether it would lie on its painting, were it moved by {@code shift}. */
    private static boolean liesOn(PlacedProp prop, Plane painting, Point shift) {
        return prop.sprite().bounds().corners().stream()
                .allMatch(
                        corner -> prop.toScene(corner).plus(shift).distanceTo(onPainting(prop, painting, corner)) < 1);
    }

    /** Where the painting shows a pixel of the prop's picture. */
    private static Point onPainting(PlacedProp prop, Plane painting, Point pixel) {
        PlaneContent.Image image = (PlaneContent.Image) painting.content();
        double x = image.flip().hasX() ? prop.sprite().width() - pixel.x() : pixel.x();
        double y = image.flip().hasY() ? prop.sprite().height() - pixel.y() : pixel.y();
        return painting.at().plus(x * image.scale().x(), y * image.scale().y());
    }
}
