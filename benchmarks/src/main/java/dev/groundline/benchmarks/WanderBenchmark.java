package dev.groundline.benchmarks;

import dev.groundline.art.Artwork;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Level;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.State;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.TileKind;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.Variant;
import dev.groundline.scene.Wander;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import dev.groundline.writing.DocumentWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Times the ticks of 1,000 wandering actors on a 256 by 256 tile map of eight levels, routing included. */
public final class WanderBenchmark {
    private static final int SIDE = 256;
    private static final int LEVELS = 8;
    private static final int ACTORS = 1000;
    private static final int CELL = 32;
    private static final int ROOM = 16;
    private static final int TICKS = 3600;

    private WanderBenchmark() {}

    public static void main(String[] args) {
        System.out.println(
                "| 1,000 wanderers, 256x256 tiles, 8 levels | First tick | Mean tick | 99th percentile | Slowest | Walks |");
        System.out.println("|---|--:|--:|--:|--:|--:|");
        time("Within 20 tiles, on their own level", Wander.DEFAULT.withRadius(20.0 * CELL));
        time(
                "Anywhere, on any level",
                Wander.DEFAULT.withLevels(IntStream.range(0, LEVELS)
                        .mapToObj(WanderBenchmark::levelId)
                        .toList()));
    }

    /** The first ten seconds of game time build the meshes and warm the JVM. */
    private static void time(String name, Wander wander) {
        World world = new World(new FilePath("/fortress.scene.json"), fortress(wander), assets());
        double first = millisOfTick(world);
        for (int tick = 0; tick < Ticks.in(10); tick++) {
            world.tick();
        }
        double[] millis = new double[TICKS];
        int walks = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            millis[tick] = millisOfTick(world);
            walks += world.arrivals().size();
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f ms | %.2f ms | %.2f ms | %.1f ms | %,d |%n",
                name,
                first,
                Arrays.stream(millis).sum() / TICKS,
                millis[TICKS * 99 / 100],
                millis[TICKS - 1],
                walks);
    }

    private static double millisOfTick(World world) {
        long start = System.nanoTime();
        world.tick();
        return (System.nanoTime() - start) / 1e6;
    }

    private static Scene fortress(Wander wander) {
        Random random = new Random(1);
        TileKind floor = TileKind.DEFAULT.withColor(Rgba.WHITE).withWalk(true);
        Map<String, TileKind> kinds = Map.of(
                ".", floor, "#", floor.withWalk(false), "X", floor.withUp(true).withDown(true));
        List<Level> levels = new ArrayList<>();
        for (int level = 0; level < LEVELS; level++) {
            levels.add(Level.DEFAULT.withId(levelId(level)).withTiles(rooms(random)));
        }
        List<Actor> actors = new ArrayList<>();
        while (actors.size() < ACTORS) {
            Level level = levels.get(random.nextInt(LEVELS));
            int column = random.nextInt(SIDE);
            int row = random.nextInt(SIDE);
            if (level.tiles().get(row).charAt(column) == '.') {
                Point at = new Point((column + 0.5) * CELL, (row + 0.5) * CELL);
                actors.add(Actor.of("dwarf" + actors.size(), "dwarf.character.json", at)
                        .withLevel(level.id())
                        .withWander(wander));
            }
        }
        return Scene.DEFAULT
                .with()
                .size(new Size(SIDE * CELL, SIDE * CELL))
                .tileset(Tileset.DEFAULT.withKinds(kinds))
                .levels(levels)
                .actors(actors)
                .build();
    }

    /** Walled rooms with gaps and stray pillars, and a stairwell through all levels in every sixteenth room. */
    private static List<String> rooms(Random random) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < SIDE; row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < SIDE; column++) {
                boolean wall = row % ROOM == 0 || column % ROOM == 0;
                boolean stairs = row % (4 * ROOM) == 24 && column % (4 * ROOM) == 24;
                text.append(stairs ? 'X' : random.nextDouble() < (wall ? 0.85 : 0.01) ? '#' : '.');
            }
            rows.add(text.toString());
        }
        return rows;
    }

    private static Assets assets() {
        Variant variant = Variant.DEFAULT
                .withId("only")
                .withStates(Map.of(State.IDLE, State.DEFAULT.withPicture(Picture.of("dwarf.png"))));
        byte[] character =
                DocumentWriter.write(CharacterSpec.DEFAULT.withSpeed(100).withVariants(List.of(variant)));
        return new Assets(
                file -> character, (image, layer) -> Artwork.of(new Bitmap(CELL, CELL, new int[CELL * CELL])));
    }

    private static String levelId(int level) {
        return "level" + level;
    }
}
