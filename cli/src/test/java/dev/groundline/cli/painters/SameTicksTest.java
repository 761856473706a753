package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import dev.groundline.cli.Call;
import dev.groundline.cli.support.GameOpener;
import dev.groundline.editor.canvas.preview.PreviewSession;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.Dialogs;
import dev.groundline.editor.workspace.Settings;
import dev.groundline.editor.workspace.Workspace;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Scene;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.story.TickLog;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** One playthrough, with stairs, wanderers, speech and an exit, gives the same ticks wherever it is played. */
class SameTicksTest {
    private static final FilePath STEPS = FilePath.of(Call.ROOT.resolve("scenes/house.playthrough.json"));
    private static final FilePath SCENE = new FilePath("house.scene.json").from(STEPS);

    @TempDir
    Path folder;

    @Test
    void inTestInTheEditorsPreviewAndInTheWindow() throws Exception {
        Game game = new GameOpener().open(SCENE);
        TickLog log = new TickLog(game);
        List<String> expected = new ArrayList<>();
        PlaythroughRunner runner = runnerFor(game);
        while (runner.tick()) {
            expected.add(log.line(expected.size()));
        }
        assertThat(runner.failure()).isNull();
        assertThat(expected).hasSizeGreaterThan(600);

        GdxPictures.fork(SameTicksTest.class, folder);
        FxToolkit.registerPrimaryStage();

        assertThat(Files.readAllLines(folder.resolve("ticks")))
                .as("in the window")
                .isEqualTo(expected);
        assertThat(WaitForAsyncUtils.asyncFx(this::inPreview).get())
                .as("in the preview")
                .isEqualTo(expected);
    }

    /** Plays in a window whose frames come at uneven times, and lists the ticks. */
    public static void main(String[] args) throws IOException {
        List<String> ticks = new ArrayList<>();
        GdxPictures.inWindow(400, 300, () -> {
            Game game = SceneLoader.open(new FileHandle(SCENE.value()));
            TickLog log = new TickLog(game);
            ScenePlayer player = new ScenePlayer(game);
            player.follow(runnerFor(game));
            Random random = new Random(1);
            for (int frame = 0; game.world().file().equals(SCENE) || !game.settled(); frame++) {
                long before = game.world().ticks();
                player.update(random.nextFloat() / 61);
                if (game.world().ticks() != before) {
                    ticks.add(log.line(ticks.size()));
                }
                if (frame % 100 == 0) {
                    player.draw();
                }
            }
        });
        Files.write(Path.of(args[0], "ticks"), ticks);
    }

    private List<String> inPreview() {
        Dialogs none = (Dialogs) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Dialogs.class}, (proxy, method, args) -> {
                    throw new AssertionError("The preview asked " + Arrays.toString(args));
                });
        Scene scene = new Documents(FileSource.DISK).read(SCENE, Scene.class).orThrow();
        PreviewSession preview = new PreviewSession(
                new Workspace(new Settings(folder), none), new SceneDocument(SCENE, scene, new ImageFiles()));
        preview.replay(STEPS);
        TickLog log = new TickLog(preview.game());
        List<String> ticks = new ArrayList<>();
        for (preview.tick(); preview.mode() == PreviewSession.PreviewMode.REPLAYING; preview.tick()) {
            ticks.add(log.line(ticks.size()));
        }
        return ticks;
    }

    private static PlaythroughRunner runnerFor(Game game) {
        Playthrough steps =
                game.world().assets().documents().read(STEPS, Playthrough.class).orThrow();
        return new PlaythroughRunner(STEPS, steps, game, PlaythroughRunner.PictureCheck.SKIP);
    }
}
