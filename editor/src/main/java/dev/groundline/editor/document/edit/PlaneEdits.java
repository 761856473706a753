package dev.groundline.editor.document.edit;

import dev.groundline.format.Words;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.PlaneContent.Gradient;
import dev.groundline.scene.PlaneContent.Hills;
import dev.groundline.scene.PlaneContent.Weather;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.WalkArea;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Restacks planes, and adds ones that look right at once and suit those already there. */
public final class PlaneEdits {
    private static final Ridge MEADOW = new Ridge("meadow", 0xff7ab05a, 0.78, 0.025, 0.8, 1);

    /** Hills from the farthest to the nearest: they grow greener, lower, broader and faster. */
    private static final List<Ridge> RIDGES = List.of(
            new Ridge("mountains", 0xff9fb0d8, 0.47, 0.13, 0.3, 0.1),
            new Ridge("far-hills", 0xff779fb8, 0.58, 0.085, 0.4, 0.25),
            new Ridge("near-hills", 0xff5f9a7e, 0.68, 0.06, 0.55, 0.5),
            MEADOW,
            new Ridge("foreground", 0xff3c6e42, 0.95, 0.035, 0.5, 1.3));

    /** It is palest halfway down, where the farthest hills meet it. */
    private static final Gradient DAY = new Gradient(
            IntStream.of(0xff4a8fd4, 0xff9ccdee, 0xfffdf0d8, 0xfff9d9b4, 0xfff2c4a4)
                    .mapToObj(Rgba::new)
                    .toList(),
            List.of(),
            null,
            null);

    /** The crest's height and its amplitude are shares of the view's height, and the wavelength of its width. */
    private record Ridge(String name, int color, double height, double amplitude, double wavelength, double parallax) {}

    private PlaneEdits() {}

    /** A sky, behind everything. */
    public static Scene sky(Scene scene) {
        Plane plane = Plane.of(Edits.freshId(scene, "sky"), DAY).withParallax(Factor.of(0));
        return Edits.reorder(Edits.add(scene, plane), ItemRef.of(plane), 0);
    }

    /** Hills in front of those that the scene has, and behind any other plane that moves as fast. */
    public static Scene hills(Scene scene) {
        int count = (int) scene.planes().stream()
                .filter(plane -> plane.content() instanceof Hills)
                .count();
        Ridge ridge = RIDGES.get(Math.min(count, RIDGES.size() - 1));
        Size view = scene.view();
        Hills hills = Hills.DEFAULT
                .with()
                .color(new Rgba(ridge.color()))
                .amplitude(Math.min(4096, Pixels.round(ridge.amplitude() * view.height())))
                .wavelength(Math.max(1, Pixels.round(ridge.wavelength() * view.width())))
                .shape(Hills.Shape.NOISE)
                .seed(count + 1)
                .build();
        Plane plane = Plane.of(Edits.freshId(scene, ridge.name()), hills)
                .withAt(new Point(0, Pixels.round(ridge.height() * view.height())))
                .withParallax(Factor.of(ridge.parallax()))
                .withFront(ridge.parallax() > 1);
        int index = scene.planes().size();
        while (index > 0 && isNearer(scene.planes().get(index - 1), plane)) {
            index--;
        }
        return Edits.reorder(Edits.add(scene, plane), ItemRef.of(plane), index);
    }

    public static Scene weather(Scene scene, Weather.Kind kind) {
        Weather weather =
                switch (kind) {
                    case SNOW -> new Weather(kind, 3, -20, null, 1);
                    case RAIN -> new Weather(kind, 5, -80, null, 1);
                    case LEAVES -> new Weather(kind, 0.4, -50, null, 1);
                };
        return Edits.add(
                scene, Plane.of(Edits.freshId(scene, Words.word(kind)), weather).withFront(true));
    }

    /** A sky, four ranges of hills, falling leaves and ground. Where the camera cannot travel, the far hills drift. */
    public static Scene landscape(Scene scene) {
        Scene result = sky(scene);
        for (int i = 1; i < RIDGES.size(); i++) {
            result = hills(result);
        }
        if (scene.extent().width() <= scene.view().width()) {
            result = result.withPlanes(result.planes().stream()
                    .map(plane ->
                            scene.planes().contains(plane) || plane.parallax().x() >= 1
                                    ? plane
                                    : plane.withDrift(new Point(
                                            Pixels.round(-40 * plane.parallax().x()), 0)))
                    .toList());
        }
        return weather(isBare(scene) ? withMeadowGround(result) : result, Weather.Kind.LEAVES);
    }

    /** Whether nothing yet says where the ground is, and nobody stands on it. */
    private static boolean isBare(Scene scene) {
        return scene.planes().isEmpty()
                && scene.walk().isEmpty()
                && scene.actors().isEmpty()
                && scene.entries().isEmpty()
                && scene.tileset() == null;
    }

    /** With no walk area, the sky would be ground too. */
    private static Scene withMeadowGround(Scene scene) {
        double top = Pixels.round(
                (MEADOW.height() + MEADOW.amplitude()) * scene.view().height());
        Bounds meadow =
                new Bounds(0, top, scene.extent().width(), scene.extent().height());
        return Edits.add(
                scene, WalkArea.DEFAULT.withId(Edits.freshId(scene, "ground")).withPoints(meadow.corners()));
    }

    /** A plane with the format's own defaults, in front of the other back planes. */
    public static Scene plain(Scene scene, String wish, PlaneContent content) {
        return Edits.add(scene, Plane.of(Edits.freshId(scene, wish), content));
    }

    /** An empty plane of tiles. A back plane lies under every level's tiles, so where there are any it is a front one. */
    public static Scene tiles(Scene scene) {
        boolean paved = scene.levels().stream()
                .anyMatch(level -> !level.tiles().isEmpty() || !level.layers().isEmpty());
        return Edits.add(
                scene,
                Plane.of(Edits.freshId(scene, "tiles"), PlaneContent.Tiles.DEFAULT)
                        .withFront(paved));
    }

    /** Puts a plane just in front of another, or else behind all those on one side of the action layer. */
    public static Scene stack(Scene scene, Plane plane, @Nullable Plane under, boolean front) {
        List<Plane> planes = new ArrayList<>(scene.planes());
        planes.remove(plane);
        int index = under == null ? 0 : planes.indexOf(under) + 1;
        while (under == null
                && front
                && index < planes.size()
                && !planes.get(index).front()) {
            index++;
        }
        planes.add(index, plane.withFront(front));
        return scene.withPlanes(planes);
    }

    private static boolean isNearer(Plane plane, Plane than) {
        double lead = plane.parallax().x() - than.parallax().x();
        return plane.front() || lead > 0 || (lead == 0 && !(plane.content() instanceof Hills));
    }
}
