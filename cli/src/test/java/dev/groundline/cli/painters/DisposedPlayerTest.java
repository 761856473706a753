package dev.groundline.cli.painters;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import dev.groundline.runtime.AudioTrack;
import dev.groundline.runtime.SceneLoader;
import dev.groundline.runtime.ScenePlayer;
import dev.groundline.runtime.SoundSource;
import dev.groundline.scene.FilePath;
import dev.groundline.story.Game;
import dev.groundline.story.Preloader;
import dev.groundline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisposedPlayerTest {
    @Test
    void onlyThePlayerThatIsLeftHearsOfAScene(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("a.scene.json"), "{\"version\": 1}");

        GdxPictures.fork(DisposedPlayerTest.class, folder);

        assertThat(Files.readAllLines(folder.resolve("told"))).containsExactly("second");
    }

    /** Lists the players that are told of the first scene. */
    public static void main(String[] args) throws IOException {
        List<String> told = new ArrayList<>();
        GdxPictures.inWindow(100, 60, () -> {
            Game game = SceneLoader.open(
                    new FileHandle(Path.of(args[0], "a.scene.json").toFile()));
            new ScenePlayer(game, new NamedSounds("first", told), Preloader.NONE).dispose();
            new ScenePlayer(game, new NamedSounds("second", told), Preloader.NONE).tick();
        });
        Files.write(Path.of(args[0], "told"), told);
    }

    private record NamedSounds(String name, List<String> told) implements SoundSource {
        @Override
        public AudioTrack open(FilePath file, boolean looped) throws IOException {
            throw new IOException("there is no sound");
        }

        @Override
        public void keepFor(World world) {
            told.add(name);
        }
    }
}
