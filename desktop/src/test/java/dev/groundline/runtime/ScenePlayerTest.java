package dev.groundline.runtime;

import static dev.groundline.runtime.GlWindow.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationLogger;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.sun.management.ThreadMXBean;
import dev.groundline.art.Bitmap;
import dev.groundline.compose.Viewpoint;
import dev.groundline.format.FileSource;
import dev.groundline.frame.DrawList;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.JsonText;
import dev.groundline.scene.Notes;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenePlayerTest {
    private static final Path DEMOS = Path.of(System.getProperty("groundline.root"), "scenes");

    @TempDir
    Path folder;

    private static ScenePlayer play(Path file) {
        return new ScenePlayer(SceneLoader.open(new FileHandle(file.toFile())));
    }

    private static int shownAt(ScenePlayer player, int x, int y) {
        player.draw();
        return pixel(GlWindow.pixels(), x, y);
    }

    @Test
    void theCauseOfAPlaceholderIsLogged() {
        GlWindow.open(100, 60, () -> {
            List<String> logged = new ArrayList<>();
            Gdx.app.setApplicationLogger(new Lwjgl3ApplicationLogger() {
                @Override
                public void error(String tag, String message) {
                    logged.add(message);
                }
            });

            play(new Yard(folder).scene("yard", "'props': [{'id': 'oak', 'image': 'oak.png', 'at': [0, 0]}]"))
                    .draw();

            assertThat(logged).singleElement().asString().contains("oak.png", "does not exist");
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aGamesOwnSpritePassesBehindAndInFrontOfAProp(int scale) {
        GlWindow.open(100 * scale, 60 * scale, () -> {
            ScenePlayer player = play(new Yard(folder).scene("yard", Yard.CRATE));
            Pixmap pixels = new Pixmap(1, 2, Pixmap.Format.RGBA8888);
            pixels.drawPixel(0, 0, 0xffff00ff);
            pixels.drawPixel(0, 1, 0xffffffff);
            Texture yellowOverWhite = new Texture(pixels);
            OwnSprite pole = player.addSprite(4, 40, (batch, x, y) -> batch.draw(yellowOverWhite, x - 2, y, 4, 40));

            pole.place(50, 39);
            assertThat(shownAt(player, 50 * scale, 30 * scale)).isEqualTo(Yard.RED);
            assertThat(shownAt(player, 50 * scale, 10 * scale)).isEqualTo(0xffffff00);
            pole.place(50, 45);
            assertThat(shownAt(player, 50 * scale, 30 * scale)).isEqualTo(0xffffffff);
            assertThat(shownAt(player, 50 * scale, 45 * scale)).isEqualTo(Yard.GREEN);
            player.reload(List.of(FilePath.of(folder.resolve("yard.scene.json"))));
            assertThat(shownAt(player, 50 * scale, 30 * scale)).isEqualTo(0xffffffff);
            pole.remove();
            assertThat(shownAt(player, 50 * scale, 30 * scale)).isEqualTo(Yard.RED);
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "3, 0", "2, 1"})
    void bakedTilesLookAsAScreenshotDoesInAScaledWindowAndUnderAZoom(int scale, int zoomSteps) {
        GlWindow.open(100 * scale, 60 * scale, () -> {
            Yard yard = new Yard(folder);
            String props = IntStream.range(0, 60)
                    .mapToObj(i -> "{'id': 'c%d', 'image': 'art/%s.png', 'at': [%d, %d], 'scale': 3, 'opacity': 0.5}"
                            .formatted(i, i % 2 == 0 ? "crate" : "blue", i * 37 % 100, i * 23 % 70))
                    .collect(Collectors.joining(", "));
            ScenePlayer player = play(yard.scene("yard", "'props': [" + props + "]"));
            player.world().camera().zoomBy(zoomSteps, 50, 30);

            player.draw();

            Bitmap shown = GlWindow.pixels();
            assertThat(player.textureBytes())
                    .as("one page of tiles, and none of art")
                    .isEqualTo(4 << 20);
            Bitmap unbaked = player.screenshot();
            for (int i = 0; i < 100 * 60; i++) {
                int expected = pixel(unbaked, i % 100, i / 100);
                int actual = pixel(shown, i % 100 * scale, i / 100 * scale);
                for (int shift = 0; shift < 24; shift += 8) {
                    assertThat(actual >> shift & 255).isCloseTo(expected >> shift & 255, within(3));
                }
            }
        });
    }

    @Test
    void aTranslucentOwnSpriteLeavesAFrameBufferOpaque() {
        GlWindow.open(100, 60, () -> {
            ScenePlayer player = play(new Yard(folder).scene("yard", Yard.CRATE));
            Pixmap paint = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
            paint.setBlending(Pixmap.Blending.None);
            paint.drawPixel(0, 0, 0x0000ff80);
            Texture ghost = new Texture(paint);
            player.addSprite(10, 10, (batch, x, y) -> batch.draw(ghost, x - 5, y, 10, 10))
                    .place(10, 20);
            FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, 100, 60, false);

            buffer.begin();
            player.draw(100, 60);

            assertThat(Pixmap.createFromFrameBuffer(10, 45, 1, 1).getPixel(0, 0))
                    .isEqualTo(0x007f80ff);
        });
    }

    @Test
    void framesGoOnInTheDarkWhileTheNextSceneLoads() {
        GlWindow.open(100, 60, () -> {
            Yard yard = new Yard(folder);
            yard.scene("next", Yard.CRATE);
            CountDownLatch slowDisk = new CountDownLatch(1);
            Set<Thread> readers = ConcurrentHashMap.newKeySet();
            FileSource files = file -> {
                if (file.fileName().equals("crate.png")) {
                    readers.add(Thread.currentThread());
                    assertThatCode(slowDisk::await).doesNotThrowAnyException();
                }
                return FileSource.DISK.read(file);
            };
            ScenePlayer player = new ScenePlayer(Game.open(
                    FilePath.of(yard.scene("first", Yard.WALKER)), new Assets(files, new PlainImages(files))));

            player.game().goTo(new FilePath("next.scene.json"), null);
            Thread.sleep(250);
            for (int frame = 0; frame < 10; frame++) {
                player.update(0.1f);
            }
            assertThat(player.world().ticks()).isEqualTo(15);
            assertThat(shownAt(player, 50, 30)).isEqualTo(0xff000000);

            slowDisk.countDown();
            while (!player.game().settled()) {
                player.update(0.1f);
            }
            assertThat(shownAt(player, 50, 30)).isEqualTo(Yard.RED);
            assertThat(readers).hasSize(1).doesNotContain(Thread.currentThread());
        });
    }

    @Test
    void drawsIntoAGamesOwnFrameBuffer() {
        GlWindow.open(100, 60, () -> {
            ScenePlayer player = play(new Yard(folder).scene("yard", Yard.CRATE));
            FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, 200, 120, false);

            buffer.begin();
            player.draw(200, 120);

            assertThat(Pixmap.createFromFrameBuffer(100, 60, 1, 1).getPixel(0, 0))
                    .isEqualTo(0xff0000ff);
        });
    }

    @Test
    void readsProperties() {
        Notes notes = Notes.DEFAULT.withProperties(new JsonText("{\"weight\": 3}"));

        assertThat(ScenePlayer.properties(notes).getInt("weight")).isEqualTo(3);
        assertThat(ScenePlayer.properties(Notes.DEFAULT).getInt("weight", 1)).isEqualTo(1);
    }

    @Test
    void aThousandSceneChangesLeakNoTextureAndNoWorld() {
        GlWindow.open(100, 60, () -> {
            Yard yard = new Yard(folder);
            String greeting = "'hotspots': [{'id': 'hello', 'on': 'start', 'do': [{'say': 'Hi'}]}]";
            List<Path> scenes =
                    List.of(yard.scene("a", Yard.CRATE, Yard.WALKER, greeting), yard.scene("b", Yard.WALKER));
            ScenePlayer player = play(scenes.get(0));
            List<WeakReference<World>> left = new ArrayList<>();
            long settledHeap = 0;
            for (int change = 1; change <= 1000; change++) {
                World world = player.world();
                left.add(new WeakReference<>(world));
                player.addSprite(1, 1, (batch, x, y) -> {}).place(5, 5);
                player.game().goTo(FilePath.of(scenes.get(change % 2)), null);
                while (player.world().equals(world)) {
                    player.tick();
                }
                player.draw();
                settledHeap = change == 100 ? usedHeap() : settledHeap;
            }

            assertThat(usedHeap() - settledHeap).isLessThan(300_000);
            assertThat(left).allMatch(world -> world.get() == null);
            assertThat(liveTextures()).isEqualTo(1);
            player.dispose();
            assertThat(liveTextures()).isZero();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"field", "winter"})
    void aSteadyFrameOfADemoAllocatesNothingAndShadesFewPixelsTwice(String demo) {
        GlWindow.open(200, 150, () -> {
            ScenePlayer player = play(DEMOS.resolve(demo + ".scene.json"));
            player.input().mouseMoved(100, 140);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            // A frame that shows a bitmap for the first time is not steady.
            for (int frame = 0; frame < 30 && least > 0; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                player.update(1f / 60);
                player.hovered();
                player.draw();
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            DrawList list = new DrawList();
            player.game().compose(new Viewpoint().trim(true), list);
            double shaded = IntStream.range(0, list.size())
                    .mapToObj(list::get)
                    .filter(quad -> quad.width < list.width() || quad.height < list.height())
                    .mapToDouble(quad -> (quad.right() - quad.left()) * (quad.bottom() - quad.top()))
                    .sum();

            assertThat(least).isZero();
            assertThat(shaded / list.width() / list.height()).isLessThan(1.8);
        });
    }

    /** A collector may leave dead objects in place, and compact fully only every few runs. */
    private static long usedHeap() {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 4; run++) {
            System.gc();
            // As the collection left it. The present use also counts the buffers that threads have taken since.
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getType() == MemoryType.HEAP)
                            .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                            .sum());
        }
        return least;
    }

    private static long liveTextures() {
        return IntStream.range(1, 5000).filter(Gdx.gl::glIsTexture).count();
    }
}
