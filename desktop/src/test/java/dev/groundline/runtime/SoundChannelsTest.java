package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.groundline.scene.FilePath;
import dev.groundline.story.SoundChannel;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SoundChannelsTest {
    private static final FilePath TUNE = new FilePath("/tune");

    /** The loudness of each track that is open. */
    private final Map<String, Float> heard = new HashMap<>();

    private final Sounds sounds = new Sounds((file, looped) -> new AudioTrack() {
        private float volume;

        @Override
        public void play(float volume, float gain, boolean looped) {
            this.volume = volume;
            setGain(gain);
        }

        @Override
        public void setGain(float gain) {
            heard.put(file.fileName(), volume * gain);
        }

        @Override
        public void stopLatest() {
            heard.put(file.fileName(), 0f);
        }

        @Override
        public void setPaused(boolean paused) {}

        @Override
        public void dispose() {
            heard.remove(file.fileName());
        }
    });

    @Test
    void eachKindOfSoundFollowsItsOwnVolumeAndTheWhole() {
        sounds.setGain(SoundChannel.MUSIC, 0.5f);
        sounds.musicPlayed(TUNE, 0.5);
        sounds.voiced(new FilePath("/line"));
        sounds.sounded(new FilePath("/bang"), 0.5);
        sounds.loop(new FilePath("/wind"));
        assertThat(heard).isEqualTo(Map.of("tune", 0.25f, "line", 1f, "bang", 0.5f, "wind", 1f));

        sounds.setGain(SoundChannel.EFFECTS, 0.25f);
        sounds.setGain(0.5f);
        sounds.musicPlayed(TUNE, 1);
        assertThat(heard).isEqualTo(Map.of("tune", 0.25f, "line", 0.5f, "bang", 0.0625f, "wind", 0.125f));

        sounds.musicPlayed(TUNE, 0);
        sounds.soundStopped(new FilePath("/line"));
        sounds.loop(null);
        assertThat(heard).isEqualTo(Map.of("line", 0f, "bang", 0.0625f));
    }
}
