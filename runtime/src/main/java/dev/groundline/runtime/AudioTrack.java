package dev.groundline.runtime;

import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.Queue;

/** One sound, whether it is streamed or decoded whole. A gain runs from 0, silent, to 1. */
public interface AudioTrack extends Disposable {
    /** Starts it at its own volume times a gain, which {@link #setGain} replaces. */
    void play(float volume, float gain, boolean looped);

    /** Stops the play that started last. */
    void stopLatest();

    void setGain(float gain);

    void setPaused(boolean paused);

    /** A long sound in libGDX, which is decoded as it plays. */
    final class Streamed implements AudioTrack {
        private final Music music;
        private float volume = 1;

        Streamed(Music music) {
            this.music = music;
        }

        @Override
        public void play(float volume, float gain, boolean looped) {
            this.volume = volume;
            setGain(gain);
            music.setLooping(looped);
            music.play();
        }

        @Override
        public void stopLatest() {
            music.stop();
        }

        @Override
        public void setGain(float gain) {
            music.setVolume(volume * gain);
        }

        @Override
        public void setPaused(boolean paused) {
            if (paused) {
                music.pause();
            } else {
                music.play();
            }
        }

        @Override
        public void dispose() {
            music.dispose();
        }
    }

    /** A sound in libGDX's memory, which may be playing several times at once. */
    final class Sampled implements AudioTrack {
        /** As many as libGDX mixes by default. Earlier plays have ended. */
        private static final int MOST_VOICES = 16;

        private final Sound sound;
        private final Queue<Voice> voices = new Queue<>();

        private record Voice(long id, float volume) {}

        Sampled(Sound sound) {
            this.sound = sound;
        }

        @Override
        public void play(float volume, float gain, boolean looped) {
            if (voices.size == MOST_VOICES) {
                voices.removeFirst();
            }
            voices.addLast(new Voice(looped ? sound.loop(volume * gain) : sound.play(volume * gain), volume));
        }

        @Override
        public void stopLatest() {
            if (voices.notEmpty()) {
                sound.stop(voices.removeLast().id());
            }
        }

        @Override
        public void setGain(float gain) {
            voices.forEach(voice -> sound.setVolume(voice.id(), voice.volume() * gain));
        }

        @Override
        public void setPaused(boolean paused) {
            if (paused) {
                sound.pause();
            } else {
                sound.resume();
            }
        }

        @Override
        public void dispose() {
            sound.dispose();
        }
    }
}
