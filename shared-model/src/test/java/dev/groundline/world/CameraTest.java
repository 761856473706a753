package dev.groundline.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Letterbox;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import dev.groundline.story.FixedTimestep;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraTest {
    private final Studio studio = new Studio();

    @Test
    void itStartsOnItsTargetAndClosesATwelfthEachTick() {
        World world = studio.world("'size': [3000, 600], " + Studio.hero(1000, 500));
        assertThat(world.camera().x()).isEqualTo(600);
        assertThat(world.camera().y()).isZero();
        world.player().placeAt(new Spot(1120, 500, 0));
        world.tick();
        assertThat(world.camera().x()).isCloseTo(610, within(1e-9));
        world.player().placeAt(new Spot(2990, 500, 0));
        Studio.run(world, 600);
        assertThat(world.camera().x()).isCloseTo(2200, within(1e-6)).isLessThanOrEqualTo(2200);
    }

    @Test
    void offsetDeadZoneAndFixedModeChangeWhatItFollows() {
        World world = studio.world(
                "'size': [3000, 600], 'camera': {'offset': [50, 0], 'deadZone': [200, 0]}, " + Studio.hero(1000, 500));
        Studio.walk(world, new Spot(1100, 500, 0));
        assertThat(world.camera().x()).isEqualTo(650);
        Studio.walk(world, new Spot(1130, 500, 0));
        Studio.run(world, 600);
        assertThat(world.camera().x()).isCloseTo(680, within(1e-6));

        World fixed = studio.world(
                "'size': [3000, 600], 'camera': {'mode': 'fixed', 'at': [70, 0]}, " + Studio.hero(1000, 500));
        Studio.run(fixed, 10);
        assertThat(fixed.camera().x()).isEqualTo(70);
    }

    @Test
    void aFreeCameraZoomsAboutThePointerAndStaysInTheScene() {
        Camera camera = studio.world("'size': [2000, 2000], 'camera': {'mode': 'free', 'at': [100, 100]}")
                .camera();
        camera.zoomBy(1, 400, 200);
        assertThat(camera.toScene(400, 200)).isEqualTo(new Point(500, 300));
        camera.panBy(5000, -5000);
        assertThat(camera.toScene(800, 0)).isEqualTo(new Point(2000, 0));
    }

    @Test
    void theGapBetweenPropsNeverChanges() {
        World world = studio.world(
                "'size': [3000, 600], 'props': [{'id': 'a', 'image': '99x9.png', 'at': [10.3, 0]}, {'id': 'b', 'image': '99x9.png', 'at': [50.7, 0]}]");
        for (int frame = 0; frame < 200; frame++) {
            world.camera().holdAt(0.37 * frame, 0);
            assertThat(Studio.drawn(world, "b").left()
                            - Studio.drawn(world, "a").left())
                    .isEqualTo(41);
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 150", "144, 150", "60, 97", "144, 200", "75, 550"})
    void nothingStepsBackDuringASteadyWalk(int hertz, int speed) {
        studio.file(
                "hero.character.json",
                "{'version': 1, 'speed': " + speed
                        + ", 'variants': [{'id': 'v', 'states': {'idle': {'image': '20x40.png'}}}]}");
        World world = studio.world("'size': [9000, 600], " + Studio.hero(500.3, 300));
        world.player().walkTo(new Spot(8900, 300, 0));
        Composer composer = new Composer(world);
        DrawList list = new DrawList();
        FixedTimestep timestep = new FixedTimestep();
        List<Double> actor = new ArrayList<>();
        List<Double> camera = new ArrayList<>();
        for (int frame = 0; frame < 12 * hertz; frame++) {
            Studio.run(world, timestep.ticksFor(1.0 / hertz));
            composer.compose(new Viewpoint().between(timestep.between()), list);
            actor.add(Studio.drawn(list, "hero").left());
            camera.add(composer.frameContext().cameraX());
        }
        assertThat(actor).isSorted();
        assertThat(camera).isSorted();
        assertThat(world.ticks()).isBetween(719L, 720L);
    }

    @Test
    void barsKeepTheShapeAndClicksLandWhereTheyPoint() {
        Letterbox box = Letterbox.fit(new Size(800, 600), 2000, 1200);
        assertThat(box).isEqualTo(new Letterbox(new Size(800, 600), 200, 0, 1600, 1200));
        assertThat(new Point(box.toViewX(1000), box.toViewY(300))).isEqualTo(new Point(400, 150));
        assertThat(box.contains(199, 300)).isFalse();
    }
}
