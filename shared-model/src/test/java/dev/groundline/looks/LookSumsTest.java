package dev.groundline.looks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each look gives what the manual's sums do. */
class LookSumsTest {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 200;
    private static final Bitmap ART = patches(80, 60, 9);
    private static final Bitmap NOISE = patches(1100, 400, 1);
    private static final ExactPicture GROUND =
            ExactPicture.of(new Bitmap(1, 1, new int[] {0xff305070})).placed(WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT);

    private final Studio studio = new Studio()
            .picture("art.png", ART)
            .picture("noise.png", NOISE)
            .file("a.character.json", character("art.png", 1))
            .file("big.character.json", character("noise.png", 0.5))
            .file("a.prop.json", "{'version': 1, 'image': 'art.png', 'blur': 4, 'tint': '#ff8000'}");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'props': [{'id': 'it', 'image': 'art.png', 'at': [100, 60], %s}]",
                "'planes': [{'id': 'it', 'image': 'art.png', 'at': [100, 60], %s}]",
                "'planes': [{'id': 'it', 'type': 'group', %s}], 'props': [{'id': 'r', 'plane': 'it', 'image': 'art.png', 'at': [100, 60]}]",
                "'actors': [{'id': 'it', 'character': 'a.character.json', 'at': [140, 120], %s}]",
                "'tileset': {'size': [100, 60], 'kinds': {'a': {'image': 'art.png'}}}, 'levels': [{'id': 'it', 'tiles': ['', ' a'], %s}]",
                "'tileset': {'size': [100, 40], 'kinds': {'a': {'image': 'art.png'}}}, 'levels': [{'id': 'it', 'tiles': ['', '', ' a'], %s}]"
            })
    void everyKindOfThingTakesTheKeysInTheirOrder(String thing) {
        String look = "'grade': {'brightness': 1.4, 'contrast': 1.3, 'saturation': 0.6, 'hue': 50}, 'blur': 2, "
                + "'tint': '#ff8040', 'opacity': 0.8";

        assertShows(
                thing.formatted(look),
                art(100, 60).graded(1.4, 1.3, 0.6, 50).blurred(2).times(1, 128 / 255.0, 64 / 255.0, 0.8),
                2.5);
    }

    @ParameterizedTest
    @CsvSource({"0.5,1,1,0", "2,0.5,1,0", "1,3,1,0", "1,1,0,0", "1,1,10,-120", "1,1,1,180", "1.2,0.9,2,33"})
    void gradesAreTheFilterFunctionsOfCss(double brightness, double contrast, double saturation, double hue) {
        assertShows(
                "'props': [{'id': 'it', 'image': 'art.png', 'grade': {'brightness': %s, 'contrast': %s, 'saturation': %s, 'hue': %s}}]"
                        .formatted(brightness, contrast, saturation, hue),
                art(0, 0).graded(brightness, contrast, saturation, hue),
                saturation > 2 || contrast > 2 ? 6 : 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 4.19, 4.2, 7.9, 8, 17, 40})
    void aBlurIsAGaussianOfAnyWidth(double deviation) {
        assertShows(
                "'props': [{'id': 'it', 'image': 'art.png', 'at': [103, 61], 'blur': %s}]".formatted(deviation),
                art(103, 61).blurred(deviation),
                3);
    }

    @Test
    void aPlaneAndItsRidersAreBlurredAsOnePictureAcrossTiles() {
        assertShows(
                """
                'planes': [{'id': 'p', 'image': 'art.png', 'at': [20, 70], 'blur': 5}], 'props': [
                  {'id': 'a', 'plane': 'p', 'image': 'art.png', 'flip': 'x'},
                  {'id': 'b', 'plane': 'p', 'image': 'art.png', 'at': [190, 10]}]""",
                art(210, 80)
                        .over(ExactPicture.of(ART).placed(WIDTH, HEIGHT, 100, 70, -1, 1))
                        .over(art(20, 70))
                        .blurred(5),
                3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'image': 'noise.png'}], 'props': [{RIDER, 'sway': {'amount': 20}}, {LATER}]",
                "'image': 'noise.png'}], 'props': [{RIDER, 'seeThrough': 0.5}, {LATER}]",
                "'image': 'noise.png'}], 'props': [{RIDER, 'unlit': true}, {LATER}]",
                "'image': '300x200-406080.png'}], 'props': [{LATER}, {RIDER, 'blend': 'difference'}]",
                "'type': 'group'}], 'props': [{RIDER, 'blend': 'multiply'}]",
                "'type': 'weather', 'kind': 'snow', 'density': 12}]",
                "'type': 'weather', 'density': 30}], 'props': [{RIDER}]",
                "'type': 'hills', 'at': [0, 90], 'scatter': {'images': ['art.png'], 'count': 9, 'spread': 0.5}}]"
            })
    void whateverMovesOrMixesOnAPlaneIsBlurredWithIt(String plane) {
        String keys = "'planes': [{'id': 'p', 'blur': %s, "
                + plane.replace("RIDER", "'id': 'a', 'plane': 'p', 'image': 'art.png', 'at': [90, 70]")
                        .replace("LATER", "'id': 'b', 'plane': 'p', 'image': 'art.png', 'at': [130, 50]");
        World sharp = world(keys.formatted(0));
        World blurred = world(keys.formatted(2));
        for (int frame = 0; frame < 4; frame++) {
            sharp.seek(17L * frame);
            blurred.seek(17L * frame);
            DrawList shown = Studio.frame(
                    blurred, new Viewpoint().window(10, 10, 280, 180).trim(true));
            if (frame % 3 == 0) {
                ExactPicture expected =
                        ExactPicture.painted(Studio.frame(sharp)).blurred(2).placed(280, 180, -10, -10, 1, 1);
                assertThat(ExactPicture.painted(shown).differenceFrom(expected)).isLessThanOrEqualTo(3);
            }
        }
    }

    @Test
    void aRiderThatTakesNoLightStaysBrightOnABlurredPlane() {
        assertShows(
                """
'moods': [{'id': 'dark', 'ambient': '#000000'}], 'planes': [{'id': 'p', 'image': 'noise.png', 'blur': 2}],
'props': [{'id': 'a', 'plane': 'p', 'image': 'art.png', 'at': [90, 70], 'unlit': true},
          {'id': 'b', 'plane': 'p', 'image': 'art.png', 'at': [210, 70]}]""",
                art(90, 70).blurred(2).over(GROUND.times(0, 0, 0, 1)),
                3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'unlit': true",
                "'unlit': true, 'opacity': 0.6",
                "'blend': 'add', 'opacity': 0.5",
                "'blend': 'screen'"
            })
    void inALitSceneTooAPlaneAndItsRidersAreBlurredAsOnePicture(String look) {
        String keys =
                """
    'moods': [{'id': 'dusk', 'ambient': '#506070', 'haze': {'color': '#402010', 'amount': 0.2}}],
    'planes': [{'id': 'p', 'image': 'noise.png', 'parallax': 0.5, 'blur': %s}],
    'props': [{'id': 'a', 'plane': 'p', 'image': 'art.png', 'at': [90, 70], %s},
              {'id': 'b', 'plane': 'p', 'image': '60x60-80ff80.png', 'at': [90, 50]},
              {'id': 'c', 'plane': 'p', 'image': '20x20-802000.png', 'at': [140, 50], 'unlit': true}]""";
        ExactPicture expected = ExactPicture.painted(Studio.frame(world(keys.formatted(0, look))))
                .blurred(3)
                .placed(260, 160, -20, -20, 1, 1);

        DrawList shown = Studio.frame(world(keys.formatted(3, look)), new Viewpoint().window(20, 20, 260, 160));

        assertThat(ExactPicture.painted(shown).differenceFrom(expected)).isLessThanOrEqualTo(3);
    }

    @Test
    void aPlanesGradeFollowsItsRidersOwnLook() {
        assertShows(
                """
                'planes': [{'id': 'p', 'type': 'group', 'grade': {'saturation': 0}, 'tint': '#00ffff'}],
                'props': [{'id': 'a', 'plane': 'p', 'use': 'a.prop.json', 'at': [90, 70]}]""",
                art(90, 70)
                        .blurred(4)
                        .times(1, 128 / 255.0, 0, 1)
                        .graded(1, 1, 0, 0)
                        .times(0, 1, 1, 1),
                3);
    }

    @Test
    void aPropCanUndoItsTemplatesLook() {
        assertShows("'props': [{'id': 'a', 'use': 'a.prop.json', 'blur': 0, 'tint': '#ffffff'}]", art(0, 0), 1);
    }

    @Test
    void aBlurIsInScenePixelsWhateverTheScale() {
        assertShows(
                "'props': [{'id': 'a', 'image': 'art.png', 'at': [60, 40], 'pivot': [0, 0], 'scale': 2, 'blur': 3}]",
                ExactPicture.of(ART).placed(WIDTH, HEIGHT, 60, 40, 2, 2).blurred(3),
                3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'planes': [{'id': 'p', 'image': '300x200-c08040.png', 'blur': 9}]",
                "'planes': [{'id': 'p', 'image': '70x33-c08040.png', 'blur': 9, 'repeat': 'xy', 'at': [3, 5]}]",
                "'planes': [{'id': 'p', 'image': '7x9-c08040.png', 'scale': 0.6, 'smooth': true, 'repeat': 'xy'}]",
                "'planes': [{'id': 'p', 'type': 'gradient', 'colors': ['#c08040', '#c08040'], 'blur': 9}]",
                "'planes': [{'id': 'p', 'type': 'hills', 'at': [0, -90], 'color': '#604020', 'blur': 9, 'grade': {'brightness': 2}}]",
                "'tileset': {'size': [150, 200], 'kinds': {'a': {'color': '#c08040'}}}, 'levels': [{'id': 'l', 'tiles': ['aa'], 'blur': 9}]"
            })
    void whatFillsTheViewHasNoSeamAndNoFadedBorder(String keys) {
        assertShows(
                keys,
                ExactPicture.of(new Bitmap(1, 1, new int[] {0xffc08040})).placed(WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT),
                0.01);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'smooth': true, 'props': [{'id': 'a', 'image': 'noise.png', 'at': [-400, -300], 'scale': 0.15}] | 67.5 | 40 | 0.15 | 0.15",
                "'props': [{'id': 'a', 'image': 'noise.png', 'pivot': [0, 0], 'scale': [0.21, 0.4], 'flip': 'x', 'smooth': true}] | 231 | 0 | -0.21 | 0.4",
                "'planes': [{'id': 'a', 'image': 'noise.png', 'at': [9, 7], 'scale': 0.15, 'flip': 'x', 'smooth': true}] | 174 | 7 | -0.15 | 0.15",
                "'planes': [{'id': 'a', 'image': 'noise.png', 'at': [-400, 0], 'scale': 0.95, 'smooth': true}] | -400 | 0 | 0.95 | 0.95",
                "'planes': [{'id': 'p', 'type': 'group', 'smooth': true}], 'props': [{'id': 'a', 'plane': 'p', 'image': 'noise.png', 'pivot': [0, 0], 'scale': 0.15}] | 0 | 0 | 0.15 | 0.15",
                "'smooth': true, 'actors': [{'id': 'a', 'character': 'big.character.json', 'at': [150, 100], 'scale': 0.3}] | 67.5 | 40 | 0.15 | 0.15"
            })
    void aSmoothPictureThatIsShrunkIsAveragedOverAllThatItCovers(
            String keys, double left, double top, double across, double down) {
        assertShows(keys, ExactPicture.of(NOISE).placed(WIDTH, HEIGHT, left, top, across, down), 2);
    }

    @Test
    void aPictureThatIsNotSmoothKeepsItsPixelsInASmoothScene() {
        assertShows(
                "'smooth': true, 'planes': [{'id': 'a', 'image': 'art.png', 'at': [9, 7], 'scale': 3, 'smooth': false}]",
                ExactPicture.of(ART).placed(WIDTH, HEIGHT, 9, 7, 3, 3),
                1);
    }

    @Test
    void aTurnedOrWalkingPictureIsCleanToo() {
        int[] stripes = new int[400 * 400];
        Arrays.setAll(stripes, i -> i % 2 == 0 ? 0xffffffff : 0xff000000);
        studio.picture("stripes.png", new Bitmap(400, 400, stripes))
                .file("s.character.json", character("stripes.png", 0.2));
        World world = world(
                """
                'smooth': true, 'ramp': {'far': {'y': 0, 'scale': 0.5}, 'near': {'y': 200, 'scale': 1}},
                'props': [{'id': 'a', 'image': 'stripes.png', 'at': [-140, -100], 'pivot': [200, 200], 'scale': 0.15, 'rotation': 20}],
                'actors': [{'id': 'b', 'character': 's.character.json', 'at': [220, 100]}]""");
        world.player().steer(0, 1);
        Studio.run(world, 5);

        ExactPicture shown = ExactPicture.painted(Studio.frame(world));

        for (int offset = -15; offset < 15; offset++) {
            assertThat(shown.at(60 + offset, 100, 0)).isBetween(0.4, 0.6);
            assertThat(shown.at(220 + offset, 80, 0)).isBetween(0.4, 0.6);
        }
    }

    @Test
    void anyWindowShowsTheSamePixels() {
        World world = world(
                """
                'planes': [{'id': 'h', 'type': 'hills', 'at': [0, 90], 'blur': 6},
                  {'id': 'w', 'type': 'weather', 'density': 9, 'blur': 2}, {'id': 'g', 'type': 'group', 'blur': 3}],
                'props': [{'id': 'a', 'image': 'art.png', 'at': [20, 30], 'blur': 8, 'sway': {'amount': 30}},
                  {'id': 'b', 'image': 'art.png', 'at': [170, 60], 'plane': 'g', 'sway': {'amount': 30}}]""");
        world.seek(50);
        ExactPicture whole = ExactPicture.painted(Studio.frame(world));

        for (int left = 0; left < WIDTH; left += 10) {
            DrawList strip = Studio.frame(world, new Viewpoint().window(left, 0, 10, HEIGHT));
            assertThat(ExactPicture.painted(strip).differenceFrom(whole.placed(10, HEIGHT, -left, 0, 1, 1)))
                    .as("at %d", left)
                    .isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'blur': 0.5", "'blur': 30", "'grade': {'hue': 90}", "'grade': {'hue': 90}, 'blur': 5"})
    void seenFromAfarALookIsBakedNoFinerThanItShows(String look) {
        studio.picture("wide.png", patches(1200, 240, 40));
        World world = world("'planes': [{'id': 'p', 'image': 'wide.png', 'at': [-400, 0], " + look + "}]");

        DrawList coarse = Studio.frame(world, new Viewpoint().coarseness(4));

        assertThat(Studio.quadsOf(coarse, "p")).isNotEmpty().allMatch(quad -> quad.a == 4 && quad.d == 4);
        ExactPicture fine = ExactPicture.painted(Studio.frame(world)).placed(75, 50, 0, 0, 0.25, 0.25);
        assertThat(ExactPicture.painted(coarse).placed(75, 50, 0, 0, 0.25, 0.25).differenceFrom(fine))
                .isLessThan(24);
    }

    @Test
    void draggingAValueKeepsTheCacheWithinItsBudget() {
        BakeCache cache = new BakeCache();
        Bitmap tile = new Bitmap(1024, 1024, new int[1 << 20]);
        for (int frame = 0; frame < 100; frame++) {
            cache.beginFrame(1);
            cache.keep(frame, tile);
            assertThat(cache.find(0)).as("what every frame shows").isSameAs(tile);
        }

        assertThat(cache.pixels()).isBetween(BakeCache.BUDGET / 2, BakeCache.BUDGET);
        assertThat(cache.find(1)).isNull();
    }

    private void assertShows(String keys, ExactPicture expected, double within) {
        assertThat(ExactPicture.painted(Studio.frame(world(keys))).differenceFrom(expected.over(GROUND)))
                .isLessThanOrEqualTo(within);
    }

    private World world(String keys) {
        return studio.world("'view': [300, 200], 'background': '#305070', " + keys);
    }

    private static ExactPicture art(int x, int y) {
        return ExactPicture.of(ART).placed(WIDTH, HEIGHT, x, y, 1, 1);
    }

    private static String character(String image, double scale) {
        return "{'version': 1, 'scale': %s, 'variants': [{'id': 'v', 'states': {'idle': {'image': '%s'}}}]}"
                .formatted(scale, image);
    }

    /** Squares of random colours, a few of them translucent. */
    private static Bitmap patches(int width, int height, int side) {
        int[] colours = new Random(7).ints((long) width * height).toArray();
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, i -> {
            int colour = colours[i / width / side * width + i % width / side];
            return Bitmap.premultiply(colour | (colour % 4 == 0 ? 0x40000000 : 0xff000000));
        });
        return new Bitmap(width, height, pixels);
    }
}
