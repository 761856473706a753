package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Files in memory, for tests of the engine. A picture needs no file: {@code 40x60.png} is solid white of that size, and
 * {@code 40x60-ff0000.png} is that colour.
 */
public final class Studio {
    public static final FilePath SCENE = path("main.scene.json");

    public final List<String> imagesRead = new ArrayList<>();
    public final Assets assets = new Assets(this::read, this::open);
    private final Map<FilePath, String> files = new HashMap<>();
    private final Map<String, Bitmap> pictures = new HashMap<>();

    public Studio() {
        file(
                "hero.character.json",
                "{'version': 1, 'speed': 120, 'variants': [{'id': 'near', 'states': {'idle': {'image': '20x40-ff0000.png'}}}]}");
    }

    public static FilePath path(String name) {
        return new FilePath("/game/" + name);
    }

    /** Adds a file, with single quotes standing for double ones. */
    public Studio file(String name, String json) {
        files.put(path(name), json.replace('\'', '"'));
        return this;
    }

    /** Adds a picture that is not of one colour. */
    public Studio picture(String name, Bitmap bitmap) {
        pictures.put(name, bitmap);
        return this;
    }

    /** Writes a scene with these keys. */
    public Studio scene(String name, String keys) {
        return file(name + ".scene.json", "{'version': 1, " + keys + "}");
    }

    public World world(String keys) {
        scene("main", keys);
        assets.forget(SCENE);
        return world(assets.documents().read(SCENE, Scene.class).orThrow());
    }

    public World world(Scene scene) {
        return new World(SCENE, scene, assets);
    }

    public static String hero(double x, double y) {
        return "'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [" + x + ", " + y + "]}]";
    }

    public static DrawList frame(World world) {
        return frame(world, new Viewpoint());
    }

    public static DrawList frame(World world, Viewpoint viewpoint) {
        DrawList list = new DrawList();
        new Composer(world).compose(viewpoint, list);
        return list;
    }

    public static List<Quad> quadsOf(DrawList list, String owner) {
        return IntStream.range(0, list.size())
                .mapToObj(list::get)
                .filter(quad -> owner.equals(quad.owner))
                .toList();
    }

    /** The box that something is drawn in, in view pixels. */
    public static Bounds drawn(World world, String owner) {
        return drawn(frame(world), owner);
    }

    public static Bounds drawn(DrawList list, String owner) {
        return quadsOf(list, owner).stream()
                .map(quad -> new Bounds(quad.left(), quad.top(), quad.right(), quad.bottom()))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    /** The colour of one pixel of a list of unscaled quads, as {@code 0xrrggbb}. */
    public static int pixel(DrawList list, int x, int y) {
        double[] mixed = new double[3];
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            if (quad.alphaAt(x + 0.5, y + 0.5) > 0) {
                int u = quad.sourceX + (int) ((x + 0.5 - quad.x) / quad.a);
                int v = quad.sourceY + (int) ((y + 0.5 - quad.y) / quad.d);
                int source = quad.bitmap == null
                        ? Bitmap.premultiply(quad.color)
                        : quad.bitmap.pixels()[v * quad.bitmap.width() + u];
                for (int channel = 0; channel < 3; channel++) {
                    mixed[channel] = ((source >> (8 * channel)) & 255) * quad.opacity
                            + mixed[channel] * (1 - (source >>> 24) / 255.0 * quad.opacity);
                }
            }
        }
        return (int) (Math.round(mixed[2]) << 16 | Math.round(mixed[1]) << 8 | Math.round(mixed[0]));
    }

    public static void run(World world, int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.tick();
        }
    }

    /** Walks the player to its goal, and returns where it was after each tick. */
    public static List<Spot> walk(World world, Spot goal) {
        List<Spot> steps = new ArrayList<>();
        world.player().walkTo(goal);
        while (world.player().isWalking()) {
            world.tick();
            steps.add(world.player().spot());
            assertThat(steps.size()).as("the walk ends").isLessThan(10_000);
        }
        return steps;
    }

    private byte[] read(FilePath file) throws IOException {
        if (!files.containsKey(file)) {
            throw new NoSuchFileException(file.value());
        }
        return files.get(file).getBytes(StandardCharsets.UTF_8);
    }

    private Artwork open(FilePath image, String layer) throws IOException {
        imagesRead.add(image.fileName());
        if (pictures.containsKey(image.fileName())) {
            return Artwork.of(pictures.get(image.fileName()));
        }
        String[] parts = image.fileName().split("[x.-]", -1);
        if (!parts[0].matches("\\d+")) {
            throw new NoSuchFileException(image.value());
        }
        int width = Integer.parseInt(parts[0]);
        int[] pixels = new int[width * Integer.parseInt(parts[1])];
        Arrays.fill(
                pixels,
                parts.length > 3
                        ? Bitmap.premultiply(
                                Rgba.parse("#" + parts[2]).orElseThrow().argb())
                        : -1);
        return Artwork.of(new Bitmap(width, pixels.length / width, pixels));
    }
}
