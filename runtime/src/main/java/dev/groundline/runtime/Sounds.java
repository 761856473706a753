package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A story's sounds. With no audio device libGDX plays nothing; a file that cannot be played is logged once. */
final class Sounds implements Disposable {
    private final SoundSource files;
    private final Map<FilePath, Optional<AudioTrack>> effects = new HashMap<>();
    private @Nullable FilePath ambientFile;
    private @Nullable AudioTrack ambient;
    private float gain = 1;
    private boolean paused;

    Sounds(SoundSource files) {
        this.files = files;
    }

    void play(FilePath file, double volume) {
        if (!paused) {
            effects.computeIfAbsent(file, unused -> open(file, false))
                    .ifPresent(effect -> effect.play((float) volume, gain, false));
        }
    }

    void stop(FilePath file) {
        effects.getOrDefault(file, Optional.empty()).ifPresent(AudioTrack::stopLatest);
    }

    /** Loops a file, or nothing. One that is already looping goes on unbroken. */
    void loop(@Nullable FilePath file) {
        if (Objects.equals(file, ambientFile)) {
            return;
        }
        if (ambient != null) {
            ambient.dispose();
        }
        ambientFile = file;
        ambient = file == null ? null : open(file, true).orElse(null);
        if (ambient != null) {
            ambient.play(1, gain, true);
            if (paused) {
                ambient.setPaused(true);
            }
        }
    }

    /** Scales all sounds, those that are playing too. */
    void setGain(float gain) {
        this.gain = gain;
        forEachTrack(track -> track.setGain(gain));
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        forEachTrack(track -> track.setPaused(paused));
    }

    /** Drops what was read from a file that has changed. */
    void forget(FilePath file) {
        files.forget(file);
        Optional<AudioTrack> effect = effects.remove(file);
        if (effect != null) {
            effect.ifPresent(AudioTrack::dispose);
        }
        if (file.equals(ambientFile)) {
            loop(null);
            loop(file);
        }
    }

    @Override
    public void dispose() {
        loop(null);
        List.copyOf(effects.keySet()).forEach(this::forget);
    }

    private void forEachTrack(Consumer<AudioTrack> action) {
        effects.values().forEach(effect -> effect.ifPresent(action));
        if (ambient != null) {
            action.accept(ambient);
        }
    }

    private Optional<AudioTrack> open(FilePath file, boolean looped) {
        try {
            return Optional.of(files.open(file, looped));
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof IOException refused ? Words.cause(refused) : "the decoder failed on it";
            Gdx.app.error("groundline", file + " cannot be played: " + cause + ".");
            return Optional.empty();
        }
    }
}
