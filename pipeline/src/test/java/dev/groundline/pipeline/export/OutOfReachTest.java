package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.SavedNames;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What lies behind a hotspot, or in a part of a scene, ships just where the player can get there. */
class OutOfReachTest {
    private static final int SECRET = 0xff13579b;

    @TempDir
    Path root;

    @BeforeEach
    void paint() throws IOException {
        Pictures.save(root.resolve("secret.png"), Pictures.solid(8, 8, SECRET));
        Pictures.save(root.resolve("box.png"), Pictures.solid(8, 8, Pictures.RED));
        Scenes.write(
                root.resolve("fox.character.json"),
                """
                {'version': 1, 'radius': 3, 'speed': 300,
                 'variants': [{'id': 'a', 'states': {'idle': {'image': 'box.png'}}}]}""");
        Scenes.write(
                root.resolve("secret.scene.json"),
                "{'version': 1, 'view': [8, 8], 'planes': [{'id': 'a', 'image': 'secret.png'}]}");
    }

    /** The fox stands at x 20, and the wall runs from x 100 to 110. A capital word is spelled out in {@link #spelled}. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            true  | 'hotspots': [{ENTER}]
            false | 'hotspots': [{ENTER}], 'walk': [{WALL}]
            false | 'hotspots': [{ENTER}], 'walk': [{'id': 'shut', 'blocked': true, 'points': BEYOND}]
            false | 'hotspots': [{ENTER}], 'walk': [{WALL, 'when': ['!open']}]
            true  | 'hotspots': [{ENTER}, {LEVER}], 'walk': [{WALL, 'when': ['!open']}]
            false | 'hotspots': [{ENTER}, {LEVER, 'walkTo': [150, 20]}], 'walk': [{WALL, 'when': ['!open']}]
            false | 'hotspots': [{ENTER}, {LEVER}], 'walk': [{WALL}], 'props': [{CRATE, 'at': [40, 9], 'when': ['open']}]
            true  | 'hotspots': [{ENTER}, {LEVER}], 'walk': [{WALL}, {'id': 'flood', 'blocked': true, 'points': [[0, 0], [100, 0], [100, 40], [0, 40]], 'when': ['open']}]
            false | 'hotspots': [{ENTER}, {LEVER}], 'walk': [{WALL}, {'id': 'gate', 'blocked': true, 'points': [[30, 0], [99, 0], [99, 40], [30, 40]], 'when': ['!open']}]
            true  | 'hotspots': [{ENTER}, {TAP, 'do': [{'set': 'open'}, {'wait': 1}, {'clear': 'open'}]}], 'walk': [{WALL}, {'id': 'gate', 'blocked': true, 'points': [[30, 0], [99, 0], [99, 40], [30, 40]], 'when': ['!open']}]
            false | 'hotspots': [{ENTER}, {LEVER}], 'walk': [{WALL}, {'id': 'gate', 'blocked': true, 'points': [[82, 0], [84, 0], [84, 40], [82, 40]], 'when': ['open']}]
            false | 'hotspots': [{ENTER, 'level': 'attic'}, {TAP, 'do': [{'move': 'fox', 'to': [60, 20]}]}], 'levels': [{'id': 'yard'}, {'id': 'attic'}]
            true  | 'hotspots': [{ENTER, 'level': 'attic'}, {TAP, 'do': [{'move': 'fox', 'to': [130, 20]}]}], 'levels': [{'id': 'yard'}, {'id': 'attic'}], 'walk': [{WALL}, {'id': 'loft', 'blocked': true, 'level': 'attic', 'points': [[100, 0], [110, 0], [110, 40], [100, 40]]}], 'links': [{'id': 'up', 'from': {'at': [140, 20]}, 'to': {'at': [20, 20], 'level': 'attic'}}]
            false | 'hotspots': [{ENTER}, {'id': 'far', 'on': 'enter', 'points': BEYOND, 'do': [{'move': 'fox', 'to': [130, 20]}]}], 'walk': [{WALL}]
            true  | 'hotspots': [{ENTER}], 'walk': [{WALL}], 'links': [{LADDER}]
            false | 'hotspots': [{ENTER}], 'walk': [{WALL}], 'links': [{LADDER, 'when': ['open']}]
            true  | 'hotspots': [{EXIT, 'on': 'enter', 'points': [[102, 0], [108, 0], [108, 40]]}], 'walk': [{WALL}], 'links': [{LADDER}]
            false | 'hotspots': [{ENTER}], 'walk': [{WALL}], 'entries': [{'id': 'far', 'at': [130, 20]}]
            true  | 'hotspots': [{ENTER}, {TAP, 'do': [{'goTo': 'a.scene.json', 'entry': 'far'}]}], 'walk': [{WALL}], 'entries': [{'id': 'far', 'at': [130, 20]}]
            true  | 'hotspots': [{ENTER}, {TAP, 'do': [{'move': 'fox', 'to': [130, 20]}]}], 'walk': [{WALL}]
            false | 'hotspots': [{ENTER}, {TAP, 'do': [{'move': 'fox', 'to': [60, 20]}]}], 'walk': [{WALL}]
            true  | 'hotspots': [{ENTER}, {TAP, 'do': [{'carry': 'crate'}, {'drop': 'crate'}]}], 'walk': [{WALL}], 'props': [{CRATE}]
            false | 'hotspots': [{EXIT, 'points': BEYOND}], 'walk': [{WALL}]
            true  | 'hotspots': [{EXIT, 'points': BEYOND}], 'walk': [{WALL}], 'camera': {'offset': [80, 0]}
            true  | 'hotspots': [{EXIT, 'points': BEYOND}], 'walk': [{WALL}], FREE
            false | 'hotspots': [{EXIT, 'points': BEYOND}], 'camera': {'mode': 'fixed'}
            false | 'hotspots': [{EXIT, 'points': BEYOND, 'walkTo': [150, 20]}], 'walk': [{WALL}], FREE
            false | 'hotspots': [{EXIT, 'prop': 'crate', 'walkUp': 12}], 'walk': [{WALL}], 'props': [{CRATE, 'at': [150, 9]}], FREE
            true  | 'hotspots': [{EXIT, 'prop': 'crate', 'walkUp': 70}], 'walk': [{WALL}], 'props': [{CRATE, 'at': [150, 9]}], FREE
            false | 'hotspots': [{EXIT, 'actor': 'owl', 'walkUp': 12}], 'walk': [{WALL}], FREE
            true  | 'hotspots': [{EXIT, 'actor': 'owl', 'walkUp': 12}, {TAP, 'do': [{'move': 'owl', 'to': [60, 20]}]}], 'walk': [{WALL}], FREE
            false | 'hotspots': [{EXIT, 'actor': 'owl', 'on': 'enter'}], 'walk': [{WALL}]
            false | 'hotspots': [{EXIT, 'prop': 'crate'}], 'props': [{CRATE, 'at': [-50, 9]}]
            true  | 'hotspots': [{EXIT, 'prop': 'crate'}], 'props': [{CRATE, 'at': [-12, 9], 'sway': {'amount': 9}}]
            false | 'hotspots': [{EXIT, 'points': [[0, 0], [9, 0], [0, 9]]}, {TAP}]
            true  | 'hotspots': [{EXIT, 'points': [[0, 0], [9, 0], [0, 9]]}, {TAP, 'when': ['!open'], 'do': [{'set': 'open'}]}]
            true  | 'props': [{NOTE}]
            false | 'props': [{NOTE}], 'walk': [{WALL}]
            true  | 'props': [{NOTE}], 'walk': [{WALL}], 'camera': {'offset': [60, 0]}
            true  | 'props': [{NOTE}], 'walk': [{WALL}], FREE
            true  | 'props': [{NOTE}], 'walk': [{WALL}], 'hotspots': [{TAP, 'do': [{'camera': {'on': 'owl'}}]}]
            true  | 'props': [{NOTE}], 'walk': [{WALL}], 'hotspots': [{TAP, 'do': [{'camera': {'at': [150, 20]}}]}]
            false | 'props': [{NOTE}], 'walk': [{WALL}], 'hotspots': [{TAP, 'do': [{'camera': {'on': 'fox', 'zoom': 2}}]}]
            """)
    void aSecretShipsOnlyWhereThePlayerCanGetToIt(boolean ships, String keys) throws IOException {
        Path game = export(write(spelled(keys), "[20, 20]"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET).isEmpty())
                .isEqualTo(!ships);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"false | , 'entry': 'near'", "true | \"\""})
    void aPlayersOwnPlaceCountsOnlyWhereAnExitLeadsToIt(boolean ships, String entry) throws IOException {
        write(
                spelled("'hotspots': [{ENTER}], 'walk': [{WALL}], 'entries': [{'id': 'near', 'at': [20, 20]}]"),
                "[130, 20]");

        Path game = export(writeFirst("{'goTo': 'a.scene.json' " + entry + "}"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET).isEmpty())
                .isEqualTo(!ships);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{EXIT, 'prop': 'jar', 'points': [[20, 0], [30, 0], [30, 9]]}, {'id': 'look', 'prop': 'jar', 'do': [{'say': 'Hm'}]}",
                "{EXIT, 'prop': 'jar', 'points': BEYOND}"
            })
    void aHotspotOnAPropFromAnotherSceneIsKept(String hotspots) throws IOException {
        write(spelled("'hotspots': [" + hotspots + "], 'walk': [{WALL}]"), "[20, 20]");

        Path game = export(writeFirst("{'carry': 'jar'}, {'goTo': 'a.scene.json'}"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aGateThatAKeyOpensPushesThePlayerOverAWallOnlyIfTheKeyCanGo(boolean isTaken) throws IOException {
        String keys =
                """
                'hotspots': [{ENTER}, {TAP, 'do': [{'give': 'key'}, {'wait': 1} %s]}],
                'walk': [{WALL}, {'id': 'gate', 'blocked': true, 'points': [[30, 0], [99, 0], [99, 40], [30, 40]],
                                  'when': [{'not': {'has': 'key'}}]}]""";
        write(spelled(keys.formatted(isTaken ? ", {'take': 'key'}" : "")), "[20, 20]");

        Path game = export(Scenes.write(
                root.resolve("tale.game.json"),
                "{'version': 1, 'scene': 'a.scene.json', 'items': [{'id': 'key', 'image': 'box.png'}]}"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET).isEmpty())
                .isEqualTo(!isTaken);
    }

    @Test
    void aHotspotOnAPropThatNeverComesIsLeftOut() throws IOException {
        write(spelled("'hotspots': [{EXIT, 'prop': 'jar', 'points': BEYOND}], 'walk': [{WALL}]"), "[20, 20]");

        Path game = export(writeFirst("{'carry': 'jar', 'when': ['never']}, {'goTo': 'a.scene.json'}"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET))
                .isEmpty();
    }

    @Test
    void aBroughtPropMayBeWalkedToOnAnyLevel() throws IOException {
        String keys =
                """
                'levels': [{'id': 'yard'}, {'id': 'attic'}], 'entries': [{'id': 'up', 'at': [20, 20], 'level': 'attic'}],
                'hotspots': [{EXIT, 'prop': 'jar', 'walkTo': [30, 20]}, {TAP, 'do': [{'drop': 'jar'}]}]""";
        write(spelled(keys), "[20, 20]");

        Path game = export(writeFirst("{'carry': 'jar'}, {'goTo': 'a.scene.json', 'entry': 'up'}"));

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET))
                .isNotEmpty();
    }

    @Test
    void aThingThatReusesAStandInsEarlierNameHasItsOwnPlaceInASave() throws IOException {
        String keys =
                """
                'props': [{'id': 'back-door', 'image': 'box.png', 'opacity': 0}, {'id': 'door', 'image': 'box.png'}],
                'hotspots': [{TAP, 'do': [{'move': 'back-door', 'to': [170, 2], 'seconds': 0},
                                          {'move': 'door', 'to': [30, 2], 'seconds': 0}]}]""";
        write(spelled(keys), "[20, 20]");
        Path game = export(
                Scenes.write(
                        root.resolve("tale.game.json"),
                        "{'version': 1, 'scene': 'a.scene.json', 'savedAs': {'scenes': {'a.scene.json': {'ids': {'back-door': 'door'}}}}}"));

        Game later = Scenes.open(game);
        later.load(saveAfterTap(game));

        assertThat(later.world().prop("door").offset()).isEqualTo(new Point(30, 2));
        assertThat(later.world().prop("unseen").offset()).isEqualTo(new Point(170, 2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSaveKeepsWhatWasDoneToAThingThatAnUpdateShowsOrHides(boolean hiddenFirst) throws IOException {
        Path hidden = exportSlidingDoor(0);
        Path shown = exportSlidingDoor(1);

        Game updated = Scenes.open(hiddenFirst ? shown : hidden);
        updated.load(saveAfterTap(hiddenFirst ? hidden : shown));

        assertThat(updated.world().prop(hiddenFirst ? "secret-door" : "unseen").offset())
                .isEqualTo(new Point(170, 2));
        assertThat(ExportLeaksTest.filesWith(hidden.getParent(), "secret", SECRET))
                .isEmpty();
    }

    @Test
    void aSaveThatCallsAStandInByItsNeutralIdStillFits() throws IOException {
        Path unlisted = exportSlidingDoor(0);
        Files.write(unlisted, DocumentWriter.write(Scenes.open(unlisted).spec().withSavedAs(SavedNames.DEFAULT)));
        String save = saveAfterTap(unlisted);
        assertThat(save).contains("\"unseen\"");

        Game later = Scenes.open(exportSlidingDoor(0));
        later.load(save);

        assertThat(later.world().prop("unseen").offset()).isEqualTo(new Point(170, 2));
    }

    private Path exportSlidingDoor(int opacity) throws IOException {
        String keys =
                """
                'props': [{'id': 'secret-door', 'image': 'box.png', 'at': [160, 2], 'opacity': %d}],
                'hotspots': [{TAP, 'do': [{'move': 'secret-door', 'to': [170, 2], 'seconds': 0}]}]""";
        return export(write(spelled(keys.formatted(opacity)), "[20, 20]"));
    }

    private static String saveAfterTap(Path game) {
        Game played = Scenes.open(game);
        played.click(5, 5);
        IntStream.range(0, 30).forEach(tick -> played.tick());
        return played.save();
    }

    @Test
    void everyFrameOfAZoomOverAFarPlaneIsTheSameOnceExported() throws IOException {
        Pictures.save(root.resolve("far.png"), Pictures.draw(80, 80, (x, y) -> Pictures.RED | x << 8 | y));
        Path source = write(
                """
                'planes': [{'id': 'far', 'image': 'far.png', 'parallax': 0}],
                'hotspots': [{'id': 'go', 'on': 'start', 'do': [{'camera': {'at': [53, 20], 'zoom': 2}, 'seconds': 1},
                                                                {'camera': {'at': [91, 20]}, 'seconds': 1}]}]""",
                "[77, 20]");
        List<Game> games = List.of(Scenes.open(source), Scenes.open(export(source)));

        for (int tick = 0; tick < 130; tick++) {
            games.forEach(Game::tick);
            assertThat(pixelsOf(games.get(1))).as("tick %d", tick).isEqualTo(pixelsOf(games.get(0)));
        }
    }

    private static int[] pixelsOf(Game game) {
        DrawList list = new DrawList();
        game.compose(new Viewpoint(), list);
        return RasterPainter.bitmap(list).pixels();
    }

    /** A scene whose opening runs some actions. */
    private Path writeFirst(String actions) throws IOException {
        return Scenes.write(
                root.resolve("first.scene.json"),
                """
                {'version': 1, 'view': [40, 40], 'props': [{'id': 'jar', 'image': 'box.png'}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [20, 20]}],
                 'hotspots': [{'id': 'go', 'on': 'start', 'do': [%s]}]}"""
                        .formatted(actions));
    }

    private static String spelled(String keys) {
        return keys.replace("ENTER", "EXIT, 'on': 'enter', 'points': BEYOND")
                .replace("EXIT", "'id': 'exit', 'do': [{'goTo': 'secret.scene.json'}]")
                .replace("BEYOND", "[[180, 0], [200, 0], [200, 40], [180, 40]]")
                .replace("WALL", "'id': 'wall', 'blocked': true, 'points': [[100, 0], [110, 0], [110, 40], [100, 40]]")
                .replace("LEVER", "TAP, 'do': [{'set': 'open'}]")
                .replace("TAP", "'id': 'tap', 'points': [[0, 0], [20, 0], [20, 20], [0, 20]]")
                .replace("LADDER", "'id': 'ladder', 'from': {'at': [90, 20]}, 'to': {'at': [120, 20]}")
                .replace("CRATE", "'id': 'crate', 'image': 'box.png', 'footprint': [[0, 4], [8, 4], [8, 8], [0, 8]]")
                .replace("FREE", "'camera': {'mode': 'free'}")
                .replace("NOTE", "'id': 'secret', 'image': 'secret.png', 'at': [160, 2]");
    }

    @Test
    void randomWallsGatesAndLaddersPlayTheSameOnceExported() throws IOException {
        int pruned = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
            Random random = new Random(seed);
            Path source = write(randomKeys(random), point(random));
            Path exported = export(source);
            List<Game> games = List.of(Scenes.open(source), Scenes.open(exported));
            pruned += games.get(1).world().scene().allActions().size()
                            < games.get(0).world().scene().allActions().size()
                    ? 1
                    : 0;
            for (int move = 0; move < 60; move++) {
                long input = random.nextLong();
                assertThat(playOn(games.get(1), new Random(input)))
                        .as("seed %d, move %d: %s", seed, move, Files.readString(source))
                        .isEqualTo(playOn(games.get(0), new Random(input)));
            }
        }
        assertThat(pruned).isGreaterThan(20);
    }

    private static List<Object> playOn(Game game, Random random) {
        boolean steers = random.nextInt(3) == 0;
        game.steer(steers ? random.nextInt(3) - 1 : 0, steers ? random.nextInt(3) - 1 : 0);
        if (!steers) {
            Point inView = game.world().camera().toScene(random.nextInt(40), random.nextInt(40));
            game.click(inView.x(), inView.y());
        }
        for (int ticks = random.nextInt(40); ticks > 0; ticks--) {
            game.tick();
        }
        return List.of(
                game.world().player().spot(),
                game.state().flags(),
                game.state().counters(),
                Arrays.hashCode(pixelsOf(game)));
    }

    private String randomKeys(Random random) throws IOException {
        Pictures.save(root.resolve("noise.png"), Pictures.draw(260, 40, (x, y) -> random.nextInt() | 0xff000000));
        IntFunction<String> area = i -> "{'id': 'w%d', 'points': %s, 'blocked': %s %s}"
                .formatted(i, box(random, i == 0 ? 200 : 30), i > 0, i == 0 ? "" : when(random));
        IntFunction<String> link = i -> "{'id': 'l%d', 'from': {'at': %s}, 'to': {'at': %s}, 'oneWay': %s %s}"
                .formatted(i, point(random), point(random), random.nextBoolean(), when(random));
        IntFunction<String> crate = i -> spelled("{CRATE, 'at': %s %s}")
                .replace("'crate'", "'c" + i + "'")
                .formatted(point(random), when(random));
        IntFunction<String> hotspot = i -> "{'id': 'h%d', %s %s, 'do': [{'add': 'n%1$d'}, {%s}]}"
                .formatted(
                        i,
                        pick(
                                random,
                                "'on': 'enter', 'points': " + box(random, 20),
                                "'on': 'enter', 'points': " + box(random, 20),
                                "'on': 'enter', 'prop': 'c0'",
                                "'points': " + box(random, 60) + ", 'walkTo': " + point(random),
                                "'points': " + box(random, 60) + ", 'prop': 'c1', 'walkUp': 9",
                                "'actor': 'owl', 'walkUp': 9"),
                        when(random),
                        pick(
                                random,
                                "'set': 'a'",
                                "'set': 'b'",
                                "'set': 'b'",
                                "'clear': 'a'",
                                "'camera': {'on': '" + pick(random, "fox", "owl", "c1")
                                        + "', 'zoom': 1.5}, 'seconds': 0.2",
                                "'move': '" + pick(random, "fox", "owl") + "', 'seconds': 0.1, 'to': " + point(random),
                                "'goTo': 'a.scene.json', 'entry': 'door'"));
        return """
                'planes': [{'id': 'noise', 'image': 'noise.png', 'parallax': %s}], 'entries': [{'id': 'door', 'at': %s}],
                'walk': [%s], 'links': [%s], 'props': [%s], 'hotspots': [%s]"""
                .formatted(
                        pick(random, "1", "0.5", "1.3"),
                        point(random),
                        several(5, area),
                        several(random.nextInt(2), link),
                        several(2, crate),
                        several(8, hotspot));
    }

    private static String point(Random random) {
        return "[%d, %d]".formatted(random.nextInt(200), random.nextInt(40));
    }

    /** Most run from the top of the scene to its bottom. */
    private static String box(Random random, int widest) {
        int width = widest - random.nextInt(Math.min(widest - 1, 40));
        int left = random.nextInt(201 - width);
        int top = Math.max(0, random.nextInt(100) - 80);
        return "[[%d, %d], [%d, %2$d], [%3$d, 40], [%1$d, 40]]".formatted(left, top, left + width);
    }

    private static String when(Random random) {
        return pick(random, "", "", "", ", 'when': ['%s']".formatted(pick(random, "a", "b", "!a", "!b")));
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String several(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private Path write(String keys, String foxAt) throws IOException {
        return Scenes.write(
                root.resolve("a.scene.json"),
                """
                {'version': 1, 'view': [40, 40], 'size': [200, 40], %s,
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': %s},
                            {'id': 'owl', 'character': 'fox.character.json', 'at': [150, 30]}]}"""
                        .formatted(keys, foxAt));
    }

    private Path export(Path scene) throws IOException {
        assertThat(Scenes.problems(scene)).noneMatch(Problem::isError);
        Path out = Files.createTempDirectory(root, "out");
        Path game = out.resolve(new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, false)
                .write(FilePath.of(scene), FileKind.readAs(FilePath.of(scene)), Progress.NONE));
        assertThat(Scenes.problems(game)).noneMatch(Problem::isError);
        return game;
    }
}
