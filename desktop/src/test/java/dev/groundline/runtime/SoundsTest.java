package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockMusic;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockSound;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.save.SaveStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundsTest {
    private final List<String> heard = new ArrayList<>();

    private float ambientVolume;
    private boolean ambientPlays;

    @TempDir
    Path folder;

    @Test
    void pauseMuteAndVolumeReachWhatIsPlayingAndASkippedLineFallsSilent() {
        GlWindow.open(100, 60, () -> {
            Gdx.audio = new Ear();
            for (String name : List.of("wind", "voice")) {
                Files.write(folder.resolve(name + ".wav"), PlayableSoundsTest.wave(1, 1, 16, new byte[12]));
            }
            Path scene = new Yard(folder)
                    .scene(
                            "a",
                            "'ambient': 'wind.wav'",
                            "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'sound': 'voice.wav', 'volume': 0.5}, {'say': 'Hi'}]}]");
            ScenePlayer player = new ScenePlayer(SceneLoader.open(new FileHandle(scene.toFile())));
            // Both are in memory by now.
            Files.write(folder.resolve("wind.wav"), new byte[0]);
            Files.write(folder.resolve("voice.wav"), new byte[0]);
            player.setVolume(0.5f);
            player.draw();
            player.setMuted(true);
            assertThat(ambientVolume).isZero();
            player.setMuted(false);
            assertThat(ambientVolume).isEqualTo(0.5f);

            player.pause();
            player.update(1);
            player.tick();
            assertThat(player.input().keyDown(Keys.SPACE)).isFalse();
            assertThat(player.world().ticks()).isZero();
            assertThat(ambientPlays).isFalse();
            player.resume();
            player.input().keyDown(Keys.SPACE);

            assertThat(ambientPlays).isTrue();
            assertThat(heard)
                    .containsExactly(
                            "voice at 0.25",
                            "loop wind",
                            "voice to 0.0",
                            "voice to 0.25",
                            "pause voice",
                            "resume voice",
                            "stop voice");
        });
    }

    @Test
    void aGameThatGoesOnUnderAnotherPlayerIsHeardOnce() {
        GlWindow.open(100, 60, () -> {
            Gdx.audio = new Ear();
            Files.write(folder.resolve("voice.wav"), PlayableSoundsTest.wave(1, 1, 16, new byte[12]));
            Path scene = new Yard(folder)
                    .scene(
                            "a",
                            "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'wait': 0.1}, {'sound': 'voice.wav'}]}]");
            ScenePlayer first = new ScenePlayer(SceneLoader.open(new FileHandle(scene.toFile())));
            first.dispose();

            ScenePlayer second = new ScenePlayer(first.game());
            for (int tick = 0; tick < 30; tick++) {
                second.tick();
            }

            assertThat(heard).containsExactly("voice at 1.0");
        });
    }

    @Test
    void aVoiceWaitsUnderThePauseMenuWhileTheAmbientSoundGoesOn() {
        GlWindow.open(100, 60, () -> {
            Gdx.audio = new Ear();
            for (String name : List.of("wind", "voice")) {
                Files.write(folder.resolve(name + ".wav"), PlayableSoundsTest.wave(1, 1, 16, new byte[12]));
            }
            new Yard(folder)
                    .scene(
                            "a",
                            "'ambient': 'wind.wav'",
                            "'hotspots': [{'id': 'h', 'on': 'start', 'do': [{'say': 'Hi', 'voice': 'voice.wav'}]}]");
            Path game = Files.writeString(
                    folder.resolve("a.game.json"), "{\"version\": 1, \"scene\": \"a.scene.json\", \"menu\": {}}");
            ScenePlayer player = new ScenePlayer(SceneLoader.open(new FileHandle(game.toFile())));
            player.shell().startPlaying(SaveStore.inMemory());
            player.draw();

            player.input().keyDown(Keys.ESCAPE);
            player.tick();
            player.pause();
            player.resume();
            assertThat(heard).endsWith("pause voice");
            assertThat(ambientPlays).isTrue();

            player.input().keyDown(Keys.ESCAPE);
            player.tick();
            assertThat(heard).endsWith("pause voice", "resume voice");
        });
    }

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
                public long loop(float volume) {
                    heard.add("loop all of " + nameOf(file));
                    return 0;
                }

                @Override
                public void dispose() {
                    heard.add("end all of " + nameOf(file));
                }

                @Override
                public void setVolume(long id, float volume) {
                    heard.add(nameOf(file) + " to " + volume);
                }

                @Override
                public void stop(long id) {
                    heard.add("stop " + nameOf(file));
                }

                @Override
                public void pause() {
                    heard.add("pause " + nameOf(file));
                }

                @Override
                public void resume() {
                    heard.add("resume " + nameOf(file));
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

                @Override
                public void setVolume(float volume) {
                    ambientVolume = volume;
                }

                @Override
                public void play() {
                    ambientPlays = true;
                }

                @Override
                public void pause() {
                    ambientPlays = false;
                }
            };
        }
    }
}
