package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingTest {
    private static final String CRATE =
            "'props': [{'id': 'crate', 'image': '100x100.png', 'at': [150, 150], 'when': ['crate'], 'footprint': [[0, 0], [100, 0], [100, 100], [0, 100]]}], ";

    private final Studio studio = new Studio();

    @Test
    void aWalkEndsOnItsGoalWithOneArrival() {
        World world = studio.world(Studio.hero(0, 0));
        assertThat(Studio.walk(world, new Spot(120, 160, 0))).hasSize(100).endsWith(new Spot(120, 160, 0));
        assertThat(world.arrivals()).containsExactly(world.player());
        assertThat(world.player().state()).isEqualTo("idle");
        world.tick();
        assertThat(world.arrivals()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 550})
    void aClickPastASlantedEdgeAndBackStaysOnTheGround(int speed) {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'speed': " + speed
                        + ", 'variants': [{'id': 'v', 'states': {'idle': {'image': '9x9.png'}}}]}");
        World world = studio.world(
                "'walk': [{'id': 'w', 'points': [[13, 17], [611, 333], [40, 500]]}], " + Studio.hero(100, 300));
        assertThat(Studio.walk(world, new Spot(500, 20, 0))).allMatch(world.ground(0)::contains);
        assertThat(world.player().reachedGoal()).isFalse();
        assertThat(Studio.walk(world, new Spot(100, 300, 0)))
                .allMatch(world.ground(0)::contains)
                .endsWith(new Spot(100, 300, 0));
    }

    @Test
    void aRouteBendsWhenACrateAppearsAndStraightensWhenItGoes() {
        World world = studio.world(CRATE + Studio.hero(50, 200));
        Walker hero = world.player();
        hero.walkTo(new Spot(350, 200, 0));
        Studio.run(world, 5);
        world.flags().set("crate");
        world.tick();
        assertThat(hero.y()).isNotEqualTo(200);
        Studio.run(world, 10);
        world.flags().clear("crate");
        double left = hero.spot().point().distanceTo(new Point(350, 200));
        Studio.run(world, (int) Math.ceil(left / 2));
        assertThat(world.arrivals()).containsExactly(hero);
    }

    @Test
    void anActorStepsOutOfAFootprintThatAppearsUnderIt() {
        World world = studio.world(CRATE + Studio.hero(160, 200));
        world.tick();
        world.flags().set("crate");
        assertThat(world.player().isStill()).isFalse();
        Studio.run(world, 10);
        assertThat(world.player().spot()).isEqualTo(new Spot(150, 200, 0));
    }

    @Test
    void anActorThatStartsOffTheGroundStepsOntoItAndGoesOn() {
        World world = studio.world("'walk': [{'id': 'w', 'points': [[100, 100], [300, 100], [300, 300], [100, 300]]}], "
                + Studio.hero(80, 200));
        assertThat(Studio.walk(world, new Spot(100, 280, 0)))
                .contains(new Spot(100, 200, 0))
                .endsWith(new Spot(100, 280, 0));
    }

    @Test
    void keysSlideAlongAnEdge() {
        World world = studio.world(CRATE + Studio.hero(140, 160));
        world.flags().set("crate");
        world.player().steer(1, 1);
        Studio.run(world, 30);
        assertThat(world.player().x()).isCloseTo(150, within(0.01));
        assertThat(world.player().y()).isGreaterThan(190);
        world.player().steer(0, 0);
        world.tick();
        assertThat(world.player().state()).isEqualTo("idle");
    }

    @Test
    void upAndDownWalksAreUsedWhereTheyExist() {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'variants': [{'id': 'v', 'states': {'idle': {'image': '9x9.png'}, 'walk.up': {'image': '9x9.png'}}}]}");
        Walker hero = studio.world(Studio.hero(300, 300)).player();
        hero.walkTo(new Spot(310, 100, 0));
        assertThat(hero.state()).isEqualTo("walk.up");
        hero.walkTo(new Spot(310, 500, 0));
        assertThat(hero.state()).isEqualTo("walk");
    }

    @Test
    void aPatrolVisitsItsStopsInTurn() {
        World world = studio.world(
                "'actors': [{'id': 'g', 'character': 'hero.character.json', 'patrol': [[40, 0], [40, 40], [0, 0]]}]");
        List<Point> stops = new ArrayList<>();
        for (int tick = 0; tick < 100; tick++) {
            world.tick();
            assertThat(world.player().state()).isEqualTo("walk");
            world.arrivals().forEach(guard -> stops.add(guard.spot().point()));
        }
        assertThat(stops).containsExactly(new Point(40, 0), new Point(40, 40), Point.ZERO, new Point(40, 0));
    }

    @Test
    void wanderingIsTheSameOnEveryRunAndKeepsToItsRadius() {
        String keys =
                "'actors': [{'id': 'w', 'character': 'hero.character.json', 'at': [400, 300], 'wander': {'seed': 7, 'radius': 80, 'pause': 0.2}}]";
        World one = studio.world(keys);
        World other = studio.world(keys);
        Set<Spot> stops = new HashSet<>();
        for (int tick = 0; tick < 1200; tick++) {
            one.tick();
            other.tick();
            assertThat(one.player().spot()).isEqualTo(other.player().spot());
            assertThat(one.player().spot().point().distanceTo(new Point(400, 300)))
                    .isLessThanOrEqualTo(80.001);
            one.arrivals().forEach(walker -> stops.add(walker.spot()));
        }
        assertThat(stops).hasSizeGreaterThan(8);
    }
}
