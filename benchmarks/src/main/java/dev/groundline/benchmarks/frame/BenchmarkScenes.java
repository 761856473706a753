package dev.groundline.benchmarks.frame;

import dev.groundline.benchmarks.Checkout;
import dev.groundline.format.FileSource;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shadow;
import dev.groundline.scene.Size;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Wander;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The scenes that are raced. They are painted with the demos' art, and placed from a fixed seed. */
public final class BenchmarkScenes {
    /** Where the scenes are taken to lie, so that they can name the demos' files. */
    public static final FilePath FILE = FilePath.of(Checkout.ROOT.resolve("scenes/race.scene.json"));

    /** The actor that moving lights are on. */
    static final String CARRIER = "carrier";

    static final int TILE = 32;
    static final int LEVELS = 16;

    /** The width of the view and of an average prop. */
    private static final double STRETCH = 1400;

    private static final List<String> PROPS = List.of(
            "bush",
            "bush-far",
            "cherry",
            "fir-far",
            "lime-far",
            "maple-far",
            "rocks",
            "rocks-far",
            "rose-bush",
            "stump",
            "toadstools");

    private BenchmarkScenes() {}

    /** Five parallax planes and a row of props. A scene with more props starts with the same ones, and is longer. */
    public static Scene layered(int propCount, int inView) {
        Random random = new Random(1);
        List<Prop> props = new ArrayList<>();
        for (int i = 0; i < propCount; i++) {
            String image = "../assets/props/" + PROPS.get(random.nextInt(PROPS.size())) + ".png";
            Point at =
                    new Point(Math.floor(i * STRETCH / inView) - 200 + random.nextInt(100), 220 + random.nextInt(430));
            props.add(Prop.of("prop-" + i, image, at));
        }
        List<Plane> planes = List.of(
                plane("sky", 0, 0),
                plane("peaks", 130, 0.2),
                plane("hills", 230, 0.45),
                plane("lawn", 360, 1),
                plane("verge", 600, 1.2).withFront(true));
        return ofWidth((int) (propCount * STRETCH / inView)).withPlanes(planes).withProps(props);
    }

    /** Gives each prop a size of its own, as the scatter brush does. */
    static Scene scaled(Scene scene) {
        Random random = new Random(2);
        return scene.withProps(scene.props().stream()
                .map(prop -> prop.withPivot(Point.ZERO).withScale(Factor.of(0.75 + random.nextDouble() / 2)))
                .toList());
    }

    /**
     * Turns a layered scene to night, with this many lights over each view's width, and gives each prop the footprint of
     * its template. Moving lights are all on an actor above the view, which goes round {@link #circling}.
     */
    static Scene lit(Scene scene, int inView, boolean moving) {
        Random random = new Random(3);
        List<Light> lights = new ArrayList<>();
        double spacing = (double) Contender.VIEW.width() / inView;
        for (int i = 0; i * spacing < scene.extent().width(); i++) {
            lights.add(Light.DEFAULT
                    .with()
                    .id("light-" + i)
                    .at(new Point(Math.floor((i + random.nextDouble()) * spacing), 380 + random.nextInt(320)))
                    .height(40 + random.nextInt(60))
                    .radius(180 + random.nextInt(140))
                    .color(new Rgba(0xff606060 | random.nextInt()))
                    .on(moving ? CARRIER : null)
                    .build());
        }
        List<Prop> props = new ArrayList<>();
        for (Prop prop : scene.props()) {
            String name = Objects.requireNonNull(prop.picture().image()).fileName();
            props.add(prop.withUse(new FilePath("props/" + name.replace(".png", ".prop.json"))));
        }
        return scene.withMoods(List.of(Mood.DEFAULT.withId("night").withAmbient(new Rgba(0xff333d6b))))
                .withLights(lights)
                .withProps(props)
                .withActors(
                        moving
                                ? List.of(Actor.of(CARRIER, "fox.character.json", Point.ZERO)
                                        .withShadow(Shadow.NONE))
                                : List.of());
    }

    /** Where the moving lights' offsets are counted from in a frame. */
    static Point circling(int frame) {
        return new Point(Math.rint(30 * Math.cos(frame / 8.0)), Math.rint(30 * Math.sin(frame / 8.0)));
    }

    /** Rolling terrain of solid tiles, seen from the top of 16 levels. Each level shows about as much as any other. */
    static Scene tileStack() {
        List<Level> levels = new ArrayList<>();
        for (int level = 0; level < LEVELS; level++) {
            List<String> rows = new ArrayList<>();
            for (int y = 0; y < 23; y++) {
                StringBuilder row = new StringBuilder();
                for (int x = 0; x < 128; x++) {
                    double wave = (Math.sin(x / 7.3 + Math.sin(y / 4.1)) + Math.sin(y / 3.7 + x / 19.0) + 2) / 4;
                    row.append(wave * LEVELS >= level ? (char) ('a' + (x * 7 + y * 3 + level) % 8) : ' ');
                }
                rows.add(row.toString());
            }
            levels.add(Level.DEFAULT.withId("level-" + level).withTiles(rows));
        }
        Map<String, TileKind> kinds = new TreeMap<>();
        for (int kind = 0; kind < 8; kind++) {
            Picture turf = Picture.of("../assets/field/lawn.png").withRegion(new Region(kind * 190, 150, TILE, TILE));
            kinds.put(Character.toString('a' + kind), TileKind.DEFAULT.withPicture(turf));
        }
        return ofWidth(128 * TILE)
                .withSize(new Size(128 * TILE, 23 * TILE))
                .withTileset(Tileset.DEFAULT.withKinds(kinds))
                .withLevels(levels)
                .withDepthTint(new Rgba(0x1c10182c));
    }

    /** Three ranges of sine hills under a plain sky. */
    static Scene hills() {
        List<Plane> planes = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            PlaneContent hills = PlaneContent.Hills.DEFAULT
                    .withColor(new Rgba(0xff6b9a62 - i * 0x181410))
                    .withAmplitude(30 + 15 * i)
                    .withWavelength(430 + 270 * i);
            planes.add(Plane.of("hills-" + i, hills)
                    .withAt(new Point(0, 300 + 120 * i))
                    .withParallax(Factor.of(0.25 * (1 << i))));
        }
        return ofWidth(8000).withBackground(new Rgba(0xffa8d0ee)).withPlanes(planes);
    }

    /** Adds foxes, spread evenly along a scene. */
    static Scene withFoxes(Scene scene, int count, UnaryOperator<Actor> errand) {
        List<Actor> foxes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Point at = new Point((i + 0.5) * scene.extent().width() / count, 400 + i * 37 % 300);
            Actor fox = Actor.of("fox-" + i, "fox.character.json", at);
            foxes.add(errand.apply(fox));
        }
        return scene.withActors(foxes);
    }

    static Actor wandering(Actor fox) {
        return fox.withWander(Wander.DEFAULT.withRadius(300.0));
    }

    static Actor patrolling(Actor fox) {
        Point home = fox.at();
        return fox.withPatrol(Stream.of(home.plus(140, -90), home.plus(-120, -50), home)
                .map(stop -> new Waypoint(stop, null))
                .toList());
    }

    static World open(Scene scene) {
        return new World(FILE, scene, new Assets(FileSource.DISK, new PlainImages(FileSource.DISK)));
    }

    private static Scene ofWidth(int width) {
        return Scene.DEFAULT.withView(Contender.VIEW).withSize(new Size(width, Contender.VIEW.height()));
    }

    private static Plane plane(String name, int top, double parallax) {
        return Plane.of(name, "../assets/field/" + name + ".png")
                .withAt(new Point(0, top))
                .withParallax(Factor.of(parallax))
                .withRepeat(Axes.X);
    }
}
