package dev.groundline.runtime;

import static dev.groundline.runtime.GlWindow.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.groundline.art.Bitmap;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drawing into a libGDX viewport, and input through it. */
class ViewportsTest {
    private static final int WHITE = 0xffffffff;

    @TempDir
    Path folder;

    private ScenePlayer play(String... keys) throws IOException {
        return new ScenePlayer(SceneLoader.open(
                new FileHandle(new Yard(folder).scene("yard", keys).toFile())));
    }

    private static int[] columnsOf(int color, Bitmap window, int y) {
        return IntStream.range(0, window.width())
                .filter(x -> pixel(window, x, y) == color)
                .toArray();
    }

    @Test
    void twoScenesShareAWindowAndEachTakesItsOwnClicks() {
        GlWindow.open(320, 140, () -> {
            ScenePlayer small = play(Yard.CRATE, Yard.WALKER);
            ScenePlayer large = play(Yard.CRATE, Yard.WALKER);
            Viewport topLeft = new FitViewport(100, 60);
            topLeft.setScreenBounds(5, 75, 100, 60);
            Viewport bottomRight = new FitViewport(100, 60);
            bottomRight.setScreenBounds(115, 0, 200, 120);

            ScreenUtils.clear(1, 1, 1, 1);
            small.draw(topLeft);
            large.draw(bottomRight);
            Bitmap window = GlWindow.pixels();
            new InputMultiplexer(small.input(), large.input()).touchDown(115 + 160, 20 + 100, 0, Buttons.LEFT);

            Bitmap view = small.screenshot();
            for (int y = 0; y < 140; y++) {
                for (int x = 0; x < 320; x++) {
                    boolean inSmall = x >= 5 && x < 105 && y >= 5 && y < 65;
                    boolean inLarge = x >= 115 && x < 315 && y >= 20;
                    int expected = inSmall
                            ? pixel(view, x - 5, y - 5)
                            : inLarge ? pixel(view, (x - 115) / 2, (y - 20) / 2) : WHITE;
                    assertThat(pixel(window, x, y)).isEqualTo(expected);
                }
            }
            assertThat(small.toScene(55, 35)).isEqualTo(new Point(50, 30));
            assertThat(small.toScene(200, 100)).isNull();
            assertThat(small.game().settled()).isTrue();
            large.update(0.25f);
            large.update(0.25f);
            assertThat(large.world().player().spot().point()).isEqualTo(new Point(80, 50));
        });
    }

    @Test
    void aZoomGrowsSmoothlyKeepsThePlayerInSightAndMapsInput() {
        GlWindow.open(400, 240, () -> {
            ScenePlayer player = play("'size': [300, 60]", Yard.WALKER);
            Viewport viewport = new FitViewport(100, 60);
            viewport.update(400, 240);
            List<Integer> widths = new ArrayList<>();
            for (float zoom = 1; zoom > 0.3f; zoom *= 0.95f) {
                ((OrthographicCamera) viewport.getCamera()).zoom = zoom;
                player.draw(viewport);
                Bitmap window = GlWindow.pixels();
                int row = IntStream.range(0, 240)
                        .filter(y -> columnsOf(Yard.BLUE, window, y).length > 0)
                        .min()
                        .orElseThrow();
                int[] blue = columnsOf(Yard.BLUE, window, row);
                widths.add(blue.length);

                assertThat((double) blue.length).isCloseTo(40 / zoom, within(2.0));
                assertThat(player.toScene(blue[0], row).x()).isCloseTo(5, within(0.4));
            }

            assertThat(widths).isSorted().hasSizeGreaterThan(20);
        });
    }

    @Test
    void aViewportThatIsWiderThanTheViewShowsMoreOfTheSceneAndNothingOutsideIt() {
        GlWindow.open(160, 60, () -> {
            ScenePlayer player = play("'size': [300, 60]", Yard.CRATE.replace("40", "130"), Yard.WALKER);
            Viewport viewport = new ExtendViewport(100, 60);
            viewport.update(160, 60);
            player.draw(viewport);

            assertThat(columnsOf(Yard.RED, GlWindow.pixels(), 30))
                    .containsExactly(IntStream.range(130, 150).toArray());
        });
    }

    @Test
    void aGamesOwnCameraDecidesWhatShowsAndParallaxFollowsIt() {
        GlWindow.open(200, 120, () -> {
            ScenePlayer player = play(
                    "'size': [300, 200], 'planes': [{'id': 'far', 'image': 'art/blue.png', 'at': [60, 60], 'parallax': 0.5}]",
                    Yard.CRATE.replace("[40, 20]", "[140, 120]"));
            Viewport metres = new FitViewport(10, 6);
            metres.update(200, 120);
            metres.getCamera().position.set(15.05f, 7, 0);
            player.drawWithCamera(metres, 10);
            Bitmap window = GlWindow.pixels();

            // The camera is half a scene pixel past 100, which is one pixel of this window.
            assertThat(columnsOf(Yard.RED, window, 60))
                    .containsExactly(IntStream.range(79, 119).toArray());
            assertThat(columnsOf(Yard.BLUE, window, 30)).hasSize(20).startsWith(21);
            assertThat(player.toScene(79, 40)).isEqualTo(new Point(140, 120));
        });
    }
}
