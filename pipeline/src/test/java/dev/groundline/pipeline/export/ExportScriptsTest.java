package dev.groundline.pipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.check.Validator;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.frame.DrawList;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.paint.RasterPainter;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.scene.Step;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What nested actions, items and counters can reach is shipped, and nothing marked "secret", which they cannot. */
class ExportScriptsTest {
    private static final int SECRET = 0xff13579b;
    private static final int SHOWN = 0xffaa5500;

    @TempDir
    Path root;

    @Test
    void anExportPlaysAsItsSourceDoesAndHoldsNothingElse() throws IOException {
        for (String name : List.of("plain", "talk", "key", "prize", "wings")) {
            picture(name, SHOWN + name.hashCode() % 200);
        }
        picture("secret", SECRET);
        for (String name : List.of("voice", "tune", "boss", "secret")) {
            sound(name);
        }
        write(
                "fox.character.json",
                "'variants': [{'id': 'v', 'states': {'idle': {'image': 'plain.png'}, 'talk': {'image': 'talk.png'}, 'fly': {'image': 'wings.png'}}}]");
        write(
                "mute.character.json",
                "'variants': [{'id': 'v', 'states': {'idle': {'image': 'plain.png'}, 'talk': {'image': 'secret.png'}}}]");
        write("secret.scene.json", "'name': 'secret'");
        write(
                "sky.scene.json",
                "'view': [64, 48], 'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'end': 'won'}, {'say': 'secret'}]}]");
        write(
                "main.scene.json",
                """
                'view': [64, 48], 'music': [{'file': 'secret.wav', 'when': [{'has': 'gem'}]}],
                'actors': [{'id': 'fox', 'character': 'fox.character.json', 'at': [30, 40]}, {'id': 'mute', 'character': 'mute.character.json', 'at': [50, 40]}],
                'props': [{'id': 'prize', 'image': 'prize.png', 'at': [200, 0], 'when': [{'counter': 'n', 'equals': 2}, {'not': {'has': 'gem'}}]},
                          {'id': 'debt', 'image': 'secret.png', 'when': [{'any': [{'counter': 'n', 'atMost': -1}, {'has': 'gem'}]}]}],
                'hotspots': [{'id': 'secret', 'actor': 'mute', 'item': 'gem', 'label': 'secret'},
                  {'id': 'h', 'actor': 'mute', 'do': [{'choose': [
                    {'text': 'secret', 'when': [{'has': 'gem'}], 'do': [{'goTo': 'secret.scene.json'}]},
                    {'text': 'Hi', 'do': [{'together': [{'say': 'Hi', 'voice': 'voice.wav'}, {'do': [{'add': 'n', 'by': 2}, {'give': 'key'}]}]},
                      {'if': [{'counter': 'm', 'atMost': 0}], 'then': [{'music': 'boss.wav'}], 'else': [{'sound': 'secret.wav'}, {'give': 'gem'}]}]}]}]}]""");
        write(
                "a.game.json",
                """
                'scene': 'main.scene.json', 'music': [{'file': 'secret.wav'}, {'file': 'tune.wav'}],
                'items': [{'id': 'key', 'image': 'key.png', 'uses': [{'item': 'gem', 'do': [{'say': 'secret'}]}],
                           'do': [{'move': 'prize', 'to': [4, 4]}, {'play': 'fly'}, {'goTo': 'sky.scene.json'}]},
                          {'id': 'gem', 'name': 'secret', 'image': 'secret.png', 'do': [{'say': 'secret'}]}]""");
        Path out = Files.createDirectory(root.resolve("out"));
        Path source = root.resolve("a.game.json");
        Path exported = out.resolve(
                new AssetCollector(assets(), out, false).write(FilePath.of(source), FileKind.GAME, Progress.NONE));

        assertThat(ExportLeaksTest.filesWith(out, "secret", SECRET)).isEmpty();
        assertThat(Staging.filesIn(out))
                .containsKeys("art/key.png", "sounds/voice.wav", "sounds/tune.wav", "sounds/boss.wav");
        assertThat(new Validator(assets()).check(FilePath.of(exported))).noneMatch(Problem::isError);
        assertThat(out.resolve("main.scene.json")).content().contains("\"seconds\": 2.3");
        assertThat(frames(exported)).isEqualTo(frames(source));
    }

    @Test
    void theMenusAndTheThemesPicturesAreShipped() throws IOException {
        for (String name : List.of("logo", "sky", "icon", "arrow", "hand")) {
            picture("art-" + name, SHOWN + name.hashCode() % 200);
        }
        write("main.scene.json", "'view': [64, 48]");
        write(
                "a.game.json",
                """
    'scene': 'main.scene.json', 'menu': {'logo': 'art-logo.png', 'background': 'art-sky.png', 'note': 'secret'},
    'theme': {'icon': 'art-icon.png', 'cursor': 'art-arrow.png', 'hoverCursor': 'art-hand.png', 'note': 'secret'}""");
        Path out = Files.createDirectory(root.resolve("out"));

        Path exported = out.resolve(new AssetCollector(assets(), out, false)
                .write(FilePath.of(root.resolve("a.game.json")), FileKind.GAME, Progress.NONE));

        assertThat(Staging.filesIn(out).keySet())
                .filteredOn(name -> name.startsWith("art/art-"))
                .hasSize(5);
        assertThat(new Validator(assets()).check(FilePath.of(exported))).isEmpty();
        assertThat(ExportLeaksTest.filesWith(out, "secret", SECRET)).isEmpty();
    }

    @Test
    void aSceneKeepsItsExportedNameWhenAnUpdateAddsANamesake() throws IOException {
        write("a.game.json", "'scene': 'wood/cave.scene.json', 'menu': {}");
        Files.createDirectories(root.resolve("wood"));
        Files.createDirectories(root.resolve("beach"));
        write("wood/cave.scene.json", "'name': 'Wood'");
        FilePath before = exportedFirstScene("before");

        write("beach/cave.scene.json", "'name': 'Beach'");
        write(
                "wood/cave.scene.json",
                "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'goTo': '../beach/cave.scene.json'}]}]");

        assertThat(exportedFirstScene("after")).isEqualTo(before);
    }

    private FilePath exportedFirstScene(String folder) throws IOException {
        Path out = Files.createDirectories(root.resolve(folder));
        String entry = new AssetCollector(assets(), out, false)
                .write(FilePath.of(root.resolve("a.game.json")), FileKind.GAME, Progress.NONE);
        return Game.open(FilePath.of(out.resolve(entry)), assets()).spec().scene();
    }

    private static List<Integer> frames(Path start) {
        Game game = Game.open(FilePath.of(start), assets());
        List<Integer> hashes = new ArrayList<>();
        for (Step.Move move : List.of(
                new Step.Click(new Point(50, 36), null, null), new Step.PickReply("Hi"), new Step.LookAt("key"))) {
            assertThat(game.perform(move)).isTrue();
            while (!game.settled()) {
                game.tick();
                DrawList list = new DrawList();
                game.compose(new Viewpoint(), list);
                hashes.add(Arrays.hashCode(RasterPainter.bitmap(list).pixels()));
            }
        }
        assertThat(game.ended()).isNotNull();
        return hashes;
    }

    private static Assets assets() {
        return new Assets(FileSource.DISK, new ImageFiles());
    }

    private void write(String name, String keys) throws IOException {
        Files.writeString(root.resolve(name), ("{'version': 1, " + keys + "}").replace('\'', '"'));
    }

    private void picture(String name, int color) throws IOException {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 8, 8, IntStream.generate(() -> color).limit(64).toArray(), 0, 8);
        ImageIO.write(image, "png", root.resolve(name + ".png").toFile());
    }

    /** Two seconds, at 8,000 samples each. */
    private void sound(String name) throws IOException {
        ByteBuffer file = ByteBuffer.allocate(44 + 16_000).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF....WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putChar((char) 1)
                .putChar((char) 1);
        file.putInt(8000)
                .putInt(8000)
                .putChar((char) 1)
                .putChar((char) 8)
                .put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(16_000);
        Files.write(root.resolve(name + ".wav"), file.array());
    }
}
