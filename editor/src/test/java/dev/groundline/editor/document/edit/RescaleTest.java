package dev.groundline.editor.document.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.Action;
import dev.groundline.scene.Band;
import dev.groundline.scene.Baseline;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Easing;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Factor;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Picture;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scatter;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Waypoint;
import java.util.List;
import org.junit.jupiter.api.Test;

class RescaleTest {
    @Test
    void lengthsAndSpeedsFollowTheirAxesAndNothingElseChanges() {
        assertThat(new Rescale(2, 3).scene(scene(1, 1))).isEqualTo(scene(2, 3));
    }

    @Test
    void aPictureScalesWhatIsDrawnOnItAndNotItsPlace() {
        assertThat(new Rescale(2, 3).inPicture(prop(1, 1))).isEqualTo(prop(2, 3));
    }

    @Test
    void resultsStayInTheRangeOfTheirKeys() {
        Scene tiny = new Rescale(0.0001, 0.0001).scene(scene(1, 1));
        PlaneContent.Hills hills = (PlaneContent.Hills) tiny.planes().get(0).content();

        assertThat(tiny.view()).isEqualTo(new Size(1, 1));
        assertThat(hills.wavelength()).isEqualTo(1);
        assertThat(hills.scatter().span()).isEqualTo(16);
    }

    private static Scene scene(int x, int y) {
        Scatter trees = Scatter.DEFAULT
                .withImages(List.of(new FilePath("tree.png")))
                .withSpan(500 * x)
                .withDepth(30.0 * y)
                .withSpread(0.5);
        PlaneContent hills = PlaneContent.Hills.DEFAULT
                .withAmplitude(20.0 * y)
                .withWavelength(300.0 * x)
                .withPhase(1)
                .withScatter(trees);
        Plane snow = Plane.of("snow", PlaneContent.Weather.DEFAULT.withWind(-15.0 * x))
                .withDrift(new Point(4.0 * x, 5.0 * y))
                .withPeriod(new Factor(60.0 * x, 70.0 * y));
        Hotspot door = Hotspot.DEFAULT.withActions(List.of(
                Action.of(new Effect.WalkTo(new Waypoint(8.0 * x, 9.0 * y), null)),
                Action.of(new Effect.Wait(2)),
                Action.of(new Effect.Together(List.of(
                        Action.of(new Effect.SlideTo("rock", new Point(3.0 * x, 4.0 * y), 2, Easing.IN)),
                        Action.of(new Effect.MoveCamera(
                                new CameraShot(new Point(5.0 * x, 6.0 * y), null, 2), 1, Easing.IN)),
                        Action.of(new Effect.Follow("fox", "dog", 30.0 * x, false)),
                        Action.of(new Effect.AddToCounter("n", 2)))))));
        return Scene.DEFAULT
                .with()
                .view(new Size(320 * x, 200 * y))
                .camera(Scene.DEFAULT.camera().withDeadZone(new Size(10 * x, 10 * y)))
                .planes(List.of(Plane.of("hills", hills), snow))
                .props(List.of(prop(1, 1).withAt(new Point(6.0 * x, 7.0 * y))))
                .bands(List.of(Band.DEFAULT.withTop(50.0 * y)))
                .hotspots(List.of(door))
                .build();
    }

    private static Prop prop(int x, int y) {
        Picture sheet = Picture.of("gate.png")
                .withRegion(new Region(x, y, 32 * x, 16 * y))
                .withFrames(new Frames.Grid(16 * x, 16 * y))
                .withFps(8.0);
        return Prop.of("gate", "gate.png", new Point(6, 7))
                .withPicture(sheet)
                .withBaseline(new Baseline.Flat(14.0 * y))
                .withFootprint(List.of(new Point(0, 0), new Point(9.0 * x, 0), new Point(0, 9.0 * y)))
                .withRotation(30.0);
    }
}
