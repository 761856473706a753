package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Point;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionsTest {
    private static final String FOUR = "idle.left idle.right idle.up idle.down walk.left walk.right walk.up walk.down";
    private static final String FIVE = "idle idle.up idle.down walk walk.up walk.down walk.up-right walk.down-right";

    private final Studio studio = new Studio();

    @ParameterizedTest
    @CsvSource({
        FOUR + ", -9, 1, walk.left, idle.left, LEFT",
        FOUR + ", -1, -9, walk.up, idle.up, UP",
        FOUR + ", -9, 9, walk.left, idle.left, DOWN_LEFT",
        FIVE + ", 9, -8, walk.up-right, idle, UP_RIGHT",
        FIVE + ", -8, 9, walk.down-right mirrored, idle.down, DOWN_LEFT",
        FIVE + ", -9, 0, walk mirrored, idle mirrored, LEFT",
        "idle walk walk.left, -9, 0, walk.left, idle mirrored, LEFT",
        "idle walk walk.left, 9, 0, walk, idle, RIGHT",
        "idle.left, 9, 0, walk mirrored, idle.left mirrored, RIGHT",
        "idle idle.up, 0, -9, walk, idle.up, UP",
        "idle walk walk.up walk.down, -1, -9, walk.up mirrored, idle mirrored, UP",
        "idle walk walk.up walk.down, 9, 9, walk, idle, DOWN_RIGHT",
        "idle walk walk.up, 0, 9, walk, idle, DOWN"
    })
    void anActorShowsTheNearestArtAndRestsAsItWalked(
            String states, int dx, int dy, String walking, String resting, Direction direction) {
        World world = world(states, "");
        Walker hero = world.player();
        hero.walkTo(new Spot(200 + dx, 200 + dy, 0));
        world.tick();
        assertThat(shown(world)).isEqualTo(walking);
        Studio.run(world, 30);
        assertThat(shown(world)).isEqualTo(resting);
        assertThat(hero.direction()).isEqualTo(direction);
    }

    @ParameterizedTest
    @CsvSource({FOUR + ", 45", FIVE + ", 22.5", FIVE + ", -112.5", "idle walk walk.left, 90"})
    void aWalkAlongTheLineBetweenTwoKeepsOnePictureThroughItsStop(String states, double degrees) {
        World world = world(states, "");
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 20; i++) {
            double angle = Math.toRadians(degrees + (i % 2 == 0 ? 3 : -3));
            world.player().steer(Math.cos(angle), Math.sin(angle));
            world.tick();
            seen.add(shown(world) + world.player().direction() + world.player().facing());
        }
        assertThat(seen).hasSize(1);
        String walking = shown(world);
        world.player().steer(0, 0);
        world.tick();
        if (states.equals(FOUR)) {
            assertThat(shown(world)).isEqualTo(walking.replace("walk", "idle"));
        }
    }

    @Test
    void facingTakesAllEightAndAnyStateFollowsIt() {
        World world = world(FOUR + " wave.down wave.up-left", ", 'facing': 'up-left'");
        Walker hero = world.player();
        assertThat(hero.facing()).isEqualTo(Facing.LEFT);
        assertThat(hero.direction()).isEqualTo(Direction.UP_LEFT);
        hero.play("wave");
        assertThat(shown(world)).isEqualTo("wave.up-left");
        hero.face(Direction.UP_RIGHT);
        assertThat(shown(world)).isEqualTo("wave.up-left mirrored");
        hero.play("wave.down");
        assertThat(shown(world)).isEqualTo("wave.down");
        hero.face(Direction.UP);
        hero.rest();
        assertThat(shown(world)).isEqualTo("idle.up");
        assertThat(hero.facing()).isEqualTo(Facing.RIGHT);
    }

    @Test
    void aWalkToWhereItStandsDoesNotTurnIt() {
        World world = world(FOUR, "");
        Studio.walk(world, new Spot(220, 200, 0));
        world.player().face(Direction.UP);
        Studio.walk(world, new Spot(220, 200, 0));
        assertThat(shown(world)).isEqualTo("idle.up");
    }

    @Test
    void aCarriedPropIsHeldBehindTheBackView() {
        World world = world(FOUR, "");
        world.carry(world.prop("key"), world.player(), new Point(30, -5));
        double inFront = Studio.drawn(world, "key").centre().x();
        world.player().face(Direction.UP);
        assertThat(Studio.drawn(world, "key").centre().x()).isEqualTo(inFront - 30);
        assertThat(Studio.frame(world).get(Studio.frame(world).size() - 1).owner)
                .isEqualTo("hero");
    }

    private World world(String states, String actorKeys) {
        String art = Stream.of(states.split(" "))
                .map(name -> "'" + name + "': {'image': '9x9.png'}")
                .collect(Collectors.joining(", "));
        studio.file("hero.character.json", "{'version': 1, 'variants': [{'id': 'v', 'states': {" + art + "}}]}");
        return studio.world(
                "'props': [{'id': 'key', 'image': '4x4.png'}], 'actors': [{'id': 'hero', 'character': 'hero.character.json', 'at': [200, 200]"
                        + actorKeys + "}]");
    }

    private static String shown(World world) {
        return world.player().state()
                + (Studio.quadsOf(Studio.frame(world), "hero").get(0).a < 0 ? " mirrored" : "");
    }
}
