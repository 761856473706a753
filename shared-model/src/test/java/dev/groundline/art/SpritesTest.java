package dev.groundline.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpritesTest {
    private static final int RED = 0xffff0000;
    private static final Picture SHEET = Picture.of("/art/sheet.png");

    private final Map<String, Artwork> images = new HashMap<>();
    private final Map<String, byte[]> files = new HashMap<>();
    private final List<FilePath> opened = new ArrayList<>();
    private final Sprites sprites = new Sprites(file -> find(files, file), (file, layer) -> {
        opened.add(file);
        Artwork artwork = find(images, file);
        if (artwork.frames().isEmpty()) {
            throw new IOException("it is cut short.");
        }
        return artwork;
    });

    @BeforeEach
    void paintASheetWhosePixelsTellTheirPlace() {
        images.put(
                "/art/sheet.png",
                Artwork.of(new Bitmap(
                        12, 8, IntStream.range(0, 96).map(i -> 0xff000000 | i).toArray())));
    }

    @Test
    void aSolidPictureIsNotCopied() {
        assertThat(sprites.get(SHEET).frames().get(0).bitmap())
                .isSameAs(images.get("/art/sheet.png").frames().get(0).bitmap());
        assertThat(sprites.get(SHEET).cycleTicks()).isZero();
    }

    @Test
    void framesAreTrimmedToThePaintAndOneClearPixel() {
        int[] pixels = new int[100];
        pixels[5 * 10] = RED;
        pixels[6 * 10 + 2] = RED;
        images.put("/dot.png", Artwork.of(new Bitmap(10, 10, pixels)));

        Sprite whole = sprites.get(Picture.of("/dot.png"));
        assertThat(whole.painted()).isEqualTo(new Bounds(0, 4, 4, 8));
        assertThat(whole.bounds()).isEqualTo(new Bounds(0, 0, 10, 10));
        assertThat(sprites.get(Picture.of("/dot.png").withLayer("dot")).bounds())
                .isEqualTo(new Bounds(0, 5, 3, 7));
    }

    @Test
    void aGridIsCutRowByRowInsideTheRegion() {
        Sprite sprite = sprites.get(SHEET.withRegion(new Region(2, 1, 9, 6)).withFrames(new Frames.Grid(4, 3)));
        assertThat(sprite.frames())
                .extracting(frame -> frame.bitmap().pixels()[0] & 255)
                .containsExactly(14, 18, 50, 54);
    }

    @Test
    void picturesThatDifferInTimingShareBitmapsAndOneDecoding() {
        Picture grid = SHEET.withFrames(new Frames.Grid(4, 4));
        Sprite slow = sprites.get(grid.withFps(7.2));
        Sprite once = sprites.get(grid.withLoop(false));

        assertThat(slow.frames()).isEqualTo(once.frames());
        assertThat(opened).hasSize(1);
        assertThat(List.of(slow.frameAt(24), slow.frameAt(25), slow.frameAt(50)))
                .containsExactly(2, 3, 0);
        assertThat(List.of(once.frameAt(4), once.frameAt(5), once.frameAt(1e9))).containsExactly(0, 1, 5);
        assertThat(once.cycleTicks()).isEqualTo(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void animListsAreReadAsPeopleSaveThem(String charset) throws IOException {
        files.put("/a.anim", "\ufeff0,0,2,3\r\n\r\n 4, 1, 5.0, 2 \r\n".getBytes(charset));
        assertThat(sprites.get(listed("/a.anim")).frames())
                .extracting(Frame::width)
                .containsExactly(2, 5);
    }

    @Test
    void asepriteExportsGiveTrimDurationsTagsAndFeet() {
        String frame =
                """
                "f%d": {"frame": {"x": %d, "y": 0, "w": 2, "h": 2}, "spriteSourceSize": {"x": 3, "y": 4},
                        "sourceSize": {"w": 9, "h": 6}, "duration": %d},""";
        files.put(
                "/a.json",
                ("{\"frames\": {" + frame.formatted(0, 0, 50) + frame.formatted(1, 2, 100) + frame.formatted(2, 4, 50)
                                + """
                }, "meta": {"frameTags": [{"name": "bob", "from": 0, "to": 2, "direction": "pingpong_reverse"}],
                "slices": [{"keys": [{"bounds": {"x": 1, "y": 2}, "pivot": {"x": 3, "y": 4}}]}]}}""")
                        .getBytes(StandardCharsets.UTF_8));

        Sprite sprite = sprites.get(listed("/a.json").withTag("bob"));

        assertThat(sprite.frames())
                .extracting(each -> each.bitmap().pixels()[5] & 255)
                .containsExactly(4, 2, 0, 2);
        assertThat(sprite.frames().get(1).bitmap().pixels()[4])
                .as("the neighbour on the sheet")
                .isZero();
        assertThat(sprite.painted()).isEqualTo(new Bounds(2, 3, 6, 6));
        assertThat(sprite.pivot()).isEqualTo(new Point(4, 6));
        assertThat(IntStream.of(2, 3, 8, 9, 12, 17, 18).map(sprite::frameAt)).containsExactly(0, 1, 1, 2, 3, 3, 0);
    }

    @Test
    void asepritesInnerPaddingIsNoPartOfAFrame() {
        String export =
                """
                {"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4},
                  "spriteSourceSize": {"x": 0, "y": 0, "w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2}}]}""";
        files.put("/a.json", export.getBytes(StandardCharsets.UTF_8));
        Picture padded = listed("/a.json");
        Picture art = padded.withFrames(null).withRegion(new Region(1, 1, 2, 2));

        assertThat(Cropping.canvas(sprites.get(padded).frames().get(0)).pixels())
                .hasSize(4)
                .isEqualTo(Cropping.canvas(sprites.get(art).frames().get(0)).pixels());
    }

    @ParameterizedTest
    @CsvSource({
        "/art/fox.json, sheet.png",
        "/data/fox.json, ../art/sheet.png",
        "/art/fox.json, build/out/sheet.png",
        "/art/fox.json, C:\\\\Users\\\\sheet.png",
        "/art/sheet.json, before-both-were-renamed.png",
        "/art/sheet.json, ''"
    })
    void anExportNamedAsTheImageFindsItsSheet(String export, String named) {
        files.put("/art/sheet.png", new byte[0]);
        files.put("/art/fox.png", new byte[0]);
        files.put(export, exportOf(named));

        assertThat(sprites.get(Picture.of(export)).frames().get(0).bitmap().pixels())
                .containsOnly(0xff000005);
    }

    @Test
    void anExportFollowsItsSheetToAnotherNameAndKeepsItWhileItIsWritten() {
        FilePath export = new FilePath("/art/fox.json");
        Picture fox = Picture.DEFAULT.withImage(export);
        files.put(export.value(), exportOf("sheet.png"));
        Sprite first = sprites.get(fox);

        files.put(export.value(), new byte[] {'{'});
        sprites.forget(export);
        assertThat(sprites.get(fox).frames()).isEqualTo(first.frames());
        assertThat(sprites.get(fox).problem().message()).contains("not valid JSON");

        files.put(export.value(), exportOf("red.png"));
        sprites.forget(export);
        assertThat(sprites.get(fox).isPlaceholder()).isTrue();

        images.put("/art/red.png", Artwork.of(new Bitmap(6, 1, new int[] {0, 0, 0, 0, 0, RED})));
        assertThat(sprites.filesRead()).contains(export, new FilePath("/art/red.png"));
        sprites.forget(new FilePath("/art/red.png"));
        assertThat(sprites.get(fox).frames().get(0).bitmap().pixels()).containsOnly(RED);
    }

    @Test
    void aCutKeepsExactlyThePixelsWhoseCentresAreInside() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<Point> cut = Stream.generate(
                            () -> new Point(random.nextInt(32) / 2.0 - 2, random.nextInt(24) / 2.0 - 2))
                    .limit(5)
                    .toList();
            Sprite sprite = sprites.get(SHEET, cut);
            int[] pixels = Cropping.pixels(sprite.frames().get(0), new Region(0, 0, 12, 8))
                    .pixels();
            for (int i = 0; i < 96; i++) {
                int row = i / 12;
                assertThat(pixels[i]).isEqualTo(Polygons.contains(cut, i % 12 + 0.5, row + 0.5) ? 0xff000000 | i : 0);
            }
            assertThat(sprite.bounds()).isEqualTo(Bounds.of(cut));
        }
    }

    @Test
    void problemsNameTheirKey() {
        files.put("/far.anim", "0,0,2,2\n11,0,2,2".getBytes(StandardCharsets.UTF_8));
        files.put("/bad.anim", "0,0,2,2\nwalk".getBytes(StandardCharsets.UTF_8));
        assertProblem(Picture.DEFAULT, ArtProblem.Cause.NO_IMAGE, "image", "image");
        assertProblem(Picture.of("/gone.png"), ArtProblem.Cause.MISSING_FILE, "image", "gone.png");
        assertProblem(listed("/gone.anim"), ArtProblem.Cause.MISSING_FILE, "frames", "gone.anim");
        assertProblem(listed("/bad.anim"), ArtProblem.Cause.UNREADABLE, "frames", "line 2 is \"walk\"");
        assertProblem(listed("/far.anim"), ArtProblem.Cause.OUTSIDE_SHEET, "frames", "Frame 1 [11, 0, 2, 2]");
        assertProblem(SHEET.withFrames(new Frames.Grid(13, 1)), ArtProblem.Cause.OUTSIDE_SHEET, "frames", "12x8");
        assertProblem(SHEET.withRegion(new Region(9, 0, 4, 4)), ArtProblem.Cause.OUTSIDE_SHEET, "region", "12x8");
        assertProblem(SHEET.withTag("run"), ArtProblem.Cause.UNKNOWN_TAG, "tag", "\"run\"");
        assertThat(sprites.filesRead()).contains(new FilePath("/gone.png"), new FilePath("/gone.anim"));
    }

    @Test
    void aHalfWrittenFileKeepsItsLastGoodFramesUntilItIsWhole() {
        Sprite before = sprites.get(SHEET);
        images.put("/art/sheet.png", new Artwork(List.of(), Map.of(), null, List.of()));
        sprites.forget(SHEET.image());
        Sprite during = sprites.get(SHEET);
        assertThat(during.frames()).isEqualTo(before.frames());
        assertThat(during.problem().kind()).isEqualTo(ArtProblem.Cause.UNREADABLE);

        images.put("/art/sheet.png", Artwork.of(new Bitmap(1, 1, new int[] {RED})));
        sprites.forget(SHEET.image());
        assertThat(sprites.get(SHEET).width()).isEqualTo(1);
        assertThat(sprites.get(SHEET).problem()).isNull();
    }

    private void assertProblem(Picture picture, ArtProblem.Cause kind, String key, String words) {
        Sprite sprite = sprites.get(picture);
        assertThat(sprite.isPlaceholder()).isTrue();
        assertThat(sprite.problem())
                .extracting(ArtProblem::kind, ArtProblem::key)
                .containsExactly(kind, key);
        assertThat(sprite.problem().message()).contains(words);
    }

    private static byte[] exportOf(String sheet) {
        return ("{'frames': [{'frame': {'x': 5, 'w': 1, 'h': 1}}], 'meta': {'image': '" + sheet + "'}}")
                .replace('\'', '"')
                .getBytes(StandardCharsets.UTF_8);
    }

    private static Picture listed(String file) {
        return SHEET.withFrames(new Frames.Listed(new FilePath(file)));
    }

    private static <T> T find(Map<String, T> folder, FilePath file) throws NoSuchFileException {
        if (!folder.containsKey(file.value())) {
            throw new NoSuchFileException(file.value());
        }
        return folder.get(file.value());
    }
}
