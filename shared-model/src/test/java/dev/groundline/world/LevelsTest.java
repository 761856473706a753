package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import dev.groundline.scene.TileKind;
import dev.groundline.story.Game;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LevelsTest {
    private static final String TILESET =
            """
            'tileset': {'size': [20, 20], 'kinds': {
              '.': {'color': '#ffffff', 'walk': true}, '#': {'color': '#804020'}, '~': {'color': '#0000ff80'},
              '<': {'color': '#00ff00', 'walk': true, 'up': true}, '>': {'color': '#00ff00', 'walk': true, 'down': true},
              'T': {'image': '20x50-008000.png'}}},""";

    private static final String BRIDGE =
            """
            'levels': [{'id': 'path'}, {'id': 'deck', 'alwaysVisible': true, 'elevation': 100, 'baseline': 400}],
            'walk': [{'id': 'low', 'points': [[0, 200], [800, 200], [800, 600], [0, 600]]},
                     {'id': 'high', 'level': 'deck', 'points': [[100, 280], [700, 280], [700, 320], [100, 320]]}],
            'links': [{'id': 'ladder', 'from': {'at': [120, 400]}, 'to': {'at': [120, 300], 'level': 'deck'}}],
            'props': [{'id': 'rail', 'image': '600x30.png', 'at': [100, 290], 'level': 'deck'}],""";

    private final Studio studio = new Studio();

    @Test
    void aClickOnStairsTakesThemEitherWayButNotWhereTheyLeadNowhere() {
        World world = studio.world(TILESET
                + "'levels': [{'id': 'ground', 'tiles': ['..<.<']}, {'id': 'loft', 'tiles': ['..>..']}],"
                + Studio.hero(10, 10));
        Game game = new Game(world);
        List<Spot> ends = Stream.of(90, 50, 50)
                .map(x -> {
                    game.click(x, 10);
                    IntStream.range(0, 300).forEach(tick -> game.tick());
                    return world.player().spot();
                })
                .toList();
        assertThat(ends).containsExactly(new Spot(90, 10, 0), new Spot(50, 10, 1), new Spot(50, 10, 0));
    }

    @Test
    void aGoalInARoofedHouseIsReachedByTheDoor() {
        World world = studio.world(TILESET
                + """
                'levels': [{'id': 'ground', 'tiles': ['.....', '.###.', '.#.#.', '.#.#.', '.....']},
                           {'id': 'roof', 'tiles': ['', ' ...', ' ...', ' ...']}],"""
                + Studio.hero(50, 10));
        List<Spot> steps = Studio.walk(world, world.levels().spotUnder(new Point(50, 50)));
        assertThat(steps)
                .allMatch(step -> step.level() == 0)
                .anyMatch(step -> step.y() >= 80)
                .endsWith(new Spot(50, 50, 0));
    }

    @Test
    void seenFromABridgeAllBelowIsTintedAlike() {
        String lamps =
                "{'id': 'back', 'image': '9x9.png'}, {'id': 'front', 'image': '9x9.png', 'at': [0, 500]}, {'id': 'rail'";
        World world = studio.world(BRIDGE.replace("{'id': 'rail'", lamps) + "'depthTint': '#00000080'");
        world.lookAt(1);
        DrawList frame = Studio.frame(world);
        assertThat(Studio.pixel(frame, 4, 504))
                .isEqualTo(Studio.pixel(frame, 4, 4))
                .isEqualTo(0x7f7f7f);
        assertThat(Studio.pixel(frame, 400, 300)).isEqualTo(0xffffff);
    }

    @Test
    void aWalkFollowsItsLevelsThroughEdits() {
        World world = studio.world(BRIDGE + Studio.hero(400, 500));
        world.player().walkTo(new Spot(300, 300, 1));
        Studio.run(world, 5);
        List<Level> levels = world.scene().levels();
        world.update(world.scene()
                .withDefaultLevel("path")
                .withLevels(List.of(Level.DEFAULT.withId("cellar"), levels.get(0), levels.get(1))));
        Studio.run(world, 600);
        assertThat(world.player().spot()).isEqualTo(new Spot(300, 300, 2));

        world.player().walkTo(new Spot(400, 500, 1));
        Studio.run(world, 600);
        world.player().walkTo(new Spot(300, 300, 2));
        Studio.run(world, 5);
        world.update(world.scene().withLevels(levels.subList(0, 1)));
        world.tick();
        assertThat(world.player().isWalking()).isFalse();
        assertThat(world.player().level()).isZero();
    }

    @Test
    void aReloadLeavesAClimberOnItsLadder() {
        World world = studio.world(BRIDGE + Studio.hero(120, 400));
        world.player().walkTo(new Spot(120, 300, 1));
        Studio.run(world, 20);
        world.reloadAssets();
        assertThat(world.player().depth()).isCloseTo(400, within(1e-9));
        Studio.run(world, 30);
        assertThat(world.player().spot()).isEqualTo(new Spot(120, 300, 1));
    }

    @Test
    void stairsTakeOneTileHeightAndChangeTheLevelHalfway() {
        World world = studio.world(TILESET + "'levels': [{'id': 'a', 'tiles': ['.<']}, {'id': 'b', 'tiles': ['.>']}], "
                + Studio.hero(30, 10));
        assertThat(Studio.walk(world, new Spot(30, 10, 1)))
                .extracting(Spot::level)
                .containsExactly(0, 0, 0, 0, 1, 1, 1, 1, 1, 1);
        assertThat(world.viewLevel()).isEqualTo(1);
    }

    @Test
    void keysClimbStairsOnceAndALadder() {
        World house = studio.world(TILESET
                + "'levels': [{'id': 'a', 'tiles': ['..<']}, {'id': 'b', 'tiles': ['..>']}], " + Studio.hero(10, 10));
        World bridge = studio.world(BRIDGE + Studio.hero(124, 430));
        for (int tick = 0; tick < 120; tick++) {
            house.player().steer(1, 0);
            house.tick();
            bridge.player().steer(0, -1);
            bridge.tick();
        }
        assertThat(house.player().level()).isEqualTo(1);
        assertThat(bridge.player().level()).isEqualTo(1);
    }

    @Test
    void climbingALadderKeepsTheDepth() {
        World world = studio.world(BRIDGE + Studio.hero(120, 400));
        world.player().walkTo(new Spot(120, 300, 1));
        while (world.player().isWalking()) {
            world.tick();
            assertThat(world.player().depth()).isCloseTo(400, within(1e-9));
        }
        assertThat(world.player().level()).isEqualTo(1);
    }

    @Test
    void aNewGoalHalfwayUpALadderIsSoughtFromItsEnd() {
        World world = studio.world(BRIDGE + Studio.hero(120, 400));
        world.player().walkTo(new Spot(120, 300, 1));
        Studio.run(world, 30);
        assertThat(Studio.walk(world, new Spot(300, 400, 0)))
                .contains(new Spot(120, 400, 0))
                .endsWith(new Spot(300, 400, 0));
    }

    @Test
    void aBridgeCoversThoseBehindItsBaselineOnly() {
        assertThat(studio.world(BRIDGE + Studio.hero(400, 310)).order()).containsExactly("hero", "rail");
        World inFront = studio.world(BRIDGE + Studio.hero(400, 401));
        assertThat(inFront.order()).containsExactly("rail", "hero");
        assertThat(inFront.levels().spotUnder(new Point(400, 300)).level()).isEqualTo(1);
        assertThat(inFront.levels().spotUnder(new Point(400, 250)).level()).isZero();
    }

    @Test
    void levelsAboveTheViewerAreCutAway() {
        World world = studio.world(
                """
                'levels': [{'id': 'a'}, {'id': 'b'}], 'planes': [{'id': 'ceiling', 'image': '9x9.png', 'level': 'b'}],
                'props': [{'id': 'high', 'image': '9x9.png', 'level': 'b'}, {'id': 'low', 'image': '9x99.png'}]""");
        assertThat(world.order()).containsExactly("low");
        assertThat(Studio.quadsOf(Studio.frame(world), "ceiling")).isEmpty();
        world.lookAt(1);
        assertThat(world.order()).containsExactly("low", "high");
        assertThat(Studio.quadsOf(Studio.frame(world), "ceiling")).hasSize(1);
    }

    @Test
    void aTallTileSortsWithActors() {
        String map = TILESET + "'levels': [{'id': 'a', 'tiles': ['...', '...', '.T.', '...']}], ";
        assertThat(Studio.pixel(Studio.frame(studio.world(map + Studio.hero(30, 38))), 30, 30))
                .isEqualTo(0x008000);
        assertThat(Studio.pixel(Studio.frame(studio.world(map + Studio.hero(30, 62))), 30, 30))
                .isEqualTo(0xff0000);
    }

    @Test
    void tilesUnderOpaqueOnesAreNotDrawn() {
        World world =
                studio.world(TILESET + "'levels': [{'id': 'a', 'tiles': ['...']}, {'id': 'b', 'tiles': ['#~ ']}]");
        world.lookAt(1);
        assertThat(Studio.drawn(world, "a")).isEqualTo(new Bounds(20, 0, 60, 20));
    }

    @Property(tries = 40, seed = "5")
    void eachLevelDownIsTintedOnceMore(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> rows = IntStream.range(0, 6)
                .mapToObj(level -> random.ints(8, 0, 6)
                        .mapToObj(kind -> "   .#~".substring(kind, kind + 1))
                        .collect(Collectors.joining()))
                .toList();
        String levels = IntStream.range(0, 6)
                .mapToObj(i -> "{'id': 'l" + i + "', 'tiles': ['" + rows.get(i) + "']}")
                .collect(Collectors.joining(","));
        World world =
                studio.world(TILESET + "'background': '#c0c0c0', 'depthTint': '#10204040', 'levels': [" + levels + "]");
        int view = random.nextInt(6);
        world.lookAt(view);
        DrawList frame = Studio.frame(world);
        for (int column = 0; column < 9; column++) {
            DrawList plain = new DrawList();
            plain.begin(0, 0, 1, 1);
            plain.fill(0xffc0c0c0);
            for (int level = 0; level <= view; level++) {
                plain.fill(level == 0 ? 0 : 0x40102040);
                TileKind kind = world.tiles()
                        .palette()
                        .tileset()
                        .kinds()
                        .get((rows.get(level) + " ").substring(column, column + 1));
                plain.fill(kind == null ? 0 : kind.color().argb());
            }
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(Studio.pixel(frame, 20 * column + 5, 5) >> shift & 255)
                        .isCloseTo(Studio.pixel(plain, 0, 0) >> shift & 255, within(2));
            }
        }
    }

    @Test
    void theOverlayLeavesOutWhatAFloorAboveHides() {
        String house =
                """
                'tileset': {'size': [100, 100], 'kinds': {'.': {'color': '#ffffff'}}}, 'defaultLevel': 'roof',
                'levels': [{'id': 'hall'}, {'id': 'roof', 'tiles': ['.']}],
                'props': [{'id': 'chair', 'image': '40x40.png', 'at': [%d, 20], 'level': 'hall'}]""";
        Viewpoint overlaid = new Viewpoint().overlay(true);
        World underTheRoof = new Studio().world(house.formatted(20));
        World inTheOpen = new Studio().world(house.formatted(220));

        assertThat(Studio.frame(underTheRoof, overlaid).size())
                .isEqualTo(Studio.frame(underTheRoof).size());
        assertThat(Studio.frame(inTheOpen, overlaid).size())
                .isGreaterThan(Studio.frame(inTheOpen).size());
    }
}
