package dev.groundline.web.player;

import dev.groundline.runtime.AudioTrack;
import dev.groundline.runtime.SoundSource;
import dev.groundline.scene.FilePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;

/** Sounds through Web Audio. A browser plays none before the viewer's first gesture: loops wait for it, and others are dropped. */
final class PageSounds implements SoundSource {
    private final Page page;
    private final List<Consumer<AudioContext>> awaitingGesture = new ArrayList<>();
    private @Nullable AudioContext context;

    /** A gesture has begun, so a sound that it sets off is worth the wait for its end. */
    private boolean touched;

    PageSounds(Page page) {
        this.page = page;
    }

    /** A finger counts as a gesture only when it lifts, and a phone call can stop the sound again at any time. */
    void startAtFirstGesture() {
        for (String gesture : List.of("pointerdown", "pointerup", "touchend", "keydown")) {
            Window.current().addEventListener(gesture, event -> start(), true);
        }
    }

    @Override
    public AudioTrack open(FilePath file, boolean looped) {
        return new PageTrack(PageFiles.nameOf(file));
    }

    @Override
    public void setPaused(boolean paused) {
        if (context != null) {
            setRunning(context, !paused);
        }
    }

    /** A gamepad sends no event, so whoever polls it calls this when a button is down. */
    void start() {
        touched = true;
        if (!isGesture()) {
            return;
        }
        AudioContext started = context == null ? new AudioContext() : context;
        context = started;
        setRunning(started, true);
        awaitingGesture.forEach(waiter -> waiter.accept(started));
        awaitingGesture.clear();
    }

    @JSBody(script = "return navigator.userActivation.isActive;")
    private static native boolean isGesture();

    @JSBody(
            params = {"context", "running"},
            script = "(running ? context.resume() : context.suspend()).catch(console.error);")
    private static native void setRunning(AudioContext context, boolean running);

    private final class PageTrack implements AudioTrack {
        private final String file;
        private final List<PageVoice> voices = new ArrayList<>();
        private float gain;

        PageTrack(String file) {
            this.file = file;
        }

        @Override
        public void play(float volume, float gain, boolean looped) {
            this.gain = gain;
            PageVoice voice = new PageVoice(volume, looped);
            Consumer<AudioContext> begin = output -> page.sound(file, samples -> {
                if (voices.contains(voice)) {
                    voice.start(output, samples, this.gain, () -> voices.remove(voice));
                }
            });
            if (context != null) {
                voices.add(voice);
                begin.accept(context);
            } else if (looped || touched) {
                voices.add(voice);
                awaitingGesture.add(begin);
            }
        }

        @Override
        public void stopLatest() {
            if (!voices.isEmpty()) {
                voices.remove(voices.size() - 1).stop();
            }
        }

        @Override
        public void setGain(float gain) {
            this.gain = gain;
            voices.forEach(voice -> voice.setGain(gain));
        }

        @Override
        public void setPaused(boolean paused) {
            voices.forEach(voice -> voice.setPaused(paused));
        }

        @Override
        public void dispose() {
            voices.forEach(PageVoice::stop);
            voices.clear();
        }
    }

    /** One play of a sound, which may still be waiting for its samples. */
    private static final class PageVoice {
        private final float volume;
        private final boolean looped;
        private @Nullable AudioBufferSourceNode source;
        private @Nullable GainNode level;
        private boolean paused;

        PageVoice(float volume, boolean looped) {
            this.volume = volume;
            this.looped = looped;
        }

        void start(AudioContext output, AudioBuffer samples, float gain, Runnable ended) {
            level = output.createGain();
            level.connect(output.getDestination());
            source = output.createBufferSource();
            source.setBuffer(samples);
            source.setLoop(looped);
            source.setOnEnded(event -> ended.run());
            source.connect(level);
            setGain(gain);
            setPaused(paused);
            source.start();
        }

        /** Web Audio cannot pause one source, but one at no speed keeps its place. */
        void setPaused(boolean paused) {
            this.paused = paused;
            if (source != null) {
                source.getPlaybackRate().setValue(paused ? 0 : 1);
            }
        }

        void setGain(float gain) {
            if (level != null) {
                level.getGain().setValue(volume * gain);
            }
        }

        void stop() {
            if (source != null) {
                source.stop();
            }
        }
    }
}
