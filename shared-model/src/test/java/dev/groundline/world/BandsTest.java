package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.format.ProblemException;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Point;
import dev.groundline.story.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BandsTest {
    private static final String BANDS = "'bands': [{'top': 0, 'variant': 'far'}, {'top': 300, 'variant': 'near'}], ";

    private final Studio studio = new Studio()
            .file(
                    "hero.character.json",
                    """
            {'version': 1, 'speed': 120, 'variants': [
              {'id': 'near', 'states': {'idle': {'image': '21x40.png'}, 'walk': {'image': '240x50.png', 'frames': [30, 50]}}},
              {'id': 'far', 'speedScale': 0.5, 'artScale': 0.5,
               'states': {'idle': {'image': '10x20.png', 'feet': [2, 18]}, 'walk': {'image': '120x25.png', 'frames': [15, 25]}}}]}""");

    @Test
    void anActorThatStartsFarIsFarInTheFirstFrame() {
        assertThat(studio.world(BANDS + Studio.hero(100, 299)).player().variant())
                .isEqualTo("far");
        assertThat(studio.world(BANDS + Studio.hero(100, -5)).player().variant())
                .isEqualTo("far");
        assertThat(studio.world(Studio.hero(100, 299)).player().variant()).isEqualTo("near");
    }

    @Test
    void walkingAlongABandsTopKeepsOneVariant() {
        World world = studio.world(BANDS + Studio.hero(10.1, 300));
        world.player().walkTo(new Spot(700.7, 300, 0));
        while (world.player().isWalking()) {
            world.tick();
            assertThat(world.player().variant()).isEqualTo("near");
        }
    }

    @Test
    void aSwitchInMidStrideKeepsFrameAndFacingAndRaisesNoArrival() {
        World world = studio.world(BANDS + Studio.hero(400, 330));
        Walker hero = world.player();
        hero.walkTo(new Spot(320, 270, 0));
        List<Double> strides = new ArrayList<>();
        for (int tick = 1; tick <= 70; tick++) {
            Point before = hero.spot().point();
            world.tick();
            strides.add(before.distanceTo(hero.spot().point()));
            assertThat(hero.state()).isEqualTo("walk");
            assertThat(hero.frame()).isEqualTo(tick / 5 % 8);
            assertThat(hero.facing()).isEqualTo(Facing.LEFT);
            assertThat(world.arrivals()).isEmpty();
        }
        assertThat(hero.variant()).isEqualTo("far");
        assertThat(strides.get(0)).isCloseTo(2, within(1e-9));
        assertThat(strides.get(69)).isCloseTo(1, within(1e-9));
    }

    @Test
    void aSwitchKeepsTheFractionOfACycleOfAnotherLength() {
        studio.file(
                "hero.character.json",
                """
                {'version': 1, 'variants': [{'id': 'near', 'states': {'idle': {'image': '80x10.png', 'frames': [10, 10]}}},
                                            {'id': 'far', 'states': {'idle': {'image': '40x10.png', 'frames': [10, 10]}}}]}""");
        World world = studio.world(BANDS + Studio.hero(100, 400));
        Studio.run(world, 30);
        assertThat(world.player().frame()).isEqualTo(6);
        world.player().placeAt(new Spot(100, 100, 0));
        assertThat(world.player().frame()).isEqualTo(3);
    }

    @Test
    void feetStayPlantedWhenMirrored() {
        World world = studio.world(BANDS + Studio.hero(100, 100));
        assertThat(Studio.drawn(world, "hero")).isEqualTo(new Bounds(98, 82, 108, 102));
        world.player().face(Facing.LEFT);
        assertThat(Studio.drawn(world, "hero")).isEqualTo(new Bounds(92, 82, 102, 102));
        world.player().placeAt(new Spot(100, 400, 0));
        assertThat(Studio.drawn(world, "hero")).isEqualTo(new Bounds(89, 360, 110, 400));
    }

    @Test
    void aRampWithBandsHasNoPop() {
        String ramp = "'ramp': {'far': {'y': 100, 'scale': 0.5}, 'near': {'y': 500, 'scale': 1}}, ";
        World far = studio.world(BANDS + ramp + Studio.hero(100, 299.999));
        World near = studio.world(BANDS + ramp + Studio.hero(100, 300));
        assertThat(far.player().variant()).isEqualTo("far");
        assertThat(Studio.drawn(near, "hero").height()).isEqualTo(30);
        assertThat(Studio.drawn(far, "hero").height()).isCloseTo(30, within(0.001));
        assertThat(Studio.walk(far, new Spot(190, 299.999, 0)))
                .as("at 120 * 0.75 px/s")
                .hasSizeBetween(60, 61);
    }

    @Test
    void variantsWithDifferentStatesAreRefusedBeforeAnyImageIsRead() {
        studio.file(
                "hero.character.json",
                """
                {'version': 1, 'variants': [{'id': 'near', 'states': {'idle': {'image': '9x9.png'}, 'walk': {'image': '9x9.png'}}},
                                            {'id': 'far', 'states': {'idle': {'image': '9x9.png'}}}]}""");
        studio.scene("main", Studio.hero(0, 0) + ", 'props': [{'id': 'p', 'image': '5x5.png'}]");
        assertThatThrownBy(() -> Game.open(Studio.SCENE, studio.assets))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("walk");
        assertThat(studio.imagesRead).isEmpty();
    }
}
