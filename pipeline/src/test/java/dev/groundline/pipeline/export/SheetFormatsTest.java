package dev.groundline.pipeline.export;

import static dev.groundline.pipeline.Pictures.BLUE;
import static dev.groundline.pipeline.Pictures.GREEN;
import static dev.groundline.pipeline.Pictures.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Sprite;
import dev.groundline.art.Sprites;
import dev.groundline.disk.FileStamps;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.pipeline.Photos;
import dev.groundline.pipeline.Pictures;
import dev.groundline.pipeline.Scenes;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Picture;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packed sheets, runs of files, GIFs and cells, from the artist's files to an export. A frame is told by its letters. */
class SheetFormatsTest {
    private static final String LETTERS = ".rgbx";
    private static final List<Integer> COLOURS = List.of(0, RED, GREEN, BLUE, 0xff13579b);

    @TempDir
    Path folder;

    private final Sprites sprites = new Sprites(FileSource.DISK, new ImageFiles());

    @BeforeEach
    void pack() throws IOException {
        paint("page.png", "rgbx/bbrx/grrx");
        paint("more.png", "g");
        write(
                "old.atlas",
                """

                page.png
                size: 4,3
                format: RGBA8888
                hero/walk
                  rotate: true
                  xy: 0, 0
                  size: 2, 3
                  orig: 3, 4
                  offset: 1, 0
                  index: 10
                barrel
                  rotate: false
                  xy: 3, 0
                  size: 1, 1
                  orig: 1, 1
                  offset: 0, 0
                  index: -1

                more.png
                size: 1,1
                hero/walk
                  xy: 0, 0
                  size: 1, 1
                  index: 2
                """);
        write("new.atlas", "page.png\r\nsize:4,3\r\nlamp\r\nbounds:0,0,2,3\r\noffsets:0,1,2,4\r\nrotate:90\r\n");
        write(
                "packed.json",
                """
                {'frames': {'hero/walk_10.png': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'rotated': true,
                              'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 3}, 'sourceSize': {'w': 3, 'h': 4}},
                            'barrel.png': {'frame': {'x': 3, 'y': 0, 'w': 1, 'h': 1}},
                            'lost.png': {'frame': {'x': 9, 'y': 0, 'w': 1, 'h': 1}},
                            'hero/walk_9.png': {'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}}},
                 'meta': {'image': 'page.png'}}""");
        write(
                "blink.json",
                """
                {'frames': [{'filename': 'eye 0.aseprite', 'frame': {'w': 1, 'h': 1}, 'duration': 50},
                            {'filename': 'eye 2.aseprite', 'frame': {'x': 1, 'w': 1, 'h': 1}, 'duration': 50},
                            {'filename': 'eye 3.aseprite', 'frame': {'x': 2, 'w': 1, 'h': 1}, 'duration': 50}],
                 'meta': {'image': 'page.png', 'frameTags': [{'name': 'a', 'from': 0, 'to': 2}, {'name': 'a', 'from': 3, 'to': 3},
                          {'name': 'long', 'from': 0, 'to': 9}]}}""");
        paint("step_1.png", "r");
        paint("step_2.png", "gg");
        paint("step_10.png", "b");
        paint("step_up_1.png", "x");
        Files.write(folder.resolve("dot.gif"), Photos.gif(List.of(bitmap("r."), bitmap(".g")), "none", false));
        for (String name : List.of("moving.png", "moving.webp")) {
            Files.write(folder.resolve(name), Photos.fixture(name));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            'image': 'old.atlas', 'tag': 'hero/walk'                       | g .../.br/.bg/.rb
            'image': 'old.atlas', 'tag': 'hero/walk_2'                     | g
            'image': 'new.atlas'                                           | br/bg/rb/..
            'image': 'packed.json', 'tag': 'hero/walk'                     | g .br/.gb/.rb/...
            'image': 'page.png', 'frames': 'packed.json', 'tag': 'hero/walk_9.png' | g
            'image': 'packed.json', 'tag': 'hero/walk', 'cells': [0, 0]    | g g
            'image': 'step_*.png'                                          | r gg b
            'image': 'dot.gif'                                             | r. rg
            'image': 'moving.png'                                          | r.g... r..g.. r...g.
            'image': 'moving.webp'                                         | r.g... r..g.. r...g.
            'image': 'page.png', 'frames': [1, 1], 'cells': [4, 0, 1, 0]   | b r g r
            'image': 'blink.json', 'tag': 'a'                              | r g
            'image': 'blink.json', 'tag': 'a #2'                           | b
            'image': 'blink.json', 'tag': 'a', 'cells': [1, 0, 1]          | g r g
            """)
    void aPictureHasTheseFramesAndItsExportIsAPlainSheetOfThem(String keys, String frames) throws IOException {
        Path scene = scene(keys);
        assertThat(Scenes.problems(scene)).isEmpty();
        assertThat(spelled(spriteIn(scene))).isEqualTo(frames);

        Path out = Files.createDirectory(folder.resolve("out"));
        AssetCollector collector = new AssetCollector(new Assets(FileSource.DISK, new ImageFiles()), out, false);
        Path exported = out.resolve(collector.write(FilePath.of(scene), FileKind.SCENE, Progress.NONE));
        assertThat(spelled(spriteIn(exported))).isEqualTo(frames);
        assertThat(spriteIn(exported).cycleTicks()).isEqualTo(spriteIn(scene).cycleTicks());
        try (Stream<Path> art = Files.list(out.resolve("art"))) {
            for (Path file :
                    art.filter(each -> !each.toString().endsWith(".json")).toList()) {
                assertThat(file).hasExtension("png");
                assertThat(Pictures.open(file).pixels()).doesNotContain(COLOURS.get(4));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            'image': 'packed.json'                              | unknown-tag   | "barrel", "hero/walk", "lost"
            'image': 'old.atlas', 'tag': 'run'                  | unknown-tag   | no sprite "run"
            'image': 'packed.json', 'tag': 'lost'               | outside-sheet | "lost.png"
            'image': 'blink.json', 'tag': 'long'                | bad-picture   | from frame 0 to 9
            'image': 'dot.gif', 'cells': [2]                    | outside-sheet | no cell 2 among 2 frames
            'image': 'run_*.png'                                | missing-file  | "run_*.png"
            'image': 'gone.atlas'                               | missing-file  | needs "gone.png"
            'image': 'bad.atlas'                                | bad-picture   | "lamp" on line 2
            """)
    void aFaultIsReportedOnce(String keys, String code, String words) throws IOException {
        write("gone.atlas", "gone.png\nlamp\nbounds:0,0,1,1");
        write("bad.atlas", "page.png\nlamp\nbounds:0,0,x");
        List<Problem> problems = Scenes.problems(scene(keys));
        assertThat(problems).extracting(Problem::code).containsExactly(code);
        assertThat(problems.get(0).message()).contains(words);
    }

    @Test
    void aPackedSpriteStandsOnItsOwnBottomEdge() {
        assertThat(sprites.get(picture("old.atlas").withTag("barrel")).bounds()).isEqualTo(new Bounds(0, 0, 1, 1));
    }

    @Test
    void aRunAndAnAtlasFollowTheirFiles() throws IOException {
        Picture run = picture("step_*.png");
        Picture packed = picture("old.atlas").withTag("hero/walk_2");
        assertThat(spelled(sprites.get(run)) + ", " + spelled(sprites.get(packed)))
                .isEqualTo("r gg b, g");
        FileStamps stamps = new FileStamps();
        sprites.filesRead().forEach(stamps::note);

        paint("step_3.png", "rr");
        paint("more.png", "bbbbrg");
        stamps.changed().forEach(sprites::forget);
        assertThat(spelled(sprites.get(run)) + ", " + spelled(sprites.get(packed)))
                .isEqualTo("r gg rr b, b");

        paint("step_1.png", "bgr");
        stamps.changed().forEach(sprites::forget);
        assertThat(spelled(sprites.get(run))).isEqualTo("bgr gg rr b");
    }

    @ParameterizedTest
    @CsvSource({"doNotDispose, r.. rg. rgb", "restoreToBackgroundColor, r.. .g. ..b", "restoreToPrevious, r.. .g. ..b"})
    void aGifFrameIsDrawnOverWhatTheLastHasLeft(String disposal, String frames) throws IOException {
        Files.write(
                folder.resolve("a.gif"),
                Photos.gif(List.of(bitmap("r.."), bitmap(".g."), bitmap("..b")), disposal, false));
        assertThat(spelled(sprites.get(picture("a.gif")))).isEqualTo(frames);
        assertThat(sprites.get(picture("a.gif")).cycleTicks()).isEqualTo(9);
    }

    @Test
    void anInterlacedGifThatFillsItsCodeTableIsExact() throws IOException {
        Random random = new Random(1);
        Bitmap noise = Pictures.draw(300, 203, (x, y) -> COLOURS.get(random.nextInt(COLOURS.size())));
        Path file = Files.write(folder.resolve("a.gif"), Photos.gif(List.of(noise), "none", true));
        assertThat(Pictures.difference(Pictures.open(file), noise)).isZero();
    }

    private Sprite spriteIn(Path file) {
        Game game = Scenes.open(file);
        Picture picture = game.world().scene().props().get(0).picture();
        return sprites.get(picture.from(game.world().file()));
    }

    private Picture picture(String name) {
        return Picture.DEFAULT.withImage(new FilePath(name).from(FilePath.of(folder.resolve("any"))));
    }

    private Path scene(String keys) throws IOException {
        return write("a.scene.json", "{'version': 1, 'view': [8, 8], 'props': [{'id': 'a', " + keys + "}]}");
    }

    private Path write(String name, String text) throws IOException {
        return Scenes.write(folder.resolve(name), text);
    }

    private void paint(String name, String rows) throws IOException {
        Pictures.save(folder.resolve(name), bitmap(rows));
    }

    private static Bitmap bitmap(String text) {
        String[] rows = text.split("/", -1);
        return Pictures.draw(rows[0].length(), rows.length, (x, y) -> COLOURS.get(LETTERS.indexOf(rows[y].charAt(x))));
    }

    private static String spelled(Sprite sprite) {
        return sprite.frames().stream()
                .map(frame -> Arrays.stream(Cropping.canvas(frame).pixels())
                        .mapToObj(pixel -> String.valueOf(LETTERS.charAt(COLOURS.indexOf(pixel))))
                        .collect(Collectors.joining())
                        .replaceAll("(.{" + frame.width() + "})(?=.)", "$1/"))
                .collect(Collectors.joining(" "));
    }
}
