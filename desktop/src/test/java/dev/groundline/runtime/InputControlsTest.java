package dev.groundline.runtime;

import static dev.groundline.runtime.GlWindow.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputControlsTest {
    @TempDir
    Path folder;

    private ScenePlayer play(String... keys) throws IOException {
        return new ScenePlayer(SceneLoader.open(
                new FileHandle(new Yard(folder).scene("yard", keys).toFile())));
    }

    private static void click(ScenePlayer player, int x, int y) {
        player.input().touchDown(x, y, 0, Buttons.LEFT);
        player.input().touchUp(x, y, 0, Buttons.LEFT);
        run(player, 60);
    }

    private static void run(ScenePlayer player, int ticks) {
        for (int i = 0; i < ticks; i++) {
            player.tick();
        }
    }

    private static Bitmap shown(ScenePlayer player) {
        player.draw();
        return GlWindow.pixels();
    }

    @Test
    void inAWideWindowBarsKeepTheShapeAndAClickLandsWhereItPoints() {
        GlWindow.open(400, 180, () -> {
            ScenePlayer player = play(Yard.CRATE, Yard.WALKER);

            click(player, 50 + 3 * 80, 3 * 30);
            click(player, 20, 100);
            Bitmap window = shown(player);

            assertThat(player.world().player().spot().point()).isEqualTo(new Point(80, 30));
            assertThat(pixel(window, 290, 89)).isEqualTo(Yard.BLUE);
            assertThat(pixel(window, 290, 90)).isEqualTo(Yard.GREEN);
            assertThat(pixel(window, 49, 5)).isEqualTo(0xff000000);
            assertThat(pixel(window, 350, 5)).isEqualTo(0xff000000);
            assertThat(Arrays.stream(window.pixels()).distinct()).hasSize(4);
        });
    }

    @Test
    void atAScaleThatIsNotWholeAnEdgeBlendsOverOnePixel() {
        GlWindow.open(333, 200, () -> {
            Bitmap window = shown(play(Yard.CRATE));

            assertThat(IntStream.range(0, 333)
                            .map(x -> pixel(window, x, 100))
                            .filter(c -> c != Yard.RED && c != Yard.GREEN))
                    .hasSizeBetween(1, 2);
        });
    }

    @Test
    void arrowKeysWalkAtOneSpeedWhateverTheRefreshRate() {
        GlWindow.open(100, 60, () -> {
            for (int hertz : new int[] {30, 60, 144}) {
                ScenePlayer player = play("'size': [1000, 60]", Yard.WALKER);
                player.input().keyDown(Keys.RIGHT);
                for (int frame = 0; frame < hertz; frame++) {
                    player.update(1.001f / hertz);
                }
                player.input().keyUp(Keys.RIGHT);
                run(player, 10);

                assertThat(player.world().player().x()).isCloseTo(210, within(1e-6));
            }
        });
    }

    @Test
    void framesBetweenTicksMoveAndNeverStepBack() {
        GlWindow.open(100, 60, () -> {
            ScenePlayer player = play(Yard.WALKER);
            player.game().click(90, 50);
            List<Integer> lefts = new ArrayList<>();
            for (int frame = 0; frame < 40; frame++) {
                player.update(1f / 144);
                Bitmap window = shown(player);
                lefts.add(IntStream.range(0, 100)
                        .filter(x -> pixel(window, x, 45) == Yard.BLUE)
                        .min()
                        .orElseThrow());
            }

            assertThat(lefts.subList(3, 40)).isSorted().doesNotHaveDuplicates();
        });
    }

    @Test
    void pageUpAndDownLookAtOtherLevels() {
        GlWindow.open(100, 60, () -> {
            ScenePlayer player = play(
                    "'levels': [{'id': 'yard'}, {'id': 'roof'}]",
                    Yard.CRATE.replace("'at'", "'level': 'roof', 'at'"),
                    Yard.WALKER);

            for (int back : new int[] {Keys.PAGE_DOWN, Keys.HOME}) {
                player.input().keyDown(Keys.PAGE_UP);
                player.input().keyDown(Keys.PAGE_UP);
                assertThat(pixel(shown(player), 50, 30)).isEqualTo(Yard.RED);
                player.input().keyDown(back);
                assertThat(pixel(shown(player), 50, 30)).isEqualTo(Yard.GREEN);
            }
        });
    }

    @Test
    void aFreeCameraZoomsAtThePointerAndPansByDraggingOrKeys() {
        GlWindow.open(100, 60, () -> {
            ScenePlayer player = play("'size': [300, 200], 'camera': {'mode': 'free'}", Yard.CRATE);
            player.input().mouseMoved(45, 30);
            player.input().scrolled(0, -2);
            Bitmap zoomed = shown(player);

            assertThat(player.toScene(45, 30)).isEqualTo(new Point(45, 30));
            assertThat(IntStream.range(0, 100).filter(x -> pixel(zoomed, x, 30) == Yard.RED))
                    .containsExactlyElementsOf(IntStream.range(30, 90).boxed().toList());
            assertThat(player.screenshot().pixels()).isEqualTo(zoomed.pixels());

            player.input().touchDown(60, 30, 0, Buttons.LEFT);
            player.input().touchDragged(30, 30, 0);
            player.input().touchUp(30, 30, 0, Buttons.LEFT);
            assertThat(player.toScene(30, 30)).isEqualTo(new Point(50, 30));

            player.input().keyDown(Keys.DOWN);
            player.update(0.1f);
            assertThat(player.world().camera().y()).isGreaterThan(30);
        });
    }

    @Test
    void aHotspotIsHoveredOnlyUnderThePointer() {
        GlWindow.open(200, 120, () -> {
            ScenePlayer player = play(Yard.CRATE, "'hotspots': [{'id': 'lid', 'prop': 'crate'}]");

            player.input().mouseMoved(100, 60);
            assertThat(player.hovered().id()).isEqualTo("lid");
            player.input().mouseMoved(50, 30);
            assertThat(player.hovered()).isNull();
        });
    }
}
