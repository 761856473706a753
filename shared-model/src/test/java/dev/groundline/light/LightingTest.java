package dev.groundline.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.navigation.Spot;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Light;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Shadow;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LightingTest {
    private static final String FLOOR = "'view': [320, 240], 'planes': [{'id': 'floor', 'image': '320x240.png'}], ";
    private static final String DARK = FLOOR + "'moods': [{'id': 'dark', 'ambient': '#000000'}], ";
    private static final String BUSY = FLOOR
            + """
            'moods': [{'id': 'dusk', 'ambient': '#806050', 'sun': {'shadow': [0.8, 0.4]}}],
            'lights': [{'id': 'lamp', 'at': [150, 150], 'height': 30, 'radius': 90}],
            'mirrors': [{'id': 'pond', 'points': [[20, 120], [300, 140], [200, 230]], 'ripple': 3}],
            'props': [{'id': 'post', 'image': '20x50.png', 'at': [100, 80]},
                      {'id': 'fence', 'image': '60x40.png', 'at': [170, 90], 'baseline': [[0, 20], [30, 40], [60, 30]]}]""";

    private final Studio studio = new Studio();

    @Test
    void aMoodFadesInOnlyOnceTimeHasPassed() {
        World world = studio.world(FLOOR
                + "'moods': [{'id': 'dim', 'when': ['dim'], 'ambient': '#c8c8c8', 'fade': 2},"
                + " {'id': 'night', 'when': ['night'], 'ambient': '#000000', 'fade': 1}]");
        assertThat(red(world, 9, 9)).isEqualTo(255);
        world.flags().set("dim");
        assertThat(red(world, 9, 9)).as("a pose").isEqualTo(200);

        world.tick();
        world.flags().set("night");
        assertThat(red(world, 9, 9)).isEqualTo(200);
        Studio.run(world, 30);
        assertThat(red(world, 9, 9)).as("the last that holds, half way").isEqualTo(100);

        world.flags().clear("night");
        Studio.run(world, 60);
        assertThat(red(world, 9, 9)).as("back from where it was").isEqualTo(150);
        Studio.run(world, 60);
        world.flags().clear("dim");
        Studio.run(world, 120);
        assertThat(red(world, 9, 9)).isEqualTo(255);
    }

    @Test
    void aSunOrHazeThatOneMoodLacksFadesInPlace() {
        Mood dusk = Mood.DEFAULT.withSun(new Mood.Sun(new Point(1, 2), 0.8)).withHaze(new Mood.Haze(Rgba.BLACK, 0.4));

        for (Mood quarter : List.of(Mood.blend(Mood.DEFAULT, dusk, 0.25), Mood.blend(dusk, Mood.DEFAULT, 0.75))) {
            assertThat(quarter.sun()).isEqualTo(new Mood.Sun(new Point(1, 2), 0.2));
            assertThat(quarter.haze()).isEqualTo(new Mood.Haze(Rgba.BLACK, 0.1));
        }
    }

    @Test
    void aViewpointCanShowAnotherMoodOrNone() {
        World world = studio.world(DARK + "'lights': [{'id': 'lamp', 'at': [100, 100]}]");

        assertThat(red(paint(world, new Viewpoint().unlit(true)), 310, 230)).isEqualTo(255);
        assertThat(red(paint(world, new Viewpoint().mood(Mood.DEFAULT.withAmbient(new Rgba(0xff404040)))), 310, 230))
                .isEqualTo(64);
        assertThat(red(paint(world, new Viewpoint().hidden(PlacedLight.qualify("lamp")::equals)), 100, 100))
                .isZero();
    }

    @Test
    void aLightFollowsItsActorOrPropAndGoesOutWithIt() {
        World world = studio.world(
                DARK
                        + """
                'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [60, 60], 'when': ['!gone']}],
                'props': [{'id': 'torch', 'image': '4x20.png', 'at': [248, 180]}],
                'lights': [{'id': 'a', 'on': 'hero', 'at': [30, 0], 'radius': 40}, {'id': 'b', 'on': 'torch', 'at': [0, 8], 'radius': 40}]""");
        assertThat(red(world, 90, 60)).isGreaterThan(245);
        assertThat(red(world, 250, 208)).isGreaterThan(245);

        world.player().placeAt(new Spot(100, 120, 0));
        assertThat(red(world, 90, 60)).isZero();
        assertThat(red(world, 130, 120)).isGreaterThan(245);

        world.carry(world.prop("torch"), world.player(), new Point(-50, -10));
        assertThat(red(world, 250, 208)).isZero();
        assertThat(red(world, 50, 128)).isGreaterThan(245);

        world.flags().set("gone");
        assertThat(red(world, 130, 120) + red(world, 50, 128)).isZero();
    }

    @Test
    void aLightAndItsShadowsStayOnTheirLevel() {
        String levels = DARK
                + """
                'tileset': {'size': [160, 240], 'kinds': {'.': {'color': '#ffffff'}}},
                'levels': [{'id': 'low'}, {'id': 'high', 'alwaysVisible': true, 'tiles': [' .']}],
                'props': [{'id': 'post', 'image': '60x30.png', 'at': [170, 80], 'level': 'low'}],
                'lights': [{'id': 'lamp', 'at': [160, 120], 'level': '%s'}]""";
        World low = studio.world(levels.formatted("low"));
        World high = studio.world(levels.formatted("high"));

        assertThat(List.of(red(low, 150, 120) > 245, red(low, 170, 120))).containsExactly(true, 0);
        assertThat(List.of(red(high, 150, 120), red(high, 170, 120) > 245)).containsExactly(0, true);
        assertThat(red(high, 220, 100)).isCloseTo(193, within(4));
    }

    @Test
    void flickerDimsByUpToItsAmountTheSameOnEveryRun() {
        String keys = DARK + "'lights': [{'id': 'fire', 'at': [100, 100], 'flicker': 0.5}]";
        List<List<Integer>> runs = new ArrayList<>();
        for (World world : List.of(studio.world(keys), studio.world(keys))) {
            runs.add(IntStream.range(0, 20)
                    .mapToObj(step -> {
                        world.seek(7L * step);
                        return red(paint(world, new Viewpoint().window(100, 100, 1, 1)), 0, 0);
                    })
                    .toList());
        }

        assertThat(runs.get(0))
                .isEqualTo(runs.get(1))
                .allMatch(red -> red >= 126)
                .anyMatch(red -> red < 185)
                .anyMatch(red -> red > 205);
    }

    @Test
    void eachThingCastsTheShadowThatItsKeysSay() {
        World world = studio.world(
                FLOOR
                        + """
                'moods': [{'id': 'noon', 'sun': {'shadow': [0, 1], 'strength': 0.5}}],
                'props': [{'id': 'cast', 'image': '40x60.png', 'at': [0, 40]},
                          {'id': 'twin', 'image': '40x60.png', 'at': [0, 45]},
                          {'id': 'none', 'image': '40x60.png', 'at': [50, 40], 'shadow': 'none'},
                          {'id': 'cut', 'image': '40x60.png', 'at': [100, 40], 'cut': [[0, 0], [40, 0], [40, 60], [0, 60]]},
                          {'id': 'glow', 'image': '40x60.png', 'at': [150, 40], 'blend': 'add'},
                          {'id': 'ghost', 'image': '40x60.png', 'at': [200, 40], 'opacity': 0.5},
                          {'id': 'spot', 'image': '40x60.png', 'at': [250, 40], 'shadow': 'contact'}]""");
        Bitmap picture = paint(world, new Viewpoint());

        assertThat(IntStream.range(0, 6).map(i -> red(picture, 20 + 50 * i, 130)))
                .containsExactly(128, 255, 255, 255, 191, 255);
        assertThat(red(picture, 270, 100)).isLessThan(160);
        world.update(world.scene().withMoods(List.of()));
        assertThat(red(world, 270, 100)).as("in any light").isLessThan(160);
    }

    @Test
    void aTallTileCastsAShadowOnTheFlatOnes() {
        World world = studio.world(
                """
                'view': [120, 120], 'moods': [{'id': 'noon', 'sun': {'shadow': [0, 0.4], 'strength': 0.5}}],
                'tileset': {'size': [40, 40], 'kinds': {'.': {'color': '#ffffff'}, 'T': {'image': '40x80.png'}}},
                'levels': [{'id': 'yard', 'tiles': ['...', '.T.', '...']}]""");

        assertThat(List.of(red(world, 60, 60), red(world, 60, 96), red(world, 100, 96)))
                .containsExactly(255, 128, 255);
    }

    @Test
    void theFootOfAWallRepeatsWithItsPlane() {
        String keys =
                """
                'view': [320, 240], 'moods': [{'id': 'dark', 'ambient': '#000000'}],
                'planes': [{'id': 'room', 'image': '160x240.png', 'repeat': 'x', 'baseline': [[0, 60], [80, 160], [160, 60]]}],
                'lights': [{'id': 'lamp', 'at': [%d, 180], 'radius': 150}]""";

        assertThat(red(studio.world(keys.formatted(240)), 240, 110))
                .isCloseTo(170, within(4))
                .isEqualTo(red(studio.world(keys.formatted(80)), 80, 110));
    }

    @Test
    void anyLightIsSampledFinelyEnough() {
        Random random = new Random(3);
        for (int round = 0; round < 60; round++) {
            int art = 60 + random.nextInt(196);
            double radius = 2 * Math.pow(300, random.nextDouble());
            double intensity = 0.5 * Math.pow(round % 2 == 0 ? 4 : 60, random.nextDouble());
            double height = random.nextDouble() * radius / 3;
            double ahead = (random.nextDouble() - 0.5) * radius / 4;
            double foreshortening = round % 3 == 0 ? 0.1 + 0.9 * random.nextDouble() : 0.5;
            int rise = round % 4 == 0 ? random.nextInt(140) : 0;
            World world = studio.world(String.format(
                    Locale.ROOT,
                    """
'view': [1280, 720], 'moods': [{'id': 'dim', 'ambient': '#333333'}], 'foreshortening': %6$s,
'planes': [{'id': 'floor', 'image': '400x300-%1$02x0000.png', 'scale': %8$s}],
'props': [{'id': 'wall', 'image': '200x150-%1$02x0000.png', 'at': [200, 0], 'shadow': 'none',
           'baseline': [[0, 150], [200, %7$s]]}],
'lights': [{'id': 'lamp', 'at': [200, %2$s], 'radius': %3$s, 'intensity': %4$s, 'height': %5$s},
           {'id': 'wide', 'at': [200, 600], 'radius': 20000, 'intensity': 0.1}]""",
                    art,
                    150 + ahead,
                    radius,
                    intensity,
                    height,
                    foreshortening,
                    150 + rise,
                    1 + round % 5 / 2.0));
            Bitmap picture = paint(world, new Viewpoint().window(0, 0, 400, 300).trim(true));
            List<PlacedLight> lights = new Influence(world).lights();

            double worst = 0;
            for (int i = 0; i < 400 * 300; i += radius < 40 ? 1 : 7) {
                int x = i % 400;
                int y = i / 400;
                boolean stands = x >= 200 && y < 150;
                double line = stands ? 150 + rise * (x - 200) / 200.0 : y;
                double sum = 0.2;
                for (PlacedLight placed : lights) {
                    Light light = placed.source();
                    double depth = (line - light.at().y()) / foreshortening;
                    double up = line - y - light.height();
                    double room =
                            1 - ((x - 200) * (x - 200) + depth * depth + up * up) / light.radius() / light.radius();
                    double facing = stands ? 1 - 0.8 * Math.max(0, Math.min(1, depth / (light.radius() / 4))) : 1;
                    sum += room > 0 ? facing * light.intensity() * room * room : 0;
                }
                worst = Math.max(worst, Math.abs(red(picture, x, y) - Math.min(255, art * Math.min(2, sum))));
            }
            assertThat(worst)
                    .as("round %d: radius %.0f, intensity %.1f", round, radius, intensity)
                    .isLessThanOrEqualTo(8);
        }
    }

    @Test
    void aTinyLightIsSampledFinelyOnlyWhereItShines() {
        World world = studio.world(
                """
'view': [1280, 720], 'planes': [{'id': 'floor', 'image': '1280x720.png'}],
'lights': [{'id': 'candle', 'at': [600, 400], 'radius': 10}]""");

        assertThat(Studio.quadsOf(Studio.frame(world), "floor"))
                .filteredOn(quad -> quad.lightStep < 4)
                .singleElement()
                .matches(quad -> quad.width == 20 && quad.height == 10);
    }

    @Test
    void whatGlowsTakesNoLight() {
        World world = studio.world(
                DARK
                        + """
                'props': [{'id': 'a', 'image': '9x9-400000.png', 'blend': 'add'}, {'id': 'b', 'image': '9x9-400000.png', 'at': [10, 0], 'blend': 'screen'},
                          {'id': 'c', 'image': '9x9-400000.png', 'at': [20, 0], 'blend': 'lighten'}],
                'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [60, 60], 'unlit': true}]""");

        assertThat(List.of(red(world, 4, 4), red(world, 14, 4), red(world, 24, 4), red(world, 60, 50)))
                .containsExactly(64, 64, 0, 255);
    }

    @Test
    void ripplesMoveAReflectionNoFurtherThanTheySay() {
        World world = studio.world(
                FLOOR
                        + """
                'props': [{'id': 'post', 'image': '20x80-000000.png', 'at': [100, 20]}],
                'mirrors': [{'id': 'pond', 'points': [[0, 110], [320, 110], [320, 170], [0, 170]], 'opacity': 1, 'ripple': 4}]""");
        Bitmap first = paint(world, new Viewpoint());
        List<Integer> edges = IntStream.range(110, 170)
                .mapToObj(y -> IntStream.range(0, 320)
                        .filter(x -> red(first, x, y) < 128)
                        .findFirst()
                        .orElseThrow())
                .toList();

        assertThat(edges).allMatch(x -> Math.abs(x - 100) <= 4).contains(97, 103);
        assertThat(red(first, 110, 109) + red(first, 110, 170))
                .as("outside the mirror")
                .isEqualTo(2 * 255);
        world.seek(20);
        assertThat(paint(world, new Viewpoint()).pixels()).isNotEqualTo(first.pixels());
    }

    @Test
    void aPixelIsTheSameInAnyWindow() {
        World world = studio.world(BUSY);
        Bitmap whole = paint(world, new Viewpoint());
        Random random = new Random(1);

        for (int i = 0; i < 40; i++) {
            int left = random.nextInt(290);
            int top = random.nextInt(220);
            Bitmap part = paint(world, new Viewpoint().window(left, top, 30, 20));
            assertThat(IntStream.range(0, 600)
                            .map(at ->
                                    Math.abs(red(part, at % 30, at / 30) - red(whole, left + at % 30, top + at / 30)))
                            .max()
                            .orElseThrow())
                    .as("at %d, %d", left, top)
                    .isLessThanOrEqualTo(2);
        }
    }

    @Test
    void anEditShowsAtOnceAndOnlyWithinItsInfluence() {
        World world = studio.world(BUSY);
        Composer kept = new Composer(world);
        Random random = new Random(2);

        for (int step = 0; step < 24; step++) {
            Bitmap before = paint(kept, new Viewpoint());
            boolean ofLight = step % 3 == 0;
            List<Bounds> areas = new ArrayList<>(influence(world, ofLight));
            world.update(edited(world.scene(), ofLight, random));
            areas.addAll(influence(world, ofLight));
            Bitmap after = paint(kept, new Viewpoint());

            assertThat(changes(after, paint(world, new Viewpoint()), 1))
                    .as("kept and fresh")
                    .isEmpty();
            assertThat(changes(before, after, 3)).isNotEmpty().allMatch(pixel -> areas.stream()
                    .anyMatch(pixel::overlaps));
        }
    }

    private static Scene edited(Scene scene, boolean ofLight, Random random) {
        Point at = new Point(40 + random.nextInt(220), 30 + random.nextInt(140));
        Light light = scene.lights().get(0).withAt(at).withHeight(random.nextInt(60));
        Prop post = scene.props().get(0).withAt(at).withShadow(random.nextInt(4) == 0 ? Shadow.CONTACT : null);
        return ofLight
                ? scene.withLights(List.of(light))
                : scene.withProps(List.of(post, scene.props().get(1)));
    }

    private static List<Bounds> influence(World world, boolean ofLight) {
        Influence influence = new Influence(world);
        List<Bounds> areas =
                new ArrayList<>(ofLight ? influence.of(influence.lights().get(0)) : influence.of(world.prop("post")));
        areas.addAll(ofLight ? List.of() : List.of(world.prop("post").bounds()));
        return areas;
    }

    private static List<Bounds> changes(Bitmap one, Bitmap other, int tolerance) {
        return IntStream.range(0, one.pixels().length)
                .filter(i -> Math.abs(red(one, i % 320, i / 320) - red(other, i % 320, i / 320)) > tolerance)
                .mapToObj(i -> new Bounds(i % 320, Math.floorDiv(i, 320), i % 320 + 1, Math.floorDiv(i, 320) + 1))
                .toList();
    }

    private static Bitmap paint(World world, Viewpoint viewpoint) {
        return paint(new Composer(world), viewpoint);
    }

    private static Bitmap paint(Composer composer, Viewpoint viewpoint) {
        DrawList list = new DrawList();
        composer.compose(viewpoint, list);
        int[] pixels = new int[list.width() * list.height()];
        new BandPainter().paint(list, pixels, list.top(), list.bottom());
        return new Bitmap(list.width(), list.height(), pixels);
    }

    private static int red(World world, int x, int y) {
        return red(paint(world, new Viewpoint()), x, y);
    }

    private static int red(Bitmap picture, int x, int y) {
        return picture.pixels()[y * picture.width() + x] >> 16 & 255;
    }
}
