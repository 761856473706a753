package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Marked art and names ship just where some frame, or some turn of the story, can show them. */
class CoveredArtTest {
    private static final int SECRET = 0xff13579b;

    @TempDir
    Path root;

    @BeforeEach
    void paint() throws IOException {
        Pictures.save(root.resolve("secret.png"), Pictures.solid(8, 8, SECRET));
        Pictures.save(root.resolve("wall.png"), Pictures.solid(32, 16, Pictures.RED));
        Pictures.save(root.resolve("strip.png"), Pictures.solid(4, 16, Pictures.RED));
        Pictures.save(root.resolve("sheet.png"), Pictures.draw(16, 8, (x, y) -> x < 8 ? Pictures.GREEN : SECRET));
        Scenes.write(
                root.resolve("fox.character.json"),
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'strip.png'}}}]}");
        Files.writeString(
                root.resolve("secret.wav"),
                "RIFF....WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0data\6\0\0\0secret");
    }

    /** Each secret lies in the second cell of the first row. A capital word is a part that is spelled out below. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            true  | 'levels': [{'id': 'a', 'layers': [TILE]}]
            false | 'levels': [{'id': 'a', 'layers': [TILE, {FLOOR}]}]
            false | 'levels': [{'id': 'a', 'tiles': [' s'], 'layers': [{FLOOR}]}]
            false | 'levels': [{'id': 'a', 'tiles': [' c'], 'layers': [{FLOOR}]}]
            true  | 'levels': [{'id': 'a', 'tiles': [' c']}]
            false | 'levels': [{'id': 'a', 'layers': [TILE, {FLOOR, 'place': 'sorted'}]}]
            false | 'levels': [{'id': 'a', 'layers': [{FLOOR, 'place': 'over'}, TILE]}]
            true  | 'levels': [{'id': 'a', 'layers': [{FLOOR}, TILE]}]
            true  | 'levels': [{'id': 'a', 'layers': [TILE, {FLOOR, 'opacity': 0.9}]}]
            true  | 'levels': [{'id': 'a', 'layers': [TILE, {FLOOR, 'offset': [0, 1]}]}]
            false | 'levels': [{'id': 'a', 'layers': [TILE]}], 'props': [{WALL}]
            false | 'levels': [{'id': 'a', 'layers': [TILE]}], 'planes': [{WALL, 'front': true}]
            true  | 'levels': [{'id': 'a', 'layers': [TILE]}], 'planes': [{WALL, 'front': true, 'seeThrough': 0.5}]
            false | 'levels': [{'id': 'a', 'layers': [TILE]}, {'id': 'b', 'alwaysVisible': true, 'layers': [{FLOOR}]}]
            true  | 'levels': [{'id': 'a', 'layers': [TILE]}, {'id': 'b', 'layers': [{FLOOR}]}]
            false | 'levels': [{'id': 'a'}, {'id': 'b', 'layers': [TILE, {FLOOR}]}]
            false | 'levels': [{'id': 'a', 'layers': [{'id': 'secret', 'rows': ['.*9 s:B1']}]}]
            false | 'planes': [{'id': 'a', 'type': 'tiles', 'tiles': [' s'], 'layers': [TILE]}, {WALL}]
            false | 'planes': [{NOTE}], 'levels': [{'id': 'a', 'layers': [{FLOOR}]}]
            false | 'planes': [{NOTE, 'parallax': 0.5}], 'levels': [{'id': 'a', 'tiles': ['ffff', 'ffff']}]
            true  | 'planes': [{NOTE, 'parallax': 0}], 'levels': [{'id': 'a', 'tiles': ['fff ', 'ffff']}]
            false | 'planes': [{NOTE}, {WALL, 'scale': 1.1, 'smooth': true, 'at': [5, -3]}]
            true  | 'planes': [{NOTE}, {WALL, 'scale': 1.1, 'smooth': true, 'at': [9, -3]}]
            false | 'planes': [{NOTE}, {'id': 'a', 'type': 'tiles', 'layers': [{FLOOR}]}]
            false | 'planes': [{NOTE}, {'id': 'a', 'type': 'gradient', 'colors': ['#000000', '#ffffff'], 'parallax': 0.3}]
            true  | 'planes': [{NOTE}, {'id': 'a', 'type': 'gradient', 'colors': ['#00000000', '#ffffff']}]
            false | 'planes': [{NOTE}, {'id': 'a', 'type': 'hills', 'amplitude': 4, 'at': [0, -8], 'drift': [9, 0]}]
            true  | 'planes': [{NOTE}, {'id': 'a', 'type': 'hills', 'amplitude': 4, 'at': [0, 8]}]
            false | 'planes': [{NOTE}, {'id': 'a', 'image': 'strip.png', 'repeat': 'x'}]
            false | 'planes': [{NOTE}, {'id': 'a', 'image': 'strip.png', 'repeat': 'x', 'drift': [9, 0]}]
            true  | 'planes': [{NOTE}, {'id': 'a', 'image': 'strip.png', 'repeat': 'x', 'period': 5}]
            false | 'planes': [{NOTE, 'repeat': 'x', 'drift': [9, 0]}, {WALL}]
            false | 'planes': [{'id': 'secret', 'type': 'weather'}, {'id': 'secret-sky', 'type': 'gradient', 'colors': ['#13579b', '#13579b']}, {WALL}]
            false | 'planes': [{'id': 'a', 'type': 'hills', 'scatter': {'count': 1, 'images': ['secret.png']}}, {WALL}]
            false | 'props': [{NOTE}], 'levels': [{'id': 'a', 'layers': [{FLOOR, 'place': 'over'}]}]
            false | 'props': [{NOTE, 'baseline': 2}], 'levels': [{'id': 'a', 'layers': [{FLOOR, 'place': 'sorted'}]}]
            true  | 'props': [{NOTE}], 'levels': [{'id': 'a', 'layers': [{FLOOR, 'place': 'sorted'}]}]
            false | 'props': [{NOTE}, {WALL, 'level': 'b'}], 'levels': [{'id': 'a'}, {'id': 'b', 'alwaysVisible': true}]
            true  | 'props': [{NOTE}, {WALL, 'level': 'b'}], 'levels': [{'id': 'a'}, {'id': 'b'}]
            false | 'props': [{NOTE}, {WALL, 'level': 'b'}], 'levels': [{'id': 'a'}, {'id': 'b', 'alwaysVisible': true, 'baseline': 9}]
            true  | 'props': [{NOTE}, {WALL, 'level': 'b'}], 'levels': [{'id': 'a'}, {'id': 'b', 'alwaysVisible': true, 'baseline': 7}]
            false | 'props': [{NOTE, 'level': 'b'}, {WALL, 'level': 'b'}], 'levels': [{'id': 'a'}, {'id': 'b'}]
            false | 'props': [{NOTE, 'when': ['night']}, {WALL, 'when': ['night']}]
            true  | 'props': [{NOTE, 'when': ['!night']}, {WALL, 'when': ['night']}]
            false | 'props': [{NOTE}, {WALL}, {'id': 'fence', 'image': 'strip.png', 'baseline': [[0, 30], [4, 40]]}]
            true  | 'props': [{NOTE}, {WALL}, {'id': 'fence', 'image': 'strip.png', 'baseline': [[0, 0], [4, 40]]}]
            false | 'props': [{WALL, 'when': ['night', {'not': {'has': 'secret'}}, {'any': ['secret', '!secret-b']}]}]
            false | 'props': [{WALL, 'when': [{'any': ['night', {'has': 'secret'}, {'counter': 'secret', 'atLeast': 1}]}]}]
            false | 'entries': [{'id': 'secret', 'at': [1, 1]}]
            false | 'moods': [{'id': 'secret'}, {'id': 'day', 'when': ['!secret']}]
            false | 'music': [{'file': 'secret.wav', 'volume': 0}]
            true  | 'music': [{'file': 'secret.wav', 'volume': 0}, {'file': 'secret.wav', 'when': ['night']}]""")
    void aSecretShipsOnlyWhereItMayShow(boolean ships, String keys) throws IOException {
        String spelled = keys.replace("TILE", "{'id': 'secret', 'rows': ['. s:B1']}")
                .replace("FLOOR", "'id': 'floor', 'rows': ['s:A1*4']")
                .replace("WALL", "'id': 'wall', 'image': 'wall.png'")
                .replace("NOTE", "'id': 'secret', 'image': 'secret.png', 'at': [8, 0]");

        Path out = export(spelled, "{'set': 'night'}").getParent();

        List<String> leaks = ExportLeaksTest.filesWith(out, "secret", SECRET);
        assertThat(leaks.isEmpty()
                        && ExportLeaksTest.filesWith(out, "13579b", SECRET).isEmpty())
                .as("%s", leaks)
                .isNotEqualTo(ships);
    }

    @Test
    void actionsThatChangeNothingNameNothing() throws IOException {
        Path game = export(
                "'name': 'A'",
                """
                {'take': 'secret'}, {'clear': 'secret'}, {'add': 'secret', 'by': 0},
                {'if': ['!secret'], 'then': [{'set': 'dusk'}], 'else': [{'say': 'secret'}]},
                {'if': [{'has': 'secret'}], 'then': [{'say': 'secret'}], 'else': [{'set': 'night', 'when': ['!secret']}]}""");

        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET))
                .isEmpty();
        Game played = Scenes.open(game);
        played.tick();
        assertThat(List.of("dusk", "night")).allMatch(played.world().state()::isSet);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            false | {'wait': 1}
            true  | {'walkTo': [9, 9], 'actor': 'owl'}
            true  | {'follow': 'fox', 'actor': 'owl'}
            true  | {'play': 'walk', 'actor': 'owl'}""")
    void anActorShipsItsWalkOnlyIfItMayWalk(boolean ships, String action) throws IOException {
        Scenes.write(
                root.resolve("owl.character.json"),
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'strip.png'}, 'walk': {'image': 'secret.png'}}}]}");
        Path scene = Scenes.write(
                root.resolve("a.scene.json"),
                """
                {'version': 1, 'hotspots': [{'id': 'go', 'on': 'start', 'do': [%s]}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json'}, {'id': 'owl', 'character': 'owl.character.json'}]}"""
                        .formatted(action));

        assertThat(ExportLeaksTest.filesWith(export(scene, FileKind.SCENE).getParent(), "secret", SECRET)
                        .isEmpty())
                .isNotEqualTo(ships);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            true  | [16, 12] |
            false | [-20, 12] |
            false | [16, 12] | , 'props': [{'id': 'wall', 'image': 'wall.png'}]
            true  | [16, 17] | , 'props': [{'id': 'wall', 'image': 'wall.png'}]
            true  | [16, -4] | , 'mirrors': [{'id': 'pond', 'points': [[0, 0], [32, 0], [16, 16]]}]""")
    void anActorThatNeverMovesShipsOnlyWhereItMayShow(boolean ships, String at, String keys) throws IOException {
        Scenes.write(
                root.resolve("secret.character.json"),
                "{'version': 1, 'variants': [{'id': 'a', 'states': {'idle': {'image': 'secret.png'}}}]}");
        Path scene = Scenes.write(
                root.resolve("a.scene.json"),
                """
                {'version': 1, 'view': [32, 16]%s, 'actors': [{'id': 'fox', 'character': 'fox.character.json'},
                  {'id': 'secret', 'character': 'secret.character.json', 'at': %s}]}"""
                        .formatted(keys == null ? "" : keys, at));

        assertThat(ExportLeaksTest.filesWith(export(scene, FileKind.SCENE).getParent(), "secret", SECRET)
                        .isEmpty())
                .isNotEqualTo(ships);
    }

    @Test
    void aPropWaitsForAnActionThatNeverRunsAndShipsOnlyItsFirstFrame() throws IOException {
        Path game = export(
                "'props': [{'id': 'door', 'image': 'sheet.png', 'frames': [8, 8], 'fps': 60, 'loop': false}]",
                "{'animate': 'door', 'when': ['never']}");

        assertLooksTheSame(game);
        assertThat(ExportLeaksTest.filesWith(game.getParent(), "secret", SECRET))
                .isEmpty();
    }

    @Test
    void aPropThatIsPickedOffAnInvisibleParentIsSeen() throws IOException {
        assertLooksTheSame(export(
                """
                'props': [{'id': 'bag', 'image': 'strip.png', 'visible': false},
                          {'id': 'coin', 'image': 'secret.png', 'parent': 'bag'}]""",
                "{'carry': 'coin', 'offset': [9, 9]}"));
    }

    @Test
    void aStillPropKeepsTheLastFrameThatAnActionLeavesItOn() throws IOException {
        assertLooksTheSame(export(
                "'props': [{'id': 'lever', 'image': 'sheet.png', 'frames': [8, 8], 'fps': 0, 'loop': false}]",
                "{'animate': 'lever'}"));
    }

    @Test
    void aPlaneOfTilesKeepsThePeriodThatItsHiddenLayerGaveIt() throws IOException {
        assertLooksTheSame(export(
                """
                'planes': [{'id': 'a', 'type': 'tiles', 'repeat': 'x', 'layers': [
                  {'id': 'a', 'rows': ['s:A1']}, {'id': 'b', 'visible': false, 'rows': ['s:B1*3']}]}]""",
                "{'wait': 1}"));
    }

    private void assertLooksTheSame(Path exported) {
        List<Game> games = List.of(Scenes.open(exported), Scenes.open(root.resolve("a.game.json")));
        for (int tick = 0; tick < 5; tick++) {
            games.forEach(Game::tick);
        }
        assertThat(Pictures.difference(Scenes.whole(games.get(0)), Scenes.whole(games.get(1))))
                .isZero();
    }

    private Path export(String keys, String actions) throws IOException {
        Scenes.write(
                root.resolve("a.scene.json"),
                """
                {'version': 1, 'view': [16, 16], 'size': [32, 16], %s,
                 'actors': [{'id': 'fox', 'character': 'fox.character.json'}],
                 'hotspots': [{'id': 'go', 'on': 'start', 'label': 'secret', 'do': [%s]}],
                 'tileset': {'size': [8, 8], 'sheets': [{'id': 's', 'image': 'sheet.png'}],
                             'kinds': {'s': {'image': 'secret.png'}, 'c': {'color': '#13579b'}, 'f': {'color': '#ffffff'}}}}"""
                        .formatted(keys, actions));
        return export(
                Scenes.write(
                        root.resolve("a.game.json"),
                        "{'version': 1, 'scene': 'a.scene.json', 'items': [{'id': 'secret', 'image': 'secret.png'}]}"),
                FileKind.GAME);
    }

    private Path export(Path start, FileKind kind) throws IOException {
        assertThat(Scenes.problems(start)).noneMatch(Problem::isError);
        Path out = Files.createTempDirectory(root, "out");
        Path game = out.resolve(new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, false)
                .write(FilePath.of(start), kind, Progress.NONE));
        assertThat(Scenes.problems(game)).noneMatch(Problem::isError);
        return game;
    }
}
