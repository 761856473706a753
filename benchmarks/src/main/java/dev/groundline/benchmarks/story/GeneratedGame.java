package dev.groundline.benchmarks.story;

import dev.groundline.art.Bitmap;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.Words;
import dev.groundline.pipeline.png.PngWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game of 50 scenes, 40 items and 200 flags. Each step of a chain of puzzles needs the one before and sets a flag.
 * Of every five steps, the first gives an item and the last uses it up. The ending needs every chain.
 *
 * @param scattered whether a chain's steps lie anywhere, or in five scenes of its own
 */
record GeneratedGame(MapShape map, int chains, boolean scattered, Set<Twist> twists, long seed) {
    private static final int SCENES = 50;
    private static final int FLAGS = 200;

    /** How the scenes are joined. Every door leads both ways. */
    enum MapShape {
        LINE,
        RING,
        HUB,
        WINGS,
        TREE,
        GRID
    }

    /** What is added to plain chains. */
    enum Twist {
        /** Doors are walked into, and a crate stands in the way until its scene's first step is done. */
        WALKING,
        /** One step in five is a reply. */
        TALK,
        /** Each fifth step earns a coin, and the ending needs them all. */
        COINS,
        /** Every fifth scene is locked until some step before it is done, so the chains are no longer independent. */
        LOCKS,
        /** One item can be thrown away. */
        TRAP
    }

    /** Returns the game file. */
    Path writeTo(Path folder) throws IOException {
        Random random = new Random(seed);
        List<List<String>> hotspots = IntStream.range(0, SCENES)
                .<List<String>>mapToObj(scene -> new ArrayList<>())
                .toList();
        List<List<String>> flags = IntStream.range(0, SCENES)
                .<List<String>>mapToObj(scene -> new ArrayList<>())
                .toList();
        List<String> done = new ArrayList<>(
                twists.contains(Twist.COINS)
                        ? List.of("{'counter': 'coins', 'atLeast': " + FLAGS / 5 + "}")
                        : List.of());
        List<List<Integer>> doors = doors(random);
        int length = FLAGS / chains;
        int[] farthest = new int[FLAGS];
        for (int step = 0; step < FLAGS; step++) {
            int scene = scattered ? random.nextInt(SCENES) : step / 20 * 5 + random.nextInt(5);
            farthest[step] = Math.max(scene, step % length == 0 ? 0 : farthest[step - 1]);
            flags.get(scene).add("f" + step);
            hotspots.get(scene).add(onWall("step-" + step, hotspots.get(scene).size(), step(step, step % length == 0)));
            done.addAll(step % length == length - 1 ? List.of("'f" + step + "'") : List.of());
        }
        hotspots.get(0).add(onWall("finish", hotspots.get(0).size(), "'when': " + done + ", 'do': [{'end': 'won'}]"));
        if (twists.contains(Twist.TRAP)) {
            hotspots.get(37).add(onWall("well", hotspots.get(37).size(), "'item': 'i21', 'do': [{'take': 'i21'}]"));
        }
        for (int scene = 0; scene < SCENES; scene++) {
            List<String> entries = new ArrayList<>();
            for (int other : doors.get(scene)) {
                int[] keys = IntStream.range(0, FLAGS)
                        .filter(step -> farthest[step] < other)
                        .toArray();
                boolean isLocked = twists.contains(Twist.LOCKS) && other > scene && other % 5 == 0 && keys.length > 0;
                int x = 16 * entries.size() * (SCENES / doors.get(scene).size());
                entries.add("{'id': 'from-%d', 'at': [%d, 560]}".formatted(other, x + 8));
                hotspots.get(scene)
                        .add(
                                "{'id': 'to-%d', 'points': %s, %s, 'when': [%s], 'do': [{'goTo': 's%d.scene.json', 'entry': 'from-%d'}]}"
                                        .formatted(
                                                other,
                                                box(x + 2, 584, 12, 16),
                                                twists.contains(Twist.WALKING)
                                                        ? "'on': 'enter'"
                                                        : "'walkTo': [" + (x + 8) + ", 570]",
                                                isLocked ? "'f" + keys[random.nextInt(keys.length)] + "'" : "",
                                                other,
                                                scene));
            }
            String crate = twists.contains(Twist.WALKING) && !flags.get(scene).isEmpty()
                    ? "{'id': 'crate', 'image': 'dot.png', 'at': [300, 460], 'footprint': %s, 'when': ['!%s']}"
                            .formatted(box(0, 0, 60, 30), flags.get(scene).get(0))
                    : "";
            write(
                    folder.resolve("s" + scene + ".scene.json"),
                    """
                    'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [400, 520]}], 'props': [%s],
                    'walk': [{'id': 'floor', 'points': %s}], 'entries': %s, 'hotspots': %s"""
                            .formatted(crate, box(0, 400, 800, 200), entries, hotspots.get(scene)));
        }
        int[] pixels = new int[32 * 32];
        Arrays.fill(pixels, 0xffcc7733);
        SafeFiles.write(folder.resolve("dot.png"), PngWriter.write(new Bitmap(32, 32, pixels)));
        write(
                folder.resolve("hero.character.json"),
                "'radius': 4, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'dot.png'}}}]");
        return write(
                folder.resolve("a.game.json"),
                "'scene': 's0.scene.json', 'nothingFits': [{'say': 'No.'}], 'items': "
                        + IntStream.range(0, FLAGS / 5)
                                .mapToObj("{'id': 'i%d', 'image': 'dot.png'}"::formatted)
                                .toList());
    }

    @Override
    public String toString() {
        return Words.word(map) + ", " + chains + (scattered ? " scattered chains" : " local chains")
                + twists.stream()
                        .sorted()
                        .map(twist -> ", " + Words.word(twist))
                        .collect(Collectors.joining());
    }

    private String step(int step, boolean isFirst) {
        String item = "'i" + step / 5 + "'";
        String when = "'when': ['!f" + step + "'" + (isFirst ? "" : ", 'f" + (step - 1) + "'") + "]";
        String actions = "'do': [{'say': 'Done.'}, {'set': 'f" + step + "'}"
                + (twists.contains(Twist.COINS) && step % 5 == 1 ? ", {'add': 'coins'}" : "")
                + (step % 5 == 0 ? ", {'give': " + item + "}" : step % 5 == 4 ? ", {'take': " + item + "}" : "") + "]";
        if (twists.contains(Twist.TALK) && step % 5 == 2) {
            return "'do': [{'choose': [{'text': 'Help', " + when + ", " + actions + "}, {'text': 'Bye'}]}]";
        }
        return (step % 5 == 4 ? "'item': " + item + ", " : "") + when + ", " + actions;
    }

    private List<List<Integer>> doors(Random random) {
        List<List<Integer>> doors = IntStream.range(0, SCENES)
                .<List<Integer>>mapToObj(scene -> new ArrayList<>())
                .toList();
        for (int scene = 1; scene < SCENES; scene++) {
            List<Integer> earlier =
                    switch (map) {
                        case LINE -> List.of(scene - 1);
                        case RING -> scene == SCENES - 1 ? List.of(0, scene - 1) : List.of(scene - 1);
                        case HUB -> List.of(0);
                        case WINGS -> List.of(scene % 5 == 0 ? 0 : scene - 1);
                        case TREE -> List.of(random.nextInt(scene));
                        case GRID ->
                            scene < 10
                                    ? List.of(scene - 1)
                                    : scene % 10 == 0 ? List.of(scene - 10) : List.of(scene - 1, scene - 10);
                    };
            for (int other : earlier) {
                doors.get(scene).add(other);
                doors.get(other).add(scene);
            }
        }
        return doors;
    }

    private static String onWall(String id, int index, String keys) {
        int x = 20 + index * 130 % 750;
        return "{'id': '%s', 'points': %s, 'walkTo': [%d, 420], %s}"
                .formatted(id, box(x, 20 + 50 * (index / 5), 20, 40), x, keys);
    }

    private static String box(int x, int y, int width, int height) {
        return "[[%d, %d], [%d, %d], [%d, %d], [%d, %d]]"
                .formatted(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    private static Path write(Path file, String keys) throws IOException {
        SafeFiles.write(
                file, ("{'version': 1, " + keys + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        return file;
    }
}
