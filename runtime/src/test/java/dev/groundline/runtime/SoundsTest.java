package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockMusic;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockSound;
import com.badlogic.gdx.files.FileHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundsTest {
    private final List<String> heard = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void effectsPlayAndTheAmbientSoundFollowsTheScene() {
        GlWindow.open(100, 60, () -> {
            Gdx.audio = new Ear();
            for (String name : List.of("wind", "rain", "knock")) {
                int channels = name.equals("rain") ? 6 : 1;
                Files.write(folder.resolve(name + ".wav"), PlayableSoundsTest.wave(1, channels, 16, new byte[12]));
            }
            Files.write(folder.resolve("packed.wav"), PlayableSoundsTest.wave(0x11, 1, 4, new byte[12]));
            Yard yard = new Yard(folder);
            String start = "'hotspots': [{'id': 'start', 'on': 'start', 'do': [%s]}]";
            yard.scene("c", "'ambient': 'rain.wav'");
            yard.scene(
                    "b",
                    "'ambient': 'wind.wav'",
                    start.formatted("{'sound': 'lost.wav'}, {'sound': 'packed.wav'}, {'goTo': 'c.scene.json'}"));
            Path first = yard.scene(
                    "a",
                    "'ambient': 'wind.wav'",
                    start.formatted("{'sound': 'knock.wav', 'volume': 0.5}, {'goTo': 'b.scene.json'}"));
            Gdx.app.setLogLevel(0);
            ScenePlayer player = new ScenePlayer(SceneLoader.open(new FileHandle(first.toFile())));

            for (int frame = 0; frame < 20; frame++) {
                player.update(0.1f);
                player.draw();
            }
            player.dispose();

            assertThat(heard)
                    .containsExactly(
                            "knock at 0.5",
                            "loop wind",
                            "end wind",
                            "loop all of rain",
                            "end all of rain",
                            "end all of knock");
        });
    }

    private String nameOf(FileHandle file) {
        assertThat(file.file()).exists().hasParent(folder.toFile());
        return file.nameWithoutExtension();
    }

    private final class Ear extends MockAudio {
        @Override
        public Sound newSound(FileHandle file) {
            return new MockSound() {
                @Override
                public long play(float volume) {
                    heard.add(nameOf(file) + " at " + volume);
                    return 0;
                }

                @Override
                public long loop() {
                    heard.add("loop all of " + nameOf(file));
                    return 0;
                }

                @Override
                public void dispose() {
                    heard.add("end all of " + nameOf(file));
                }
            };
        }

        @Override
        public Music newMusic(FileHandle file) {
            return new MockMusic() {
                @Override
                public void setLooping(boolean looping) {
                    heard.add((looping ? "loop " : "once ") + nameOf(file));
                }

                @Override
                public void dispose() {
                    heard.add("end " + nameOf(file));
                }
            };
        }
    }
}
