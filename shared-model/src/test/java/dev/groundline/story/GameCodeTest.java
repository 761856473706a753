package dev.groundline.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.format.ProblemException;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Facing;
import dev.groundline.scene.Point;
import dev.groundline.world.Studio;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a game's own code does to a scene: each call works, or throws with the cause. */
class GameCodeTest {
    private final Studio studio = new Studio()
            .file(
                    "hero.character.json",
                    """
                    {'version': 1, 'speed': 120, 'variants': [
                      {'id': 'near', 'states': {'idle': {'image': '20x40.png'}}},
                      {'id': 'far', 'states': {'idle': {'image': '10x20.png'}}}]}""")
            .scene(
                    "main",
                    Studio.hero(1000, 300)
                            + """
                    , 'size': [3000, 600], 'bands': [{'top': 0, 'variant': 'far'}, {'top': 200, 'variant': 'near'}],
                    'props': [{'id': 'key', 'image': '10x10.png'}],
                    'hotspots': [{'id': 'wire', 'on': 'enter', 'points': [[900, 0], [904, 0], [904, 600], [900, 600]],
                      'do': [{'set': 'tripped'}]}]""");
    private final Game game = Game.open(Studio.SCENE, studio.assets);
    private final World world = game.world();
    private final Walker hero = world.player();

    private void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.tick();
        }
    }

    @Test
    void aStepOfTheGamesOwnTurnsWalksAndSetsOffWhatItCrosses() {
        game.start();
        for (int x = 990; x >= 850; x -= 35) {
            hero.moveTo(new Spot(x, 300, 0));
            run(2);
            hero.moveTo(hero.spot());
            assertThat(hero.state()).isEqualTo("walk");
            assertThat(world.flags().isSet("tripped")).isEqualTo(x < 900);
        }
        run(5);

        assertThat(hero.spot()).isEqualTo(new Spot(850, 300, 0));
        assertThat(hero.facing()).isEqualTo(Facing.LEFT);
        assertThat(hero.state()).isEqualTo("idle");
        assertThat(game.settled()).isTrue();
    }

    @Test
    void aJumpCrossesNothingEvenWithAStepAfterIt() {
        game.start();
        hero.placeAt(new Spot(800, 300, 0));
        hero.moveTo(new Spot(798, 300, 0));
        run(1);

        assertThat(world.flags().isSet("tripped")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0, 24", "1, 0, 120", "5, 0, 120", "0.3, 0.4, 60", "1, 1, 120"})
    void steeringIsAnalogueUpToFullSpeed(double dx, double dy, double pixels) {
        hero.steer(dx, dy);
        run(60);

        assertThat(hero.spot().point().distanceTo(new Point(1000, 300))).isCloseTo(pixels, within(1e-6));
    }

    @Test
    void aPinnedVariantShowsInEveryBand() {
        hero.pinVariant("near");
        hero.walkTo(new Spot(1000, 100, 0));
        run(200);
        assertThat(hero.variant()).isEqualTo("near");
        hero.pinVariant(null);

        assertThat(hero.variant()).isEqualTo("far");
    }

    @Test
    void aScenesOwnActorCanBeDespawnedAndLetsGoOfWhatItCarries() {
        world.carry(world.prop("key"), hero, null);

        assertThat(world.despawn("hero")).isTrue();
        world.update(world.scene());
        run(1);

        assertThat(world.order()).containsExactly("key");
        assertThat(world.player()).isNull();
        assertThat(world.despawn("hero")).isFalse();
    }

    @Test
    void aCameraThatFollowsZoomsAndKeepsThePlayerInTheMiddle() {
        world.camera().zoomBy(1, 0, 0);
        run(600);

        assertThat(world.camera().zoom()).isEqualTo(2);
        assertThat(world.camera().toScene(400, 300)).isEqualTo(new Point(1000, 300));
    }

    @Test
    void aNameThatIsNotThereThrowsAndChangesNothing() {
        assertThatThrownBy(() -> hero.play("dance"))
                .hasMessage("The actor \"hero\" has no state \"dance\". It has \"idle\", \"walk\".");
        assertThatThrownBy(() -> hero.pinVariant("mid")).hasMessageContaining("no variant \"mid\"");
        assertThatThrownBy(() -> hero.moveTo(new Spot(0, 0, 1))).hasMessageContaining("a scene of 1 level");
        assertThatThrownBy(() -> hero.placeAt(new Spot(Double.NaN, 0, 0))).hasMessageContaining("no place");
        assertThatThrownBy(() -> world.spawn(Actor.of("cub", "cub.character.json", Point.ZERO)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("cub.character.json");

        assertThat(world.actors()).containsExactly(hero);
        assertThat(hero.spot()).isEqualTo(new Spot(1000, 300, 0));
    }
}
