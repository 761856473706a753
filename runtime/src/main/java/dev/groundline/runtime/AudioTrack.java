package dev.groundline.runtime;

import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.Queue;

/** One sound in libGDX, whether it is streamed or decoded whole. A gain runs from 0, silent, to 1. */
interface AudioTrack extends Disposable {
    void setGain(float gain);

    void setPaused(boolean paused);

    /** A long sound, which is decoded as it plays. */
    record Streamed(Music music) implements AudioTrack {
        @Override
        public void setGain(float gain) {
            music.setVolume(gain);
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

    /** A sound in memory, which may be playing several times at once. */
    final class Sampled implements AudioTrack {
        /** As many as libGDX mixes by default. Earlier plays have ended. */
        private static final int MOST_VOICES = 16;

        private final Sound sound;
        private final Queue<Voice> voices = new Queue<>();

        private record Voice(long id, float volume) {}

        Sampled(Sound sound) {
            this.sound = sound;
        }

        void play(float volume, float gain, boolean looped) {
            if (voices.size == MOST_VOICES) {
                voices.removeFirst();
            }
            voices.addLast(new Voice(looped ? sound.loop(volume * gain) : sound.play(volume * gain), volume));
        }

        void stopLatest() {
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
