package dev.groundline.editor.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.format.FileSource;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.sound.SoundFile;
import dev.groundline.story.Game;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.Assets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewSoundsTest {
    private final SoundMixer mixer = new SoundMixer();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tone.ogg", "tone.mp3"})
    void aCompressedToneKeepsItsPitch(String name) throws IOException {
        Path file = Path.of(System.getProperty("groundline.root"), "desktop/src/test/resources/sounds", name);

        Samples tone = Samples.decode(SoundFile.read(FilePath.of(file), Files.readAllBytes(file)));

        int from = tone.frames() / 2;
        int to = from * 3 / 2;
        long rises = IntStream.range(from, to)
                .filter(i -> tone.at(i, 0) < 0 && tone.at(i + 1, 0) >= 0)
                .count();
        assertThat(rises * tone.rate() / (to - from)).isBetween(420.0, 460.0);
    }

    @Test
    void theSceneItsMusicAnEffectAndAVoiceAreAddedAndASkippedLineFallsSilent() throws IOException {
        steady("wind.wav", 1);
        steady("song.wav", 20);
        steady("bell.wav", 300);
        steady("voice.wav", 4000);
        Path scene = Files.writeString(
                folder.resolve("a.scene.json"),
                """
                {"version": 1, "ambient": "wind.wav", "music": [{"file": "song.wav", "volume": 0.5}],

                 "hotspots": [{"id": "a", "on": "start", "do": [{"sound": "bell.wav"}, {"wait": 0.01},
                   {"say": "Hello",  "voice": "voice.wav"}]}]}""");
        Game game = Game.open(FilePath.of(scene), new Assets(FileSource.DISK, new ImageFiles()));
        new PreviewSounds(mixer, complaint -> {}).follow(game);

        IntStream.range(0, 3).forEach(tick -> game.tick());
        awaitLevel(1 + 10 + 300 + 4000);

        game.skipSpeech();
        mixer.setGain(SoundChannel.MUSIC, 0);
        assertThat(mixer.mix(1)).containsExactly(301, 301);

        mixer.mix(11 * SoundMixer.RATE);
        assertThat(mixer.mix(1)).as("only what loops").containsExactly(1, 1);
    }

    /** Files are decoded on other threads. */
    private void awaitLevel(int level) {
        for (int tries = 0; tries < 4000 && mixer.mix(1)[0] != level; tries++) {
            LockSupport.parkNanos(5_000_000);
        }
        assertThat(mixer.mix(1)).containsExactly(level, level);
    }

    /** Ten seconds of one value, at another rate than the mixer's. */
    private void steady(String name, int value) throws IOException {
        int frames = 80_000;
        ByteBuffer samples = ByteBuffer.allocate(2 * frames).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, frames).forEach(i -> samples.putShort((short) value));
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()), new AudioFormat(8000, 16, 1, true, false), frames),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }
}
