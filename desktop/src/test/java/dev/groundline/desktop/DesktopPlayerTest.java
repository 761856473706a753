package dev.groundline.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.LifecycleListener;
import dev.groundline.art.Bitmap;
import dev.groundline.check.Validator;
import dev.groundline.format.FileSource;
import dev.groundline.format.Problem;
import dev.groundline.navigation.Spot;
import dev.groundline.runtime.GlWindow;
import dev.groundline.runtime.Yard;
import dev.groundline.runtime.files.PlainImages;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import dev.groundline.story.Game;
import dev.groundline.world.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real player on this thread, while another one saves files and presses keys. */
class DesktopPlayerTest {
    private static final long PATIENCE_SECONDS = 30;

    private final List<Problem> logged = new CopyOnWriteArrayList<>();
    private final WatchedFiles files = new WatchedFiles(Map.of());
    private final Assets assets = new Assets(files, files.watching(new PlainImages(FileSource.DISK)));

    @TempDir
    Path folder;

    @Test
    void savedFilesAreReloadedAndABrokenSaveKeepsTheLastGoodScene() throws Exception {
        Yard yard = new Yard(folder);
        Game game = Game.open(FilePath.of(yard.scene("yard", Yard.CRATE, Yard.WALKER)), assets);
        game.world().flags().set("met");
        game.world().player().placeAt(new Spot(new Point(80, 55), 0));

        Bitmap last = drive(new StartScreen.PlayGame(game), () -> {
            yard.scene("yard", "'prps': []");
            await(() -> !logged.isEmpty());
            assertThat(logged.get(0).message()).contains("prps");
            await(() -> game.world().prop("crate") != null);

            yard.scene("yard", Yard.CRATE.replace("[40, 20]", "[0, 0]").replace("crate.png", "new.png"), Yard.WALKER);
            await(() -> logged.size() == 2);
            assertThat(logged.get(1).message()).contains("new.png");

            yard.paint("art/new.png", 20, 0xffffff00);
            await(() -> game.world().prop("crate").sprite().problem() == null);
        });

        assertThat(GlWindow.pixel(last, 5, 5)).isEqualTo(0xffffff00);
        assertThat(GlWindow.pixel(last, 80, 50)).isEqualTo(Yard.BLUE);
        assertThat(game.world().flags().snapshot()).containsExactly("met");
    }

    @Test
    void theMenuOpensAScenePutsUpWithABrokenOneAndIsReturnedToByEscape() throws Exception {
        Yard yard = new Yard(folder);
        List<FilePath> scenes = Stream.of(
                        yard.scene("a", Yard.WALKER), yard.scene("b", "'prps': []"), yard.scene("c", Yard.CRATE))
                .map(FilePath::of)
                .toList();

        Bitmap last = drive(new StartScreen.Choose("Yards", scenes, assets), () -> {
            // The real pointer may come to rest on a card between frames, so each choice starts from the first.
            await(() -> press(Keys.UP, Keys.ENTER));
            await(() -> press(Keys.ESCAPE));
            await(() -> press(Keys.UP, Keys.RIGHT, Keys.ENTER));
            await(() -> press(Keys.UP, Keys.RIGHT, Keys.RIGHT, Keys.ENTER));
        });

        assertThat(logged).extracting(Problem::file).containsExactly(scenes.get(1));
        assertThat(GlWindow.pixel(last, 50, 30)).isEqualTo(Yard.RED);
    }

    @Test
    void escapeOpensAGamesOwnMenuOverTheScene() throws Exception {
        new Yard(folder).scene("yard", Yard.CRATE);
        Path file = Files.writeString(
                folder.resolve("a.game.json"),
                "{\"version\": 1, \"scene\": \"yard.scene.json\", \"menu\": {}, \"theme\": {\"accent\": \"#12fe34\", \"icon\": \"art/crate.png\"}}");
        Game game = Game.open(FilePath.of(file), assets);

        Bitmap last = drive(new StartScreen.PlayGame(game, null, true, null), () -> await(() -> press(Keys.ESCAPE)));

        assertThat(last.pixels()).contains(0xff12fe34).doesNotContain(Yard.RED);
    }

    @Test
    void onlyThoseWhoWorkOnAGameGetItsOverlay() throws Exception {
        FilePath scene = FilePath.of(new Yard(folder).scene("yard", Yard.CRATE));
        GlWindow.Body pressF3 = () -> await(() -> {
            press(Keys.F3);
            return true;
        });

        Bitmap plain = drive(new StartScreen.PlayGame(Game.open(scene, assets)), null, () -> {});
        Bitmap exported = drive(new StartScreen.PlayGame(Game.open(scene, assets)), null, pressF3);
        Bitmap authored = drive(new StartScreen.PlayGame(Game.open(scene, assets)), files, pressF3);

        assertThat(exported.pixels()).isEqualTo(plain.pixels());
        assertThat(authored.pixels()).isNotEqualTo(plain.pixels());
    }

    @Test
    void controlQQuitsThoughBothKeysAreUpBeforeTheNextFrame() throws Exception {
        Game game = Game.open(FilePath.of(new Yard(folder).scene("yard", Yard.CRATE)), assets);
        CountDownLatch closed = new CountDownLatch(1);

        drive(new StartScreen.PlayGame(game), () -> {
            await(() -> {
                Gdx.app.addLifecycleListener(new LifecycleListener() {
                    @Override
                    public void pause() {}

                    @Override
                    public void resume() {}

                    @Override
                    public void dispose() {
                        closed.countDown();
                    }
                });
                Gdx.input.getInputProcessor().keyDown(Keys.CONTROL_LEFT);
                return Gdx.input.getInputProcessor().keyDown(Keys.Q);
            });
            assertThat(closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
        });
    }

    @Test
    void aFileIsReportedOnceItHasStoppedChanging() throws IOException {
        FilePath scene = FilePath.of(folder.resolve("unsaved.json"));
        Path copy = Files.writeString(folder.resolve("copy.json"), "1");
        WatchedFiles watched = new WatchedFiles(Map.of(scene, FilePath.of(copy)));
        assertThat(watched.read(scene)).hasSize(1);

        Files.writeString(copy, "12");
        assertThat(watched.poll()).isEmpty();
        Files.writeString(copy, "123");
        assertThat(watched.poll()).isEmpty();
        assertThat(watched.poll()).containsExactly(scene);
        assertThat(watched.poll()).isEmpty();
    }

    /** Whether the player took every key. */
    private static boolean press(int... keys) {
        return Arrays.stream(keys).allMatch(Gdx.input.getInputProcessor()::keyDown);
    }

    private Bitmap drive(StartScreen opening, GlWindow.Body user) throws Exception {
        return drive(opening, files, user);
    }

    /** Plays until the user is done, and gives the last frame. */
    private Bitmap drive(StartScreen opening, WatchedFiles watched, GlWindow.Body user) throws Exception {
        Path screenshot = folder.resolve("last.png");
        var session = new FutureTask<Void>(() -> {
            try {
                await(() -> Gdx.input != null && Gdx.input.getInputProcessor() != null);
                user.run();
                return null;
            } finally {
                Gdx.app.exit();
            }
        });
        Gdx.app = null;
        DesktopPlayer.play(
                () -> {
                    new Thread(session).start();
                    return opening;
                },
                new PlayOptions(
                        null,
                        screenshot,
                        watched,
                        world -> new Validator(world.assets()).errors(world.file()),
                        logged::add));
        session.get();
        return new PlainImages(FileSource.DISK)
                .open(FilePath.of(screenshot), null)
                .frames()
                .get(0)
                .bitmap();
    }

    /** Asks the rendering thread on each frame until the answer is yes. */
    private static void await(BooleanSupplier condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (Gdx.app == null
                || !CompletableFuture.supplyAsync(condition::getAsBoolean, Gdx.app::postRunnable)
                        .get(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            assertThat(System.nanoTime()).as("time spent waiting").isLessThan(deadline);
            Thread.sleep(5);
        }
    }
}
