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
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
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
            "'flip': 'x'",
            "'flip': 'y'",
            "'smooth': true",
            "'when': ['!lit']",
            "'seeThrough': 0.3",
            "'level': 'up'");
    private static final List<String> PLANE_KEYS = List.of(
            "'parallax': 0.37",
            "'parallax': [1.5, 1]",
            "'parallax': 0",
            "'parallax': -0.5",
            "'drift': [40, 0]",
            "'repeat': 'x'",
            "'repeat': 'y'",
            "'front': true");
    private static final List<String> PROP_KEYS = List.of(
            "'rotation': 31",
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
            "'camera': {'mode': 'free'}",
            "'camera': {'mode': 'fixed', 'at': [11.5, 7]}",
            "'moods': [{'id': 'noon', 'sun': {}}]",
            "'lights': [{'id': 'lamp', 'at': [30, 30], 'height': 9}, {'id': 'off', 'radius': 4, 'when': ['never']}]",
            "'mirrors': [{'id': 'pond', 'points': [[0, 30], [90, 30], [40, 60]]}]");

    private static final List<String> CUTSCENES = List.of(
            "{'wait': 0}", "{'move': 'prop5', 'to': [9, 9]}", "{'camera': {'at': [84, 60], 'zoom': 2.7}}, {'wait': 2}");

    @TempDir
    Path root;

    @Test
    void clearingWhatCannotBeSeenChangesNoFrame() throws IOException {
        int cleared = 0;
        for (int seed = 0; seed < SCENES; seed++) {
            Random random = new Random(seed);
            Path start = randomScene(Files.createDirectory(root.resolve("in" + seed)), random);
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
        game.click(random.nextInt(3) * 40 + 2, random.nextInt(3) * 28 + 2);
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

    private static Path randomScene(Path folder, Random random) throws IOException {
        Pictures.save(folder.resolve("fox.png"), Pictures.noise(6, 9, 1));
        Scenes.write(
                folder.resolve("fox.character.json"),
                "{'version': 1, 'speed': 200, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'fox.png'}}}]}");
        StringJoiner planes = new StringJoiner(",\n");
        StringJoiner props = new StringJoiner(",\n");
        for (int i = 0; i < 4; i++) {
            planes.add(randomThing(folder, "plane" + i, 130 - 25 * i, random) + some(PLANE_KEYS, random) + "}");
        }
        for (int i = 0; i < 7; i++) {
            props.add(randomThing(folder, "prop" + i, 30, random) + (i == 0 ? "" : some(PROP_KEYS, random)) + "}");
        }
        return Scenes.write(
                folder.resolve("a.scene.json"),
                """
                {'version': 1, 'view': [48, 36], 'size': [84, %d]%s, 'planes': [%s], 'props': [%s],
                 'levels': [{'id': 'down'}, {'id': 'up', 'alwaysVisible': %b, 'baseline': 20}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [9, 20]}],
                 'hotspots': [{'id': 'a', 'prop': 'prop1', 'do': [{'set': 'lit'}, {'say': 'Hi', 'speaker': 'prop2', 'seconds': 1}]},
                              {'id': 'b', 'prop': 'prop3', 'do': [{'carry': 'prop3'}, {'driftScale': -2}]},
 {'id': 'c', 'prop': 'prop4', 'do': [%s]}]}"""
                        .formatted(
                                random.nextBoolean() ? 36 : 60,
                                some(SCENE_KEYS, random),
                                planes,
                                props,
                                random.nextBoolean(),
                                CUTSCENES.get(random.nextInt(CUTSCENES.size()))));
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
