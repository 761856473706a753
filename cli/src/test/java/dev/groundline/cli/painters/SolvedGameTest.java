package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import dev.groundline.cli.Call;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The way that solve found through the demo, played in a real window. The web module plays it in a browser. */
class SolvedGameTest {
    private static final FilePath STEPS = FilePath.of(Call.ROOT.resolve("scenes/fox-tales.playthrough.json"));
    private static final int MOST_TICKS = 60_000;

    @Test
    void foxTalesPlaysThroughEveryDemoToItsEnding(@TempDir Path folder) throws Exception {
        GdxPictures.fork(SolvedGameTest.class, folder);

        assertThat(Files.readAllLines(folder.resolve("seen")))
                .contains("playground", "field", "house", "bridge", "harbour", "winter", "lantern")
                .endsWith("feast", "menu true", "failure null");
    }

    /** Lists the scenes that were drawn, and how the game ended. */
    public static void main(String[] args) throws IOException {
        List<String> seen = new ArrayList<>();
        GdxPictures.inWindow(400, 300, () -> {
            Game game = SceneLoader.open(new FileHandle(
                    new FilePath("fox-tales.game.json").from(STEPS).value()));
            Playthrough steps = game.world()
                    .assets()
                    .documents()
                    .read(STEPS, Playthrough.class)
                    .orThrow();
            PlaythroughRunner runner = new PlaythroughRunner(STEPS, steps, game, PlaythroughRunner.PictureCheck.SKIP);
            ScenePlayer player = new ScenePlayer(game);
            player.follow(runner);
            for (int tick = 0; tick < MOST_TICKS && game.ended() == null; tick++) {
                player.tick();
                if (tick % 200 == 0) {
                    player.draw();
                    seen.add(game.world().file().stem());
                }
            }
            player.draw();
            seen.add(game.ended().name());
            seen.add("menu " + player.shell().isMenuOpen());
            seen.add("failure " + runner.run());
        });
        Files.write(Path.of(args[0], "seen"), seen);
    }
}
