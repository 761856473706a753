package dev.groundline.backdrop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Rgba;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanesTest {
    private static final long TEN_HOURS = Ticks.in(36_000);

    private final Studio studio = new Studio();

    private World with(String plane, String more) {
        return studio.world("'size': [5000, 900], 'planes': [{'id': 'p', " + plane + "}]" + more);
    }

    @Test
    void parallaxMovesEachAxisAtItsOwnRate() {
        World world = with("'image': '900x700.png', 'at': [10, 20], 'parallax': [0.5, 0.1]", "");
        world.camera().holdAt(200.4, 100);
        assertThat(Studio.drawn(world, "p")).isEqualTo(new Bounds(-90, 10, 810, 710));
    }

    @Test
    void theWholeSceneHasSkyLeftOfACameraThatHasMovedRight() {
        World world = with("'image': '5000x900.png', 'parallax': 0", "");
        world.camera().holdAt(3000, 0);
        DrawList frame = Studio.frame(world, new Viewpoint().whole(true).window(new Region(-3000, 0, 5000, 900)));
        assertThat(Studio.pixel(frame, -2990, 10)).isEqualTo(0xffffff);
    }

    @Test
    void aTinyPeriodCannotSwampTheFrame() {
        assertThat(Studio.frame(with("'image': '800x600.png', 'repeat': 'xy', 'period': 1", ""))
                        .size())
                .isLessThan(1100);
    }

    @ParameterizedTest
    @CsvSource({"400, 0, 0.5, 13", "800, 10, 0.4, 8", "1000, 0, 1.15, 5"})
    void theWholeSceneRepeatsAnyStripWithParallax(int width, int x, double parallax, int copies) {
        World world = with("'image': '" + width + "x100.png', 'at': [" + x + ", 300], 'parallax': " + parallax, "");
        assertThat(Studio.quadsOf(Studio.frame(world, new Viewpoint().whole(true)), "p"))
                .hasSize(copies);
    }

    @Test
    void frontPlanesCoverTheActionLayerAndBackOnesDoNot() {
        World world = studio.world(
                """
                'planes': [{'id': 'front', 'image': '10x10-0000ff.png', 'front': true}, {'id': 'back', 'image': '30x30-00ff00.png'}],
                'props': [{'id': 'prop', 'image': '20x20-ff0000.png'}]""");
        DrawList frame = Studio.frame(world);
        assertThat(IntStream.of(5, 15, 25, 35).map(x -> Studio.pixel(frame, x, 5)))
                .containsExactly(0xff, 0xff0000, 0xff00, 0);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 977, 2_160_001, 3_000_000_007L})
    void aRepeatingStripLeavesNoBareColumn(long ticks) {
        World world = with(
                "'image': '288x10.png', 'at': [-1000.5, 0], 'repeat': 'x', 'parallax': 0.37, 'drift': [-33.3, 0]", "");
        world.seek(ticks);
        for (double camera = -50; camera < 4200; camera += 97.3) {
            world.camera().holdAt(camera, 0);
            List<Quad> copies = Studio.quadsOf(Studio.frame(world), "p");
            assertThat(copies.get(0).x).isLessThanOrEqualTo(0);
            assertThat(copies.get(copies.size() - 1).right()).isGreaterThanOrEqualTo(800);
            for (int i = 1; i < copies.size(); i++) {
                assertThat(copies.get(i).x).isEqualTo(copies.get(i - 1).right());
            }
        }
    }

    @Test
    void driftChangesSpeedWithNoJump() {
        World world = with("'image': '10x10.png', 'drift': [60, 0]", "");
        Studio.run(world, 30);
        world.clock().scaleDrift(3);
        assertThat(Studio.drawn(world, "p").left()).isEqualTo(30);
        Studio.run(world, 10);
        world.clock().scaleDrift(0);
        Studio.run(world, 10);
        assertThat(Studio.drawn(world, "p").left()).isEqualTo(60);
    }

    @Test
    void ridersRepeatWithTheirGroupInFileOrder() {
        World world = with(
                "'type': 'group', 'repeat': 'x', 'period': 300, 'at': [5, 50], 'opacity': 0.5",
                """
                , 'props': [{'id': 'wide', 'image': '100x90.png', 'at': [250, 0], 'plane': 'p'}, {'id': 'top', 'image': '20x10.png', 'plane': 'p'}]""");
        DrawList frame = Studio.frame(world);
        assertThat(Studio.quadsOf(frame, "wide")).extracting(quad -> quad.x).containsExactly(-45.0, 255.0, 555.0);
        assertThat(Studio.quadsOf(frame, "wide").get(0).opacity).isEqualTo(0.5);
        assertThat(frame.pick(310, 55, id -> true)).isEqualTo("top");
        assertThat(world.shows(world.prop("top"), 610, 55)).isTrue();
        assertThat(world.order()).isEmpty();
    }

    @Test
    void theWholeSceneRepeatsOnlyBackdropsThatFallShort() {
        World world = studio.world(
                """
                'size': [2000, 600], 'planes': [{'id': 'sky', 'image': '800x600.png', 'parallax': 0},
                  {'id': 'moon', 'image': '50x50.png', 'parallax': 0}, {'id': 'floor', 'image': '900x50.png'}]""");
        DrawList whole = Studio.frame(world, new Viewpoint().whole(true));
        assertThat(whole.width()).isEqualTo(2000);
        assertThat(Stream.of("sky", "moon", "floor")
                        .map(id -> Studio.quadsOf(whole, id).size()))
                .containsExactly(3, 1, 1);
    }

    @Test
    void aGradientsStopsPlaceItsColours() {
        PlaneContent.Gradient gradient = PlaneContent.Gradient.DEFAULT
                .withColors(List.of(Rgba.BLACK, new Rgba(0xffc80000), Rgba.WHITE, new Rgba(0xff0000ff)))
                .withStops(List.of(0.25, 0.5, 0.5, 0.75));
        assertThat(Stream.of(0.0, 0.25, 0.375, 0.5, 0.75, 1.0).map(way -> GradientBackdrop.colorAt(gradient, way)))
                .containsExactly(0xff000000, 0xff000000, 0xff640000, 0xffffffff, 0xff0000ff, 0xff0000ff);
    }

    @Test
    void gradientsRunEvenlyThroughTheirColours() {
        DrawList smooth = Studio.frame(
                with("'type': 'gradient', 'colors': ['#000000', '#ff0000', '#ff00c8'], 'height': 401", ""));
        assertThat(IntStream.of(0, 100, 200, 300, 400, 401).map(y -> Studio.pixel(smooth, 799, y)))
                .containsExactly(0, 0x800000, 0xff0000, 0xff0064, 0xff00c8, 0);
        DrawList stepped = Studio.frame(with("'type': 'gradient', 'colors': ['#000000', '#0000c8'], 'steps': 3", ""));
        assertThat(IntStream.of(199, 200, 399, 400).map(y -> Studio.pixel(stepped, 0, y)))
                .containsExactly(0, 100, 100, 200);
    }

    @ParameterizedTest
    @CsvSource({"40, 400, 1", "120, 90, 1", "30, 7, 1", "40, 400, 8", "0, 100, 1"})
    void theCrestFollowsTheSineAfterTenHours(double amplitude, double wavelength, int step) {
        World world = with(
                "'type': 'hills', 'color': '#ffffff', 'at': [3, 300], 'phase': 1, 'drift': [-50, 0], 'amplitude': "
                        + amplitude + ", 'wavelength': " + wavelength + ", 'step': " + step,
                "");
        world.seek(TEN_HOURS);
        DrawList frame = Studio.frame(world);
        for (int x = 0; x < 800; x += 37) {
            double along = Math.floor((x - 3 + 50.0 * 36_000) / step) * step;
            double left = 300 - amplitude * Math.sin(2 * Math.PI * along / wavelength + 1);
            double right = step > 1 ? left : 300 - amplitude * Math.sin(2 * Math.PI * (along + 1) / wavelength + 1);
            assertThat(Studio.pixel(frame, x, (int) (Math.min(left, right) - 1.5)))
                    .isZero();
            assertThat(Studio.pixel(frame, x, (int) (Math.max(left, right) + 1.5)))
                    .isEqualTo(0xffffff);
            assertThat(Studio.pixel(frame, x, 599)).isEqualTo(0xffffff);
        }
    }

    @Test
    void noiseIsPinnedBoundedAndDoesNotRepeat() {
        assertThat(Seeded.hash(1, 2)).isEqualTo(0xf18d6ce93d6cf1eeL);
        PlaneContent.Hills hills = PlaneContent.Hills.DEFAULT
                .withShape(PlaneContent.Hills.Shape.NOISE)
                .withSeed(3);
        assertThat(Crest.heightAt(hills, 1234)).isEqualTo(15.772777140753833);
        double[] tops = IntStream.range(-500, 500)
                .mapToDouble(wave -> Crest.heightAt(hills, wave * hills.wavelength()))
                .toArray();
        assertThat(Arrays.stream(tops)).doesNotHaveDuplicates().allMatch(top -> Math.abs(top) <= hills.amplitude());
    }

    @Test
    void endlessHillsUseAFixedSetOfBitmaps() {
        World world = with("'type': 'hills', 'shape': 'noise', 'at': [0, 300], 'drift': [-50, 0]", "");
        Set<Bitmap> used = new HashSet<>();
        for (long tick = 0; tick <= TEN_HOURS; tick += 1009) {
            world.seek(tick);
            Studio.quadsOf(Studio.frame(world), "p").forEach(quad -> used.add(quad.bitmap));
        }
        assertThat(used).hasSizeLessThan(400);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.8})
    void treesStandOnTheHillsInOrderOfTheirBases(double spread) {
        World world = with(
                "'type': 'hills', 'shape': 'noise', 'color': '#ffffff', 'at': [0, 300], 'drift': [-50, 0], 'scatter': {'images': ['10x30-00ff00.png'], 'count': 48, 'span': 1000, 'depth': 60, 'spread': "
                        + spread + "}",
                "");
        PlaneContent.Hills hills =
                (PlaneContent.Hills) world.scene().planes().get(0).content();
        for (long seconds : new long[] {0, 7, 36_000}) {
            world.seek(Ticks.in((double) seconds));
            List<Quad> trees = trees(world);
            assertThat(trees).hasSizeBetween(28, 48).extracting(Quad::bottom).isSorted();
            assertThat(trees)
                    .allMatch(tree -> tree.bottom() >= 300 - Crest.heightAt(hills, tree.x + 5 + 50.0 * seconds));
        }
    }

    @Test
    void withSpreadLowerTreesMoveFaster() {
        World world = with(
                "'type': 'hills', 'at': [0, 300], 'amplitude': 0, 'scatter': {'images': ['10x30.png'], 'count': 2, 'span': 400, 'depth': 100, 'spread': 1}",
                "");
        List<Quad> before = trees(world);
        world.camera().holdAt(50, 0);
        for (Quad tree : trees(world)) {
            Quad earlier = before.stream()
                    .filter(other -> other.y == tree.y)
                    .findFirst()
                    .orElseThrow();
            assertThat((double) Math.floorMod((int) (earlier.x - tree.x), 400))
                    .isCloseTo(50 * (1 + (tree.bottom() - 300) / 100), within(1.5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"snow", "rain", "leaves"})
    void weatherIsAFunctionOfTimeAtItsDensity(String kind) {
        String plane = "'type': 'weather', 'kind': '" + kind + "', 'density': 5, 'wind': 40, 'seed': 9";
        World run = with(plane, "");
        World sought = with(plane, "");
        List<Point> start = particles(run);
        Studio.run(run, 200);
        sought.seek(TEN_HOURS);
        assertThat(particles(sought)).hasSizeBetween(200, 300);
        sought.seek(200);
        assertThat(particles(sought)).isEqualTo(particles(run)).isNotEqualTo(start);
    }

    @Test
    void aTilesPlaneScrollsAndRepeats() {
        World world = with(
                "'type': 'tiles', 'tiles': ['r '], 'repeat': 'x', 'parallax': 0.5",
                ", 'tileset': {'size': [10, 10], 'kinds': {'r': {'color': '#ff0000'}}}");
        world.camera().holdAt(10, 0);
        DrawList frame = Studio.frame(world);
        assertThat(IntStream.of(4, 5, 794, 795).map(x -> Studio.pixel(frame, x, 0)))
                .containsExactly(0xff0000, 0, 0, 0xff0000);
    }

    private static List<Quad> trees(World world) {
        return Studio.quadsOf(Studio.frame(world), "p").stream()
                .filter(quad -> quad.bitmap != null && quad.width == 10)
                .toList();
    }

    private static List<Point> particles(World world) {
        return Studio.quadsOf(Studio.frame(world), "p").stream()
                .map(quad -> new Point(quad.x, quad.y))
                .toList();
    }
}
