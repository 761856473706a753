package dev.groundline.check;

import dev.groundline.art.Frame;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.scene.Axes;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks that planes last for the whole of the camera's travel. */
public final class PlaneChecks {
    /** One direction of the scene. Each method picks that direction's half of a pair. */
    private enum SceneAxis {
        X,
        Y;

        double of(Point point) {
            return this == X ? point.x() : point.y();
        }

        double of(Factor factor) {
            return this == X ? factor.x() : factor.y();
        }

        int of(Size size) {
            return this == X ? size.width() : size.height();
        }

        boolean of(Axes axes) {
            return this == X ? axes.hasX() : axes.hasY();
        }

        SceneAxis other() {
            return this == X ? Y : X;
        }
    }

    private record ImagePlane(Plane plane, String pointer, PlaneContent.Image image, Sprite sprite) {
        /** In the picture's own pixels. */
        Size painted() {
            return new Size(sprite.width(), sprite.height());
        }

        double scale(SceneAxis axis) {
            return axis.of(image.scale());
        }

        double start(SceneAxis axis) {
            return axis.of(plane.at());
        }

        double end(SceneAxis axis) {
            return start(axis) + axis.of(image.scaled(painted()));
        }
    }

    /** A picture that ends too soon, and how many of its own pixels long it would have to be. */
    private record ShortSide(ImagePlane painting, SceneAxis axis, double toPaint) {}

    private final Scene scene;
    private final List<ImagePlane> paintings = new ArrayList<>();

    private PlaneChecks(Scene scene, FilePath file, Sprites sprites, Predicate<String> isDamaged) {
        this.scene = withinTravel(scene);
        for (int i = 0; i < scene.planes().size(); i++) {
            Plane plane = scene.planes().get(i);
            String pointer = "/planes/" + i;
            if (plane.content() instanceof PlaneContent.Image image && !isDamaged.test(pointer)) {
                Sprite sprite = sprites.get(image.picture().from(file));
                if (!sprite.isPlaceholder()) {
                    paintings.add(new ImagePlane(plane, pointer, image, sprite));
                }
            }
        }
    }

    /** For the id of each plane that runs out, the size that its picture needs, in the picture's own pixels. */
    public static Map<String, Size> sizesToPaint(World world) {
        PlaneChecks checks =
                new PlaneChecks(world.scene(), world.file(), world.assets().sprites(), pointer -> false);
        Map<String, Size> sizes = new HashMap<>();
        for (ShortSide side : checks.shortSides()) {
            String id = side.painting.plane.id();
            Size size = sizes.getOrDefault(id, side.painting.painted());
            int length = (int) side.toPaint;
            sizes.put(id, side.axis == SceneAxis.X ? new Size(length, size.height()) : new Size(size.width(), length));
        }
        return sizes;
    }

    static void check(Scene scene, Sprites sprites, CheckReport report) {
        for (int i = 0; i < scene.planes().size(); i++) {
            Plane plane = scene.planes().get(i);
            String pointer = "/planes/" + i;
            if (report.isDamaged(pointer)) {
                continue;
            }
            if (plane.content() instanceof PlaneContent.Gradient gradient
                    && !gradient.stops().isEmpty()
                    && !gradient.hasOwnPlaces()) {
                String message =
                        "This gradient has " + Words.count(gradient.colors().size(), "colour")
                                + ", so \"stops\" needs as many numbers, none less than the one before. Correct it, or remove it to space the colours evenly.";
                report.add(ProblemCode.BAD_STOPS, pointer + "/stops", message);
            }
            if (plane.content() instanceof PlaneContent.Group
                    && plane.repeat() != Axes.NONE
                    && plane.period() == null) {
                String message = "The group " + Words.quote(plane.id())
                        + " repeats, but has no \"period\". Add the distance between its copies.";
                report.add(ProblemCode.MISSING_KEY, pointer + "/repeat", message);
            }
        }
        PlaneChecks checks = new PlaneChecks(scene, report.file(), sprites, report::isDamaged);
        checks.shortSides().forEach(side -> checks.report(side, report));
    }

    /** Checks that the copies of a repeating plane do not pile deeper than the engine draws them. */
    static void periods(World world, CheckReport report) {
        for (int i = 0; i < world.planes().size(); i++) {
            PlacedPlane placed = world.planes().get(i);
            Factor period = placed.source().period();
            for (SceneAxis axis : SceneAxis.values()) {
                int length = axis.of(placed.size());
                double least = (double) length / PlacedPlane.MOST_OVERLAP;
                if (period != null
                        && axis.of(placed.source().repeat())
                        && axis.of(period) >= 1
                        && axis.of(period) < least) {
                    String message = "A period of " + Words.number(axis.of(period)) + " piles more than "
                            + PlacedPlane.MOST_OVERLAP + " copies of this " + length
                            + " px plane on each other. Make it " + Words.number(Math.ceil(least)) + " or more.";
                    report.add(ProblemCode.SHORT_PERIOD, "/planes/" + i + "/period", message);
                }
            }
        }
    }

    /** A fixed camera never sees more of the scene than lies up to its own view. */
    private static Scene withinTravel(Scene scene) {
        if (scene.camera().mode() != CameraSetup.Mode.FIXED) {
            return scene;
        }
        Point at = scene.camera().at();
        Size view = scene.view();
        return scene.withSize(new Size(
                (int) Pixels.clamp(
                        Pixels.round(at.x()) + view.width(),
                        view.width(),
                        scene.extent().width()),
                (int) Pixels.clamp(
                        Pixels.round(at.y()) + view.height(),
                        view.height(),
                        scene.extent().height())));
    }

    private List<ShortSide> shortSides() {
        List<ShortSide> sides = new ArrayList<>();
        for (SceneAxis axis : SceneAxis.values()) {
            paintings.sort(Comparator.comparingDouble(painting -> painting.start(axis)));
            paintings.forEach(painting -> shortSide(painting, axis).ifPresent(sides::add));
        }
        return sides;
    }

    private Optional<ShortSide> shortSide(ImagePlane painting, SceneAxis axis) {
        Plane plane = painting.plane;
        // Rounded as the plane's position is.
        double needed = Math.max(axis.of(scene.view()), -Pixels.round(-axis.of(PlacedPlane.neededSize(plane, scene))));
        boolean moves = axis.of(plane.repeat()) || axis.of(plane.drift()) != 0;
        if (moves || painting.end(axis) >= needed || !isBackdrop(painting, axis)) {
            return Optional.empty();
        }
        ImagePlane last = lastPanel(painting, axis);
        return last.end(axis) >= needed
                ? Optional.empty()
                : Optional.of(new ShortSide(last, axis, Math.ceil((needed - last.start(axis)) / last.scale(axis))));
    }

    private void report(ShortSide side, CheckReport report) {
        ImagePlane painting = side.painting;
        SceneAxis axis = side.axis;
        String extent = axis == SceneAxis.X ? " px wide" : " px tall";
        Problem.Fix fix = fit(painting, axis, axis.of(scene.extent()) - axis.of(scene.view()));
        String message = "The plane " + Words.quote(painting.plane.id()) + " is " + axis.of(painting.painted()) + extent
                + ", and runs out before the camera does. Paint it " + Words.number(side.toPaint) + extent
                + (fix == null ? "," : ", lower its parallax,") + " or let it repeat.";
        report.add(ProblemCode.SHORT_PLANE, painting.pointer, message, fix);
    }

    /** Whether a picture is meant to fill the view along an axis, unlike a moon, a ridge or a strip of grass. */
    private boolean isBackdrop(ImagePlane painting, SceneAxis axis) {
        if (painting.start(axis) > 0) {
            return false;
        }
        int view = axis.of(scene.view());
        return painting.end(axis) >= view
                || (axis == SceneAxis.X && painting.end(axis) > view / 2.0 && isCutOffAtTheRight(painting));
    }

    private static boolean isCutOffAtTheRight(ImagePlane painting) {
        Frame frame = painting.sprite.frames().get(0);
        int edge = painting.image.flip().hasX() ? 0 : frame.width() - 1;
        int painted = 0;
        for (int y = 0; y < frame.bitmap().height(); y++) {
            painted += frame.bitmap().alphaAt(edge - frame.x(), y) > 0 ? 1 : 0;
        }
        return painted > frame.height() / 4;
    }

    /** A long painting may be cut into panels, each of which takes over where the one before ends. */
    private ImagePlane lastPanel(ImagePlane first, SceneAxis axis) {
        ImagePlane last = first;
        for (ImagePlane next : paintings) {
            if (next.start(axis) > last.start(axis)
                    && next.start(axis) <= last.end(axis)
                    && next.end(axis) > last.end(axis)
                    && next.start(axis.other()) < last.end(axis.other())
                    && next.end(axis.other()) > last.start(axis.other())
                    && next.plane.parallax().equals(last.plane.parallax())) {
                last = next;
            }
        }
        return last;
    }

    /** The parallax at which a plane just lasts. A plane that moves with the scene is the ground, and keeps its own. */
    private Problem.@Nullable Fix fit(ImagePlane painting, SceneAxis axis, double travel) {
        Factor parallax = painting.plane.parallax();
        double spare = painting.end(axis) - axis.of(scene.view());
        if (axis.of(parallax) == 1 || spare < 0 || travel <= 0 || painting.start(axis) > 0) {
            return null;
        }
        double fitted = Math.floor(1000 * spare / travel) / 1000;
        boolean bothAxes = parallax.x() == parallax.y()
                && axis.other().of(scene.extent()) == axis.other().of(scene.view());
        Factor value = new Factor(
                bothAxes || axis == SceneAxis.X ? fitted : parallax.x(),
                bothAxes || axis == SceneAxis.Y ? fitted : parallax.y());
        return new Problem.Fix("Set the parallax to " + Words.number(fitted), painting.pointer + "/parallax", value);
    }
}
