package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Cell;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random scenes of pictures that cover each other and overhang look the same once they are exported. */
class UnseenPixelsTest {
    private static final int SCENES = Integer.getInteger("scenes", 25);
    private static final List<String> LOOKS = List.of(
            "'blur': 0.7",
            "'blur': 5",
            "'opacity': 0.8",
            "'blend': 'screen'",
            "'scale': 0.4",
            "'scale': [1.7, 1.2]",
            "'scale': 0.15",
            "'scale': 3",
            "'tint': '#ff808080'",
            "'grade': {'contrast': 2}",
            "'flip': 'x'",
            "'flip': 'y'",
            "'smooth': true",
            "'when': ['!lit']",
            "'seeThrough': 0.3",
            "'level': 'up'",
            "'level': 'top'");
    private static final List<String> TILE_LOOKS =
            List.of("'blur': 1", "'opacity': 0.8", "'blend': 'add'", "'smooth': true");
    private static final List<String> LAYER_KEYS =
            List.of("'place': 'sorted'", "'place': 'over'", "'offset': [3.5, -5]", "'visible': false");
    private static final List<String> GRIDS = List.of("square", "square", "isometric", "hexagonal");
    private static final List<String> TURNS = List.of("", "", "", "", "h", "vd", "r1", "^1");
    private static final List<String> SHAPES = List.of(
            "'type': 'gradient', 'colors': ['#123456', '#abcdef'], 'height': 25",
            "'type': 'gradient', 'colors': ['#123456', '#654321', '#abcdef80']",
            "'type': 'hills', 'amplitude': 6, 'wavelength': 50",
            "'type': 'hills', 'amplitude': 4, 'wavelength': 30, 'step': 5",
            "'type': 'weather', 'density': 60");
    private static final List<String> PLANE_KEYS = List.of(
            "'parallax': 0.37",
            "'parallax': [1.5, 1]",
            "'parallax': 0",
            "'parallax': -0.5",
            "'drift': [40, 0]",
            "'repeat': 'x'",
            "'repeat': 'y'",
            "'period': [33.5, 20]",
            "'front': true");
    private static final List<String> PROP_KEYS = List.of(
            "'rotation': 31",
            "'rotation': 90",
            "'scaleWithDepth': true",
            "'sway': {'amount': 5, 'period': 0.5}",
            "'plane': 'plane2'",
            "'plane': 'plane3'",
            "'baseline': [[0, 2], [20, 30]]",
            "'baseline': 60",
            "'parent': 'prop0'",
            "'cut': [[0, 0], [20, 3], [9, 20]]",
            "'shadow': 'contact'",
            "'shadow': 'none'");
    private static final List<String> SCENE_KEYS = List.of(
            "'smooth': true",
            "'depthTint': '#00004040'",
            "'ramp': {'far': {'y': 0, 'scale': 0.5}, 'near': {'y': 60, 'scale': 2}}",
            "'camera': {'mode': 'free'}",
            "'camera': {'mode': 'fixed', 'at': [11.5, 7]}",
            "'moods': [{'id': 'noon', 'sun': {}}]",
            "'lights': [{'id': 'lamp', 'at': [30, 30], 'height': 9}, {'id': 'off', 'radius': 4, 'when': ['never']}]",
            "'lights': [{'id': 'torch', 'on': 'fox', 'at': [9, 0], 'radius': 50, 'height': 5}]",
            "'mirrors': [{'id': 'sea', 'points': [[0, 0], [90, 0], [40, 30]], 'ripple': 4}]",
            "'mirrors': [{'id': 'pond', 'points': [[0, 30], [90, 30], [40, 60]]}]");
    private static final List<String> ACTOR_KEYS = List.of(
            "'blur': 2",
            "'scale': 2.5",
            "'facing': 'left'",
            "'level': 'up'",
            "'when': ['!lit']",
            "'shadow': 'contact'");

    private static final List<String> CUTSCENES = List.of(
            "{'wait': 0}", "{'move': 'prop5', 'to': [9, 9]}", "{'camera': {'at': [84, 60], 'zoom': 2.7}}, {'wait': 2}");

    @TempDir
    Path root;

    @Test
    void clearingWhatCannotBeSeenChangesNoFrame() throws IOException {
        playRandomScenes(false);
    }

    @Test
    void norDoesItAmongTilesLevelsAndShapes() throws IOException {
        playRandomScenes(true);
    }

    private void playRandomScenes(boolean tiled) throws IOException {
        int cleared = 0;
        for (int seed = 0; seed < SCENES; seed++) {
            Random random = new Random(seed);
            Path start = randomScene(Files.createDirectory(root.resolve("in" + seed)), random, tiled);
            Path out = Files.createDirectory(root.resolve("out" + seed));
            Game theirs = Scenes.open(start);
            Game ours = Scenes.open(
                    out.resolve(new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, false)
                            .write(FilePath.of(start), FileKind.SCENE, Progress.NONE)));
            for (int step = 0; step < 12; step++) {
                long input = random.nextLong();
                assertThat(Pictures.difference(playOn(ours, new Random(input)), playOn(theirs, new Random(input))))
                        .as("seed %d, step %d: %s", seed, step, Files.readString(start))
                        .isZero();
            }
            Path back = out.resolve("art/plane0.png");
            cleared += Files.exists(back)
                            && Arrays.equals(
                                    Pictures.open(back).pixels(),
                                    Pictures.open(start.resolveSibling("plane0.png"))
                                            .pixels())
                    ? 0
                    : 1;
        }
        assertThat(cleared).isGreaterThan(SCENES / 2);
    }

    private static Bitmap playOn(Game game, Random random) {
        Point inView = game.world().camera().toScene(random.nextInt(3) * 22 + 2, random.nextInt(3) * 16 + 2);
        game.click(inView.x(), inView.y());
        game.world().lookAt(random.nextInt(3));
        if (game.world().camera().isFree()) {
            game.world().camera().zoomBy(random.nextInt(15) - 8, random.nextInt(48), random.nextInt(36));
            game.world().camera().panBy(random.nextInt(200) - 100, random.nextInt(200) - 100);
        }
        for (int ticks = random.nextInt(90); ticks > 0; ticks--) {
            game.tick();
        }
        DrawList list = new DrawList();
        game.compose(new Viewpoint(), list);
        return RasterPainter.bitmap(list);
    }

    private static Path randomScene(Path folder, Random random, boolean tiled) throws IOException {
        Pictures.save(folder.resolve("fox.png"), Pictures.noise(6, 9, 1));
        Scenes.write(
                folder.resolve("fox.character.json"),
                "{'version': 1, 'speed': 200, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'fox.png'}}}]}");
        Pictures.save(folder.resolve("owl.png"), Pictures.noise(7, 5, 2));
        Scenes.write(
                folder.resolve("owl.character.json"),
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'owl.png', 'feet': [1, 4]}}}]}");
        StringJoiner planes = new StringJoiner(",\n");
        StringJoiner props = new StringJoiner(",\n");
        for (int i = 0; i < 4; i++) {
            planes.add(randomThing(folder, "plane" + i, 130 - 25 * i, random) + some(PLANE_KEYS, random) + "}");
            if (tiled && random.nextBoolean()) {
                String content = random.nextBoolean()
                        ? SHAPES.get(random.nextInt(SHAPES.size()))
                        : "'type': 'tiles'" + randomMap(random);
                planes.add("{'id': 'drawn%d', %s, 'at': [%s, %s]%s%s}"
                        .formatted(
                                i,
                                content,
                                random.nextInt(40) / 2.0 - 10,
                                random.nextInt(100) / 2.0 - 10,
                                some(TILE_LOOKS, random),
                                some(PLANE_KEYS, random)));
            }
        }
        for (int i = 0; i < 7; i++) {
            props.add(randomThing(folder, "prop" + i, 30, random) + (i == 0 ? "" : some(PROP_KEYS, random)) + "}");
        }
        return Scenes.write(
                folder.resolve("a.scene.json"),
                """
                {'version': 1, 'view': [48, 36], 'size': [84, %d]%s, 'planes': [%s], 'props': [%s],
                 'levels': [{'id': 'down'%s}, {'id': 'up', 'alwaysVisible': %b, 'baseline': 20%s},
                            {'id': 'top', 'alwaysVisible': %b%s%s}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [9, 20]},
                            {'id': 'owl', 'character': 'owl.character.json', 'at': [%d, %d]%s}],
                 'hotspots': [{'id': 'a', 'prop': 'prop1', 'do': [{'set': 'lit'}, {'say': 'Hi', 'speaker': 'prop2', 'seconds': 1}]},
                              {'id': 'b', 'prop': 'prop3', 'do': [{'carry': 'prop3'}, {'driftScale': -2}]},
 {'id': 'c', 'prop': 'prop4', 'do': [%s]}]}"""
                        .formatted(
                                random.nextBoolean() ? 36 : 60,
                                some(SCENE_KEYS, random) + (tiled ? randomTileset(folder, random) : ""),
                                planes,
                                props,
                                tiled ? randomMap(random) : "",
                                random.nextBoolean(),
                                tiled ? randomMap(random) + some(TILE_LOOKS, random) : "",
                                random.nextBoolean(),
                                random.nextBoolean() ? ", 'baseline': 31" : "",
                                tiled ? randomMap(random) : "",
                                random.nextInt(110) - 12,
                                random.nextInt(80) - 8,
                                some(ACTOR_KEYS, random),
                                CUTSCENES.get(random.nextInt(CUTSCENES.size()))));
    }

    /** It has so many tiles that most are laid once, or never. Every third row has holes. */
    private static String randomTileset(Path folder, Random random) throws IOException {
        Pictures.save(
                folder.resolve("sheet.png"),
                Pictures.draw(
                        120, 120, (x, y) -> y / 12 % 3 == 0 && (x + y) % 9 < 3 ? 0 : random.nextInt() | 0xff000000));
        Pictures.save(
                folder.resolve("tall.png"),
                Pictures.draw(15, 26, (x, y) -> x + y < 9 ? 0 : random.nextInt() | 0xff000000));
        return """
      , 'tileset': {'size': [12, 12], 'grid': '%s',
        'kinds': {'a': {'color': '#336699', 'walk': true}, 'b': {'color': '#99663380', 'walk': true},
                  'c': {'image': 'tall.png', 'flip': 'x', 'walk': true}},
        'sheets': [{'id': 's', 'image': 'sheet.png',
                    'tiles': {'A1': {'animation': ['B2', 'C1']}, 'B1': {'image': 'tall.png'}, 'C2': {'baseline': [[0, 2], [12, 9]]}}}]}"""
                .formatted(GRIDS.get(random.nextInt(GRIDS.size())));
    }

    /** The keys of a level or a plane that hold its letters and layers. */
    private static String randomMap(Random random) {
        StringJoiner layers = new StringJoiner(", ");
        for (int i = random.nextInt(4); i > 0; i--) {
            int gaps = random.nextInt(3);
            String rows = randomRows(
                    random,
                    " ",
                    () -> random.nextInt(3) < gaps
                            ? "."
                            : Cell.of("s", random.nextInt(10), random.nextInt(10))
                                            .name()
                                    + TURNS.get(random.nextInt(TURNS.size())));
            layers.add("{'id': 'l%d', 'sheet': 's', 'rows': %s%s%s}"
                    .formatted(i, rows, some(LAYER_KEYS, random), some(TILE_LOOKS, random)));
        }
        return ", 'tiles': %s, 'layers': [%s]"
                .formatted(randomRows(random, "", () -> "" + "abc     ".charAt(random.nextInt(8))), layers);
    }

    private static String randomRows(Random random, String separator, Supplier<String> cell) {
        int columns = 1 + random.nextInt(8);
        return Stream.generate(
                        () -> Stream.generate(cell).limit(columns).collect(Collectors.joining(separator, "'", "'")))
                .limit(random.nextInt(6))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    /** The start of a plane or a prop whose picture is solid but for a hole. */
    private static String randomThing(Path folder, String id, int side, Random random) throws IOException {
        int holeX = random.nextInt(2 * side);
        int holeY = random.nextInt(side);
        Pictures.save(
                folder.resolve(id + ".png"),
                Pictures.draw(
                        side,
                        side * 3 / 4,
                        (x, y) -> Math.hypot(x - holeX, y - holeY) < side / 4.0 ? 0 : random.nextInt() | 0xff000000));
        return "{'id': '%s', 'image': '%1$s.png', 'at': [%s, %s]%s"
                .formatted(
                        id,
                        random.nextInt(4 * (150 - side)) / 4.0 - 30,
                        random.nextInt(140 - side) / 2.0 - 20,
                        some(LOOKS, random));
    }

    /** Each key at most once. */
    private static String some(List<String> keys, Random random) {
        StringBuilder chosen = new StringBuilder();
        for (String key : keys) {
            if (random.nextInt(keys.size()) == 0 && chosen.indexOf(key.substring(0, key.indexOf(':'))) < 0) {
                chosen.append(", ").append(key);
            }
        }
        return chosen.toString();
    }
}
