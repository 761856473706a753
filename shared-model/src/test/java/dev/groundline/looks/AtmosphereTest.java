package dev.groundline.looks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.art.Bitmap;
import dev.groundline.backdrop.EmitterParticles;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ramp;
import dev.groundline.story.Game;
import dev.groundline.world.Studio;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scale, sway, see-through, shades and emitters. The hero is 20 by 40 pixels, and red. */
class AtmosphereTest {
    private static final String RAMP = "'ramp': {'far': {'y': 100, 'scale': 0.5}, 'near': {'y': 300, 'scale': 1}}, ";

    private final Studio studio = new Studio();

    @Test
    void anActorsScaleMultipliesItsCharactersAndTheRampsButNotItsSpeedOrItsLoad() {
        studio.file(
                "big.character.json",
                "{'version': 1, 'speed': 120, 'scale': 0.25, 'variants': [{'id': 'v', 'states': {'idle': {'image': '80x160.png'}}}]}");
        World world = studio.world(
                RAMP
                        + """
                'props': [{'id': 'key', 'image': '8x8.png'}],
                'actors': [{'id': 'hero', 'character': 'big.character.json', 'at': [200, 100], 'scale': 3}]""");
        world.carry(world.prop("key"), world.player(), null);

        assertThat(Studio.drawn(world, "hero")).isEqualTo(new Bounds(185, 40, 215, 100));
        assertThat(Studio.drawn(world, "key").width()).isEqualTo(4);
        world.player().steer(1, 0);
        Studio.run(world, 60);
        assertThat(world.player().x()).isCloseTo(260, within(1e-6));
    }

    @Test
    void aPropThatScalesWithDepthFollowsTheRampAtItsBaselineThroughEdits() {
        World world = studio.world(
                RAMP
                        + """
                'props': [{'id': 'a', 'image': '40x80.png', 'at': [80, 120], 'scale': 2, 'scaleWithDepth': true, 'footprint': [[0, 70], [40, 70], [20, 80]]},
                          {'id': 'b', 'image': '40x80.png', 'at': [300, 120], 'baseline': 40, 'scaleWithDepth': true}]""");

        assertThat(Studio.drawn(world, "a")).isEqualTo(new Bounds(70, 80, 130, 200));
        assertThat(world.prop("a").footprint()).contains(new Point(70, 185));
        assertThat(world.prop("b").depthScale())
                .isCloseTo(world.scene().ramp().scaleAt(world.prop("b").lineAt(0)), within(1e-6));
        Ramp ramp = world.scene().ramp();
        world.update(world.scene().withRamp(ramp.withNear(ramp.near().withScale(0.5))));
        assertThat(Studio.drawn(world, "a").height()).isEqualTo(80);
    }

    @Test
    void aScaledPlaneRepeatsAtItsScaledSize() {
        World world = studio.world("'planes': [{'id': 'p', 'image': '100x50.png', 'scale': [1.5, 2], 'repeat': 'x'}]");

        assertThat(world.plane("p").period()).isEqualTo(new Point(150, 0));
        assertThat(Studio.drawn(world, "p")).isEqualTo(new Bounds(0, 0, 900, 100));
    }

    @Test
    void theTopLeansItsAmountEachWayTheBaselineStaysAndNeighboursRipple() {
        World world = studio.world(
                """
                'props': [{'id': 'a', 'image': '10x100.png', 'at': [100, 50], 'baseline': 80, 'sway': {'amount': 12, 'period': 2}},
                          {'id': 'b', 'image': '10x100.png', 'at': [160, 50], 'baseline': 80, 'sway': {'amount': 12, 'period': 2}}]""");
        List<Double> leans = new ArrayList<>();
        DoubleSummaryStatistics apart = new DoubleSummaryStatistics();
        for (int tick = 1; tick <= 240; tick++) {
            world.seek(tick);
            Quad quad = quadOf(world, "a");
            assertThat(quad.x + 80 * quad.c).isCloseTo(100, within(1e-9));
            assertThat(world.shows(world.prop("a"), quad.x + 1, 50.5))
                    .as("a hotspot's pixel")
                    .isTrue();
            assertThat(world.shows(world.prop("a"), quad.x - 1, 50.5)).isFalse();
            leans.add(quad.x - 100);
            apart.accept(Math.abs(quadOf(world, "b").x - 60 - quad.x));
        }

        DoubleSummaryStatistics range = leans.stream().mapToDouble(lean -> lean).summaryStatistics();
        assertThat(range.getMin()).isCloseTo(-12, within(0.01));
        assertThat(range.getMax()).isCloseTo(12, within(0.01));
        assertThat(leans.get(137)).isCloseTo(leans.get(17), within(1e-9));
        assertThat(apart.getMax()).isBetween(2.0, 12.0);
    }

    @Test
    void aBlursHaloIsDrawnFromOutOfViewAndCanBeClicked() {
        World world = studio.world(
                """
                'planes': [{'id': 'p', 'type': 'group', 'blur': 3}],
                'props': [{'id': 'a', 'image': '300x300.png', 'at': [-400, 0], 'blur': 60}, {'id': 'b', 'image': '90x90.png', 'at': [300, 0], 'blur': 10},
                          {'id': 'c', 'image': '20x20.png', 'at': [500, 0], 'plane': 'p'}, {'id': 'd', 'image': '20x20.png', 'at': [530, 0], 'plane': 'p'}]""");
        DrawList list = Studio.frame(world, new Viewpoint().picking(true));

        assertThat(Studio.pixel(list, 0, 150) & 255).isBetween(9, 14);
        assertThat(world.shows(world.prop("b"), 295, 45)).isTrue();
        assertThat(world.shows(world.prop("b"), 285, 45)).isFalse();
        assertThat(list.pick(295, 45, id -> true)).isEqualTo("b");
        assertThat(list.pick(540, 10, id -> true)).isEqualTo("d");
    }

    @Test
    void aTranslucentLevelShowsTheOneBelow() {
        World world = studio.world(
                """
                'tileset': {'size': [800, 600], 'kinds': {'r': {'color': '#ff0000'}, 'b': {'color': '#0000ff'}}}, 'defaultLevel': 'up',
                'levels': [{'id': 'down', 'tiles': ['r']}, {'id': 'up', 'tiles': ['b'], 'opacity': 0.6}]""");

        assertThat(Studio.pixel(Studio.frame(world), 9, 9)).isEqualTo(0x660099);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'props': [{'id': 'it', 'image': '100x200.png', 'at': [100, 0], 'seeThrough': 0.3}]",
                "'planes': [{'id': 'it', 'image': '100x200.png', 'at': [100, 0], 'front': true, 'seeThrough': 0.3}]",
                "'planes': [{'id': 'p', 'type': 'group', 'front': true}], 'props': [{'id': 'it', 'plane': 'p', 'image': '100x200.png', 'at': [100, 0], 'seeThrough': 0.3}]"
            })
    void whatCoversThePlayerEasesOutAndBackAndStartsAlreadyEased(String keys) {
        World world = studio.world(keys + ", " + Studio.hero(150, 100));
        assertThat(quadOf(world, "it").opacity).isCloseTo(0.3, within(1e-9));

        world.player().placeAt(new Spot(300, 100, 0));
        assertThat(opacities(world))
                .isSorted()
                .endsWith(1.0)
                .filteredOn(each -> each < 1)
                .hasSizeBetween(10, 29);
        world.player().placeAt(new Spot(205, 100, 0));
        assertThat(opacities(world).get(29)).isCloseTo(0.3, within(1e-9));
        world.player().placeAt(new Spot(300, 100, 0));
        world.snapCamera();
        assertThat(quadOf(world, "it").opacity).isEqualTo(1);
    }

    @Test
    void whatIsBehindThePlayerOrClearOverItStaysSolid() {
        int[] frame = IntStream.range(0, 100 * 100)
                .map(i -> i % 100 < 5 || i % 100 > 94 ? -1 : 0)
                .toArray();
        World world = studio.picture("posts.png", new Bitmap(100, 100, frame))
                .world(
                        """
                'planes': [{'id': 'back', 'image': '300x300.png', 'seeThrough': 0}],
                'props': [{'id': 'behind', 'image': '100x90.png', 'at': [100, 0], 'seeThrough': 0},
                          {'id': 'posts', 'image': 'posts.png', 'at': [100, 50], 'seeThrough': 0}],"""
                                + Studio.hero(150, 100));

        assertThat(List.of("back", "behind", "posts")).allMatch(id -> quadOf(world, id).opacity == 1);
    }

    @Test
    void aLargeLoadDoesNotChangeWhatCoversThePlayer() {
        studio.scene(
                "main",
                """
                'props': [{'id': 'load', 'image': '900x900.png', 'opacity': 0},
                          {'id': 'it', 'image': '4x200.png', 'at': [148, 0], 'seeThrough': 0.3}],
                'hotspots': [{'id': 'go', 'on': 'start', 'do': [{'carry': 'load'}]}],"""
                        + Studio.hero(150, 100));
        Game game = Game.open(Studio.SCENE, studio.assets);

        IntStream.range(0, 60).forEach(tick -> game.tick());

        assertThat(quadOf(game.world(), "it").opacity).isCloseTo(0.3, within(1e-9));
    }

    @Test
    void aShadeTintsAnActorWhoseFeetAreInsideAndFeathersInwards() {
        World world = studio.world(
                "'shades': [{'id': 's', 'points': [[100, 0], [400, 0], [400, 300], [100, 300]], 'tint': '#400000', 'feather': 40, 'when': ['!noon']}], "
                        + Studio.hero(0, 0));
        List<Integer> tints = new ArrayList<>();
        for (int x : new int[] {99, 110, 140, 250}) {
            world.player().placeAt(new Spot(x, 150, 0));
            tints.add(quadOf(world, "hero").tint);
        }
        world.flags().set("noon");

        assertThat(tints).containsExactly(0xffffff, 0xcfbfbf, 0x400000, 0x400000);
        assertThat(quadOf(world, "hero").tint).isEqualTo(0xffffff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"smoke", "sparks", "fireflies"})
    void anEmitterIsAFunctionOfTimeAndSeedAndIsNeverCulledEarly(String kind) {
        String keys = "'emitters': [{'id': 'e', 'kind': '" + kind
                + "', 'at': [400, 450], 'height': 30, 'wind': -20, 'seed': %d}]";
        World ticked = studio.world(keys.formatted(1));
        Studio.run(ticked, 100);
        World sought = studio.world(keys.formatted(1));
        World other = studio.world(keys.formatted(2));
        sought.seek(100);
        other.seek(100);

        assertThat(Studio.drawn(sought, "e"))
                .isEqualTo(Studio.drawn(ticked, "e"))
                .isNotEqualTo(Studio.drawn(other, "e"));
        assertThat(quadOf(sought, "e").blend).isEqualTo(kind.equals("smoke") ? BlendMode.NORMAL : BlendMode.ADD);
        Bounds box = new EmitterParticles(sought.scene().emitters().get(0)).box();
        for (int tick = 0; tick < 2000; tick += 13) {
            sought.seek(tick);
            Bounds drawn = Studio.drawn(sought, "e");
            assertThat(box.union(new Bounds(
                            drawn.left() - 400, drawn.top() - 450, drawn.right() - 400, drawn.bottom() - 450)))
                    .isEqualTo(box);
        }
    }

    @Test
    void anEmitterSortsByItsGroundPointFollowsWhatItIsOnAndHeedsItsFlags() {
        World world = studio.world(
                """
                'props': [{'id': 'wall', 'image': '800x300.png'}],
                'emitters': [{'id': 'e', 'on': 'hero', 'when': ['!out']}],"""
                        + Studio.hero(400, 290));
        assertThat(owners(world)).containsExactly("hero", "e", "wall");

        world.player().placeAt(new Spot(100, 310, 0));
        assertThat(owners(world)).containsExactly("wall", "hero", "e");
        assertThat(Studio.drawn(world, "e").centre().x()).isCloseTo(100, within(30.0));
        assertThat(world.order()).containsExactly("wall", "hero");
        world.flags().set("out");
        assertThat(owners(world)).containsExactly("wall", "hero");
    }

    private static List<Double> opacities(World world) {
        List<Double> opacities = new ArrayList<>();
        for (int tick = 0; tick < 30; tick++) {
            world.tick();
            opacities.add(quadOf(world, "it").opacity);
        }
        return opacities;
    }

    private static List<String> owners(World world) {
        DrawList list = Studio.frame(world);
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.get(i).owner)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static Quad quadOf(World world, String owner) {
        return Studio.quadsOf(Studio.frame(world), owner).get(0);
    }
}
