package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.TagDirection;
import dev.groundline.disk.SafeFiles;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.AseFile;
import dev.groundline.pipeline.OraFile;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.png.PngMetadata;
import dev.groundline.pipeline.png.PngWriter;
import dev.groundline.pipeline.web.ExportedSite;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scatter;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plants marked pixels and names wherever the format can hide them. What is marked "secret" may be in no export; what is
 * marked "spare" is for a game's own code, and may be only in assets.
 */
class ExportLeaksTest {
    private static final int SECRET = 0xff13579b;
    private static final int SPARE = 0xff2468ac;

    @TempDir
    Path root;

    private Path source;
    private Path start;

    @BeforeEach
    void plant() throws IOException {
        source = Files.createDirectory(root.resolve("secret-folder"));
        paint();
        Files.writeString(
                source.resolve("drip.wav"),
                "RIFF....WAVEfmt \20\0\0\0\1\0\1\0@\37\0\0@\37\0\0\1\0\10\0LIST\22\0\0\0INFOINAM\6\0\0\0secretdata\2\0\0\0..");
        Files.copy(source.resolve("drip.wav"), source.resolve("spare.wav"));
        write(
                "fire.json",
                """
                {'frames': [{'frame': {'w': 8, 'h': 8}, 'duration': 30, 'filename': 'secret'},
                            {'frame': {'x': 8, 'w': 8, 'h': 8}, 'duration': 50},
                            {'frame': {'x': 16, 'w': 8, 'h': 8}, 'duration': 90, 'sourceSize': {'w': 9, 'h': 9}}],
                 'meta': {'image': 'fire.png', 'layers': [{'name': 'secret'}], 'frameTags': [{'name': 'secret', 'from': 0, 'to': 0},
                          {'name': 'burn', 'from': 1, 'to': 2, 'direction': 'reverse'}]}}""");
        write(
                "fox.character.json",
                """
                {'version': 1, 'speed': 90, 'variants': [
                 {'id': 'near', 'note': 'secret', 'states': {'idle': {'image': 'fox.aseprite', 'tag': 'sway'},
                  'bow': {'image': 'fox.aseprite', 'tag': 'sway', 'fps': 30}, 'spare': {'image': 'spare.png'}}},
                 {'id': 'spare-far', 'states': {'idle': {'image': 'spare.png'}, 'bow': {'image': 'spare.png'},
                  'spare': {'image': 'spare.png'}}}]}""");
        write(
                "spare.character.json",
                """
                {'version': 1, 'variants': [{'id': 'near', 'states': {'idle': {'image': 'spare.png'}}}]}""");
        write(
                "ground.tileset.json",
                """
                {'version': 1, 'size': [8, 8], 'kinds': {'a': {'image': 'tiles.png', 'region': [0, 0, 8, 8]},
                 'b': {'image': 'tiles.png', 'region': [16, 0, 8, 8]},
                 'm': {'image': 'tiles.png', 'region': [8, 0, 8, 8]},
                 's': {'image': 'tiles.png', 'region': [8, 0, 8, 8], 'properties': 'secret'}},
                 'sheets': [
                   {'id': 'painted', 'image': 'painted.png', 'spacing': 1, 'walk': ['', '##'],
                    'terrains': [{'id': 'secret', 'names': ['secret'], 'tiles': {'A1': '0 1 0 1 0 1 0 1'}}],
                    'tiles': {'A2': {'animation': ['B2', 'C2']}, 'B2': {'animation': ['D2']}, 'D1': {'properties': 'secret'},
                      'C1': {'shapes': [[[0, 0], [8, 0], [0, 8]]]}}},
                   {'id': 'secret-marks', 'image': 'secret.png'}, {'id': 'secret-unused', 'image': 'secret.png'},
                   {'id': 'loose', 'tiles': {'A1': {'image': 'tree.png'}, 'B1': {'image': 'secret.png', 'shapes': [[[0, 0], [8, 0], [0, 8]]]}}}]}""");
        write("notes.prop.json", "{'version': 1, 'image': 'glade.ora', 'layer': 'secret notes', 'visible': false}");
        Files.createDirectory(source.resolve("props"));
        write("props/veiled.prop.json", "{'version': 1, 'image': '../veiled.png', 'mask': '../secret-mask.png'}");
        write("spare.scene.json", "{'version': 1, 'view': [64, 48], 'planes': [{'id': 'a', 'image': 'spare.png'}]}");
        write("secret.scene.json", "{'version': 1, 'view': [64, 48], 'planes': [{'id': 'a', 'image': 'secret.png'}]}");
        write(
                "cave.scene.json",
                """
                {'version': 1, 'view': [64, 48], 'tileset': 'ground.tileset.json',
                 'planes': [{'id': 'floor', 'type': 'tiles', 'tiles': ['bb b'], 'layers': [
                   {'id': 'seen', 'sheet': 'secret-unused', 'rows': ['painted:C1h']}, {'id': 'secret', 'visible': false, 'rows': ['painted:D1']}]}],
                 'levels': [{'id': 'marks', 'opacity': 0, 'tiles': ['mb'], 'layers': [{'id': 'a', 'rows': ['painted:D2']}]}],
                 'props': [{'id': 'lamp', 'image': 'erased.png', 'at': [9, 9], 'when': ['lit', '!dark']}],
                 'walk': [{'id': 'spare-floor', 'points': [[0, 0], [64, 0], [64, 48]], 'when': ['spare-flag']}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [30, 30]}],
                 'hotspots': [{'id': 'back', 'points': [[0, 0], [64, 0], [64, 20], [0, 20]], 'do': [
                   {'drop': 'key'}, {'drop': 'secret-load'}, {'goTo': 'glade.scene.json'}, {'say': 'secret'}]}]}""");
        write(
                "glade.scene.json",
                """
                {'$schema': '/secret/scene.json', 'version': 1, 'view': [64, 48], 'smooth': true, 'note': 'secret',
                 'properties': {'spare': 1}, 'ambient': 'drip.wav', 'tileset': 'ground.tileset.json',
                 'levels': [{'id': 'main', 'layers': [
                   {'id': 'things', 'sheet': 'painted', 'place': 'sorted', 'rows': ['', '', '.*5 A1 A2 loose:A1', 'C1d']},
                   {'id': 'secret-collision', 'sheet': 'secret-marks', 'visible': false, 'walk': 'blocked', 'rows': ['', '', '', '. . A1 painted:B1']},
                   {'id': 'secret-shapes', 'opacity': 0, 'walk': 'walls', 'rows': ['', '', '', '', '.*6 loose:B1']},
                   {'id': 'secret-sketch', 'visible': false, 'walk': 'none', 'rows': ['painted:D1']}]}],
                 'planes': [
                  {'id': 'spare-remark', 'image': 'painted-over.ora', 'layer': 'spare remark'},
                  {'id': 'spare-wall', 'image': 'spare.png', 'at': [50, 2]},
                  {'id': 'margin', 'image': 'margin.png', 'at': [-8, 40]},
                  {'id': 'overpaint', 'image': 'painted-over.ora', 'layer': 'overpaint'},
                  {'id': 'flat', 'image': 'glade.ora'},
                  {'id': 'floor', 'type': 'tiles', 'tiles': ['a a']},
                  {'id': 'secret-sketch', 'image': 'glade.ora', 'layer': 'secret group/sketch', 'opacity': 0},
                  {'id': 'secret-belt', 'image': 'glade.ora', 'layer': 'secret notes', 'region': [0, 0, 20, 20],
                   'opacity': 0, 'repeat': 'x', 'drift': [7, 0]},
                  {'id': 'spare-clear', 'image': 'spare.png', 'opacity': 0},
                  {'id': 'spare-never', 'image': 'spare.png', 'when': ['spare-flag']},
                  {'id': 'hills', 'type': 'hills', 'at': [0, 40], 'amplitude': 1, 'scatter': {'count': 1, 'span': 64,
                   'depth': 2, 'images': ['%s', '%s']}}],
                 'props': [
                  {'id': 'secret-notes', 'use': 'notes.prop.json'},
                  {'id': 'secret-load', 'use': 'notes.prop.json', 'properties': 'secret'},
                  {'id': 'secret-door', 'use': 'notes.prop.json'},
                  {'id': 'secret-wall', 'image': 'glade.ora', 'layer': 'secret notes', 'opacity': 0,
                   'footprint': [[20, 30], [40, 30], [40, 36], [20, 36]]},
                  {'id': 'secret-rider', 'image': 'glade.ora', 'layer': 'secret notes', 'plane': 'secret-belt'},
                  {'id': 'spare-invisible', 'image': 'spare.png', 'visible': false},
                  {'id': 'spare-rider', 'image': 'spare.png', 'plane': 'spare-clear'},
                  {'id': 'misty', 'image': 'sheet.png', 'region': [0, 0, 8, 8], 'at': [-10, 30], 'blur': 3},
                  {'id': 'leaning', 'image': 'sheet.png', 'region': [0, 0, 8, 8], 'at': [66, 9], 'sway': {}},
                  {'id': 'spare-parked', 'image': 'spare.png', 'at': [-40, 0]},
                  {'id': 'spare-voice', 'image': 'spare.aseprite', 'tag': 'spare', 'opacity': 0, 'at': [40, 36]},
                  {'id': 'key', 'image': 'sheet.png', 'region': [0, 0, 8, 8], 'at': [-30, 0], 'scale': 1.5},
                  {'id': 'held', 'image': 'sheet.png', 'region': [0, 8, 16, 8], 'frames': [8, 8], 'fps': 0, 'at': [50, 38]},
                  {'id': 'cut', 'image': 'sheet.png', 'cut': [[16, 0], [24, 0], [16, 16]], 'at': [20, 9], 'rotation': 20},
                  {'id': 'half', 'image': 'glade.ora', 'layer': 'bush', 'cut': [[0, 0], [44, 0], [44, 48], [0, 48]]},
                  {'id': 'masked', 'image': 'veiled.png', 'mask': 'secret-mask.png', 'at': [12, 20], 'scale': 1.5},
                  {'id': 'masked-cut', 'use': 'props/veiled.prop.json', 'cut': [[0, 0], [12, 0], [0, 12]], 'at': [30, 9]},
                  {'id': 'fire', 'image': 'fire.json', 'tag': 'burn', 'at': [4, 30]}],
                 'walk': [{'id': 'spare-pit', 'points': [[0, 0], [9, 0], [9, 9]], 'blocked': true, 'when': ['spare-flag']}],
                 'links': [{'id': 'spare-ladder', 'from': {'at': [1, 1]}, 'to': {'at': [60, 40]}, 'when': ['spare-flag']}],
                 'lights': [{'id': 'spare-candle', 'on': 'spare-parked', 'radius': 9, 'when': ['spare-flag']}],
                 'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [30, 44]},
                  {'id': 'spare-ghost', 'character': 'spare.character.json', 'when': ['lit', '!lit']},
                  {'id': 'spare-clear-one', 'character': 'spare.character.json', 'at': [9, 40], 'opacity': 0},
                  {'id': 'spare-extra', 'character': 'spare.character.json', 'when': ['spare-flag']}],
                 'hotspots': [
                  {'id': 'way', 'prop': 'secret-door', 'do': [{'goTo': 'secret.scene.json'}]},
                  {'id': 'spare-cheat', 'prop': 'fire', 'when': ['spare-flag'],
                   'do': [{'set': 'spare-flag'}, {'goTo': 'spare.scene.json'}]},
                  {'id': 'belt', 'prop': 'secret-rider', 'do': [{'say': 'Hi', 'speaker': 'held', 'seconds': 0.1},
                   {'say': 'Ho', 'speaker': 'spare-voice', 'seconds': 0.1}, {'emit': 'spare'}, {'play': 'bow'},
                   {'play': 'idle', 'actor': 'spare-ghost', 'seconds': 0.1}, {'sound': 'spare.wav', 'volume': 0},
                   {'say': 'spare', 'when': ['spare-flag']}]},
                  {'id': 'exit', 'points': [[50, 0], [64, 0], [64, 30], [50, 30]], 'do': [{'set': 'lit'}, {'clear': 'dark'},
                   {'carry': 'key'}, {'carry': 'secret-load'}, {'goTo': 'cave.scene.json'}]}]}"""
                        .formatted(scattered(0), scattered(1)));
        start = write("tale.game.json", "{'version': 1, 'scene': 'glade.scene.json', 'flags': ['dark']}");
    }

    @Test
    void aGameHoldsNothingThatCannotBeSeenOrHeard() throws IOException {
        Path out = export(false).getParent();

        assertThat(filesWith(out, "secret", SECRET)).isEmpty();
        assertThat(filesWith(out, "spare", SPARE)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"WEB", "WEB_ONE_FILE"})
    void neitherDoesASite(Exporter.Target target) throws IOException {
        // A page hears the story's events, so their names are no secret.
        Path glade = source.resolve("glade.scene.json");
        Files.writeString(glade, Files.readString(glade).replace("\"emit\": \"spare\"", "\"emit\": \"heard\""));
        ExportedSite site = ExportedSite.of(start, root.resolve("site"), target);
        for (Map.Entry<String, byte[]> file : site.files().entrySet()) {
            SafeFiles.write(site.folder().resolve(file.getKey()), file.getValue());
        }

        assertThat(site.files()).containsKeys("glade.scene.json", "cave.scene.json", "sounds/drip.wav");
        assertThat(site.folder().resolve("glade.scene.json")).content().contains("\"emit\": \"heard\"");
        assertThat(filesWith(site.folder(), "secret", SECRET)).isEmpty();
        assertThat(filesWith(site.folder(), "spare", SPARE)).isEmpty();
    }

    @Test
    void assetsKeepWhatCodeMayShowButNoHiddenLayer() throws IOException {
        Path game = export(true);
        Path out = game.getParent();

        assertThat(filesWith(out, "secret", SECRET)).isEmpty();
        assertThat(filesWith(out, "spare", SPARE)).contains("art/spare.png", "spare.scene.json", "sounds/spare.wav");
        assertThat(out.resolve("fox.character.json")).content().contains("\"spare\"", "spare-far");
        assertThat(out.resolve("glade.scene.json"))
                .content()
                .contains("spare-invisible", "spare-rider", "\"spare\": 1");
        assertThat(Scenes.problems(game)).noneMatch(Problem::isError);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatIsLeftOutChangesNoPictureAndNoTick(boolean ownCode) throws IOException {
        Game theirs = Scenes.open(start);
        Game ours = Scenes.open(export(ownCode));
        Set<String> seen = new HashSet<>();
        Random random = new Random(1);
        for (int tick = 0; tick < 900; tick++) {
            int x = random.nextInt(64);
            int y = random.nextInt(48);
            for (Game game : List.of(theirs, ours)) {
                if (tick % 20 == 0) {
                    game.click(x, y);
                }
                game.tick();
            }
            assertThat(ours.world().player().spot())
                    .as("tick %d", tick)
                    .isEqualTo(theirs.world().player().spot());
            assertThat(ours.speechAnchor()).as("tick %d", tick).isEqualTo(theirs.speechAnchor());
            assertThat(Pictures.difference(Scenes.whole(ours), Scenes.whole(theirs)))
                    .as("tick %d", tick)
                    .isZero();
            seen.addAll(List.of(
                    ours.world().file().stem(),
                    String.valueOf(ours.speech()),
                    ours.world().player().state()));
        }
        assertThat(seen).contains("glade", "cave", "Hi", "Ho", "bow");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            false |                                                         |
            false | 'tint': '#ff8000'                                       |
            false | 'when': ['dark']                                        |
            false | 'scale': 2, 'pivot': [12, 12], 'smooth': true           |
            false | 'rotation': 90, 'pivot': [12, 12]                       |
            true  | 'opacity': 0.9                                          |
            true  | 'blend': 'multiply'                                     |
            true  | 'blur': 2                                               |
            true  | 'sway': {}                                              |
            true  | 'seeThrough': 0.5                                       |
            true  | 'baseline': 0                                           |
            true  | 'when': ['dark']                                        | {'clear': 'dark'}
            true  |                                                         | {'move': 'cover', 'to': [40, 0]}
            true  |                                                         | {'carry': 'cover'}""")
    void aNoteShipsOnlyWhereItsCoverMayShowIt(boolean ships, String keys, String action) throws IOException {
        Pictures.save(source.resolve("cover.png"), Pictures.solid(24, 24, Pictures.RED));
        write(
                "glade.scene.json",
                """
                {'version': 1, 'view': [64, 48], 'actors': [{'id': 'fox', 'character': 'fox.character.json'}],
                 'props': [{'id': 'cover', 'image': 'cover.png', 'at': [10, 10]%s},
                           {'id': 'secret-note', 'image': 'secret.png', 'at': [18, 18]}],
                 'hotspots': [{'id': 'go', 'prop': 'cover', 'do': [%s]}]}"""
                        .formatted(keys == null ? "" : ", " + keys, action == null ? "{'wait': 1}" : action));

        assertThat(filesWith(export(false).getParent(), "secret", SECRET).isEmpty())
                .isNotEqualTo(ships);
    }

    @Test
    void aFarPlaneShipsOnlyWhatItsParallaxBringsOutFromBehindTheGround() throws IOException {
        // The camera travels 136, so the sky shows up to 64 + 68 across. The ground hides it from 30 down.
        Pictures.save(
                source.resolve("sky.png"), Pictures.draw(200, 48, (x, y) -> x >= 135 || y >= 30 ? SECRET : SPARE));
        Pictures.save(source.resolve("ground.png"), Pictures.solid(200, 18, Pictures.GREEN));
        write(
                "glade.scene.json",
                """
                {'version': 1, 'view': [64, 48], 'size': [200, 48], 'actors': [{'id': 'fox', 'character': 'fox.character.json'}],
                 'planes': [{'id': 'sky', 'image': 'sky.png', 'parallax': 0.5}, {'id': 'ground', 'image': 'ground.png', 'at': [0, 30]}]}""");

        Bitmap sky = Pictures.open(export(false).resolveSibling("art/sky.png"));

        assertThat(sky.pixels()).doesNotContain(SECRET);
        assertThat(Pictures.at(sky, 131, 29)).isEqualTo(SPARE);
    }

    @Test
    void aPhotographWithThingsInFrontShipsAsItIsButNotOneThatOverhangs() throws IOException {
        Files.write(source.resolve("photo.jpg"), Photos.jpeg(Pictures.noise(16, 16, 1)));
        String scene =
                """
                {'version': 1, 'view': [%d, 16], 'planes': [{'id': 'wall', 'image': 'photo.jpg'}],
                 'props': [{'id': 'box', 'image': 'spare.png'}]}""";

        write("glade.scene.json", scene.formatted(16));
        assertThat(export(false).resolveSibling("art/photo.jpg")).exists();

        write("glade.scene.json", scene.formatted(12));
        Bitmap photo = Pictures.open(export(false).resolveSibling("art/photo.png"));
        assertThat(IntStream.range(0, 16)
                        .map(y -> Pictures.at(photo, 12 + y % 4, y))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void whatSavesKnowAGameAndItsScenesByOutlastsAnUpdate() throws IOException {
        String exits =
                "{'version': 1, 'hotspots': [{'id': 'a', 'on': 'start', 'do': [%s{'goTo': 'wood+.scene.json', 'when': ['dark']}]},"
                        + " {'id': 'b', 'on': 'start', 'do': [{'clear': 'dark'}]}]}";
        write("wood+.scene.json", "{'version': 1, 'name': 'Wood'}");
        write("wood!.scene.json", "{'version': 1, 'name': 'Hill'}");
        write("glade.scene.json", exits.formatted(""));
        Game old = Scenes.open(export(false));
        while (!old.settled()) {
            old.tick();
        }

        write("glade.scene.json", exits.formatted("{'goTo': 'wood!.scene.json', 'when': ['dark']}, "));
        Game game = Scenes.open(export(false));
        game.load(old.save());

        assertThat(game.title()).isEqualTo("Wood");
        assertThat(game.id()).isEqualTo("tale");
    }

    @Test
    void aGameWithABlankTitleKeepsItsSavesUnderItsFilesName() throws IOException {
        write("tale.game.json", "{'version': 1, 'scene': 'glade.scene.json', 'title': ' '}");

        assertThat(Scenes.open(export(false)).id()).isEqualTo("tale");
    }

    @Test
    void renamesKeepSavesAndGiveNoNameAway() throws IOException {
        String scene =
                "{'version': 1, 'props': [{'id': '%s', 'image': 'tree.png'}], 'hotspots': [{'id': 'a', 'on': 'start',"
                        + " 'when': ['!%2$s'], 'do': [{'set': '%2$s'}, {'move': '%1$s', 'to': [9, 9]}]}]}";
        write("secret-wood.scene.json", scene.formatted("secret-traitor", "secret-plot"));
        write("tale.game.json", "{'version': 1, 'scene': 'secret-wood.scene.json', 'menu': {}}");
        Game old = Scenes.open(export(false));
        while (!old.settled()) {
            old.tick();
        }

        write("wood.scene.json", scene.formatted("guest", "met"));
        write(
                "tale.game.json",
                """
                {'version': 1, 'scene': 'wood.scene.json', 'menu': {}, 'savedAs': {
                 'flags': {'met': 'secret-plot', 'secret-unused': 'a'},
                 'scenes': {'wood.scene.json': {'file': 'secret-wood.scene.json', 'ids': {'guest': 'secret-traitor'}},
                            'secret.scene.json': {'ids': {'a': 'b'}}}}}""");
        Path updated = export(false);
        Game game = Scenes.open(updated);
        game.load(old.save());

        assertThat(filesWith(updated.getParent(), "secret", SECRET)).isEmpty();
        assertThat(game.state().flags()).containsExactly("met");
        assertThat(game.world().prop("guest").offset()).isEqualTo(new Point(9, 9));
    }

    @Test
    void aMaskedPropShipsWithoutItsMaskAndStillCastsNoShadow() throws IOException {
        assertThat(export(false).resolveSibling("glade.scene.json"))
                .content()
                .doesNotContain("\"mask\"")
                .contains("\"shadow\": \"none\"");
    }

    @Test
    void aChildShipsJustWhereItsParentLetsItBeSeen() throws IOException {
        write(
                "glade.scene.json",
                """
                {'version': 1, 'props': [
                  {'id': 'secret-hook', 'image': 'secret.png', 'at': [-90, -90], 'folder': 'secret'},
                  {'id': 'lamp', 'image': 'spare.png', 'parent': 'secret-hook', 'at': [95, 97], 'folder': 'secret'},
                  {'id': 'secret-off', 'image': 'spare.png', 'visible': false},
                  {'id': 'secret-glow', 'image': 'secret.png', 'parent': 'secret-off'}]}""");

        Path game = export(false);

        assertThat(filesWith(game.getParent(), "secret", SECRET)).isEmpty();
        assertThat(Scenes.open(game).world().prop("lamp").keys().position()).isEqualTo(new Point(5, 7));
    }

    @Test
    void aMirrorThatNeverExistsShipsNothingThatOnlyItWouldShow() throws IOException {
        String scene =
                """
                {'version': 1, 'view': [64, 200],
                 'props': [{'id': 'secret-parked', 'image': 'secret.png', 'at': [5, -100], 'baseline': 130}],
                 'mirrors': [{'id': 'secret-pool', 'points': %s, 'when': ['%s']}],
                 'shades': [{'id': 'secret-shade', 'points': %1$s, 'when': ['never']}],
                 'moods': [{'id': 'secret-dawn', 'sun': {}, 'when': ['never']}],
                 'emitters': [{'id': 'secret-smoke', 'when': ['never']}]}""";
        String water = "[[0, 0], [64, 0], [64, 200], [0, 200]]";

        write("glade.scene.json", scene.formatted(water, "dark"));
        assertThat(filesWith(export(false).getParent(), "secret", SECRET)).contains("art/secret.png");

        write("glade.scene.json", scene.formatted(water, "never"));
        assertThat(filesWith(export(false).getParent(), "secret", SECRET)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSheetKeepsItsPlacesButOnlyTheTilesThatShow(boolean ownCode) throws IOException {
        Bitmap shipped = Pictures.open(export(ownCode).resolveSibling("art/painted.png"));

        assertThat(IntStream.range(0, 8)
                        .mapToObj(tile -> Pictures.at(shipped, 9 * (tile % 4) + 4, 9 * (tile / 4) + 4) != 0))
                .containsExactly(true, false, true, false, false, true, true, false);
    }

    @Test
    void aPropThatOnlySpeaksKeepsNotEvenItsShape() throws IOException {
        write(
                "glade.scene.json",
                """
                {'version': 1, 'props': [{'id': 'voice', 'image': 'secret.png', 'opacity': 0}],
                 'hotspots': [{'id': 'hello', 'on': 'start', 'do': [{'say': 'Hi', 'speaker': 'voice'}]}]}""");

        Bitmap standIn = Pictures.open(export(false).resolveSibling("art/unseen.png"));

        assertThat(Arrays.stream(standIn.pixels()).filter(pixel -> pixel != 0).count())
                .isLessThanOrEqualTo(4);
    }

    @Test
    void aPhotographShipsAsItIsOnlyWhileAllOfItIsSeen() throws IOException {
        Files.write(source.resolve("photo.jpg"), Photos.jpeg(Pictures.noise(16, 16, 1)));
        String left = "{'id': 'left', 'image': 'photo.jpg', 'region': [0, 0, 8, 16]}";
        String right = "{'id': 'right', 'image': 'photo.jpg', 'cut': [[8, 0], [16, 0], [16, 16], [8, 16]]}";

        write("glade.scene.json", "{'version': 1, 'props': [" + left + ", " + right + "]}");
        assertThat(export(false).resolveSibling("art").toFile().list()).containsExactly("photo.jpg");

        write("glade.scene.json", "{'version': 1, 'props': [" + left + "]}");
        Bitmap half = Pictures.open(export(false).resolveSibling("art/photo.png"));
        assertThat(Arrays.stream(half.pixels()).filter(pixel -> pixel != 0)).hasSize(8 * 16);
    }

    private void paint() throws IOException {
        Pictures.save(source.resolve("secret.png"), Pictures.solid(8, 8, SECRET));
        Pictures.save(source.resolve("spare.png"), Pictures.solid(8, 8, SPARE));
        Pictures.save(source.resolve("tiles.png"), marked(24, 8, (x, y) -> x / 8 == 1));
        Pictures.save(
                source.resolve("painted.png"),
                marked(35, 17, (x, y) -> x % 9 == 8 || y == 8 || "+-+--++-".charAt(y / 9 * 4 + x / 9) == '-'));
        Pictures.save(source.resolve("fire.png"), marked(24, 9, (x, y) -> x < 8 || y == 8));
        Pictures.save(source.resolve("sheet.png"), marked(24, 16, (x, y) -> x / 8 == 1 || 2 * x + y > 48));
        Pictures.save(source.resolve("veiled.png"), marked(12, 12, (x, y) -> x % 4 == 0 || y > 8));
        Pictures.save(
                source.resolve("secret-mask.png"),
                Pictures.draw(
                        12, 12, (x, y) -> x % 4 == 0 || y > 8 ? 0xff000000 : 0xff000000 | 0x010101 * (255 - 20 * y)));
        BufferedImage erased = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        erased.setRGB(0, 0, 2, 1, new int[] {Pictures.RED, SECRET & 0xffffff}, 0, 2);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(erased, "png", png);
        Files.write(source.resolve("erased.png"), png.toByteArray());
        Files.write(
                source.resolve("tree.png"),
                PngMetadata.withComment(PngWriter.write(Pictures.noise(3, 5, 1)), "secret"));
        Pictures.save(source.resolve("margin.png"), Pictures.draw(20, 8, (x, y) -> x < 8 ? SPARE : Pictures.BLUE));
        new OraFile(64, 48)
                .layer("overpaint", Pictures.solid(14, 12, Pictures.GREEN), 46, 0)
                .layer("spare remark", Pictures.solid(9, 9, SPARE), 48, 1)
                .save(source.resolve("painted-over.ora"));
        String hidden = "visibility=\"hidden\"";
        new OraFile(64, 48)
                .layer("rock", Pictures.noise(9, 9, 2), 30, 2)
                .layer("bush", marked(8, 8, (x, y) -> x >= 4), 40, 20, hidden)
                .layer("secret notes", Pictures.solid(12, 16, SECRET), 2, 3, hidden)
                .group("secret group", hidden, group -> group.layer("sketch", Pictures.solid(9, 9, SECRET), 9, 9))
                .entry("Thumbnails/thumbnail.png", Files.readAllBytes(source.resolve("secret.png")))
                .save(source.resolve("glade.ora"));
        new AseFile(6, 6)
                .frame(40)
                .layer("body", AseFile.VISIBLE, 0, 0)
                .tag("secret", 0, 0, TagDirection.FORWARD)
                .cel(0, Pictures.solid(6, 6, SECRET), 0, 0, 0)
                .frame(90)
                .tag("sway", 1, 2, TagDirection.PINGPONG)
                .cel(0, Pictures.noise(4, 4, 7), 0, 2, 0)
                .frame(20)
                .cel(0, Pictures.noise(3, 3, 8), 1, 1, 0)
                .save(source.resolve("fox.aseprite"));
        new AseFile(9, 9)
                .frame(40)
                .layer("body", AseFile.VISIBLE, 0, 0)
                .tag("spare", 0, 0, TagDirection.FORWARD)
                .cel(0, Pictures.solid(3, 4, SPARE), 4, 3, 0)
                .save(source.resolve("spare.aseprite"));
    }

    private static Bitmap marked(int width, int height, BiPredicate<Integer, Integer> unseen) {
        Random random = new Random(width);
        return Pictures.draw(width, height, (x, y) -> unseen.test(x, y) ? SECRET : random.nextInt());
    }

    /** Of two pictures for one tree, the seed picks one. */
    private static String scattered(int index) {
        Scatter two = Scatter.DEFAULT.withImages(List.of(new FilePath("a"), new FilePath("b")));
        return two.imageOf(0) == index ? "tree.png" : "secret.png";
    }

    private Path write(String name, String json) throws IOException {
        return Scenes.write(source.resolve(name), json);
    }

    /** The files that a jar would hold, or the assets. Returns the one to load. */
    private Path export(boolean ownCode) throws IOException {
        assertThat(Scenes.problems(start)).noneMatch(Problem::isError);
        Path out = Files.createTempDirectory(root, "out");
        AssetCollector gathering = new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, ownCode);
        return out.resolve(gathering.write(FilePath.of(start), FileKind.GAME, Progress.NONE));
    }

    /** ImageIO reads the pictures, because it keeps the colour of clear pixels. */
    static List<String> filesWith(Path folder, String word, int colour) throws IOException {
        List<String> found = new ArrayList<>();
        for (Map.Entry<String, Path> file : Staging.filesIn(folder).entrySet()) {
            BufferedImage image = file.getKey().endsWith(".png")
                    ? ImageIO.read(file.getValue().toFile())
                    : null;
            int[] pixels = image == null
                    ? new int[0]
                    : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            if ((file.getKey() + Files.readString(file.getValue(), StandardCharsets.ISO_8859_1)).contains(word)
                    || Arrays.stream(pixels).anyMatch(pixel -> (pixel | 0xff000000) == colour)) {
                found.add(file.getKey());
            }
        }
        return found;
    }
}
