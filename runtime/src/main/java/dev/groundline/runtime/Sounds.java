package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.story.GameListener;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.World;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays what a game tells it to. With no audio device libGDX plays nothing; a file that cannot be played is logged once. */
final class Sounds implements GameListener, Disposable {
    /** As many as libGDX mixes by default, so that one that is still playing goes on into the next scene. */
    private static final int EFFECTS_KEPT = 16;

    private final SoundSource files;
    private final TrackGroup effects = new TrackGroup();
    private final TrackGroup voices = new TrackGroup();
    private final TrackGroup music = new TrackGroup();
    private final TrackGroup ambient = new TrackGroup();
    private final List<TrackGroup> groups = List.of(ambient, effects, voices, music);
    private float gain = 1;
    private boolean paused;
    private boolean inMenu;
    private boolean disposed;
    private @Nullable Scene heard;

    /** The open tracks that one volume scales. */
    private static final class TrackGroup {
        /** The one that was played last comes last. */
        final Map<FilePath, Optional<AudioTrack>> tracks = new LinkedHashMap<>();
        /** Each loop's own gain. Other tracks have none. */
        final Map<FilePath, Float> levels = new HashMap<>();

        float volume = 1;
        boolean paused;

        void setPaused(boolean wanted) {
            if (paused != wanted) {
                paused = wanted;
                tracks.values().forEach(open -> open.ifPresent(track -> track.setPaused(wanted)));
            }
        }

        void close(FilePath file) {
            levels.remove(file);
            Objects.requireNonNullElse(tracks.remove(file), Optional.<AudioTrack>empty())
                    .ifPresent(AudioTrack::dispose);
        }

        void closeAll() {
            keepLatest(0);
        }

        void keepLatest(int count) {
            List.copyOf(tracks.keySet())
                    .subList(0, Math.max(0, tracks.size() - count))
                    .forEach(this::close);
        }
    }

    Sounds(SoundSource files) {
        this.files = files;
    }

    @Override
    public void sounded(FilePath file, double volume) {
        playOnce(effects, file, volume);
    }

    @Override
    public void voiced(FilePath file) {
        playOnce(voices, file, 1);
    }

    @Override
    public void soundStopped(FilePath file) {
        (voices.tracks.containsKey(file) ? voices : effects)
                .tracks
                .getOrDefault(file, Optional.empty())
                .ifPresent(AudioTrack::stopLatest);
    }

    @Override
    public void musicPlayed(FilePath file, double level) {
        loop(music, file, (float) level);
    }

    /** Lets the last scene's voices go, since each is seldom heard twice, and all but the latest effects. */
    @Override
    public void sceneOpened(World world) {
        voices.closeAll();
        effects.keepLatest(EFFECTS_KEPT);
    }

    @Override
    public void resumed(World world) {
        voices.closeAll();
        effects.closeAll();
    }

    /** Loops the ambient sound of a world's scene as it now is. */
    @SuppressWarnings("ReferenceEquality") // Comparing whole scenes on every frame would be slow.
    void loopAmbientOf(World world) {
        if (world.scene() != heard) {
            heard = world.scene();
            FilePath file = heard.ambient();
            loop(file == null ? null : file.from(world.file()));
        }
    }

    /** Loops a scene's ambient sound, or nothing. One that is already looping goes on unbroken. */
    void loop(@Nullable FilePath file) {
        if (!ambient.tracks.containsKey(file)) {
            ambient.closeAll();
        }
        if (file != null) {
            loop(ambient, file, 1);
        }
    }

    /** Scales all sounds, those that are playing too. */
    void setGain(float gain) {
        this.gain = gain;
        groups.forEach(this::applyGains);
    }

    /** Scales one kind of sound, on top of that. */
    void setGain(SoundChannel channel, float volume) {
        switch (channel) {
            case MUSIC -> music.volume = volume;
            case VOICES -> voices.volume = volume;
            case EFFECTS -> {
                effects.volume = volume;
                ambient.volume = volume;
            }
        }
        groups.forEach(this::applyGains);
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        files.setPaused(paused);
        applyPauses();
    }

    /** Under the pause menu, voices and effects wait with the game. Loops go on, so that their volume can be set by ear. */
    void setInMenu(boolean inMenu) {
        if (this.inMenu != inMenu) {
            this.inMenu = inMenu;
            applyPauses();
        }
    }

    /** Drops what was read from a file that has changed. A loop starts again. */
    void forget(FilePath file) {
        files.forget(file);
        for (TrackGroup group : groups) {
            Float level = group.levels.get(file);
            group.close(file);
            if (level != null) {
                loop(group, file, level);
            }
        }
    }

    @Override
    public void dispose() {
        disposed = true;
        groups.forEach(TrackGroup::closeAll);
    }

    private void playOnce(TrackGroup group, FilePath file, double volume) {
        if (!paused) {
            Optional<AudioTrack> played = group.tracks.computeIfAbsent(file, unused -> open(file, false));
            group.tracks.remove(file);
            group.tracks.put(file, played);
            played.ifPresent(track -> track.play((float) volume, gainOf(group, file), false));
        }
    }

    private void loop(TrackGroup group, FilePath file, float level) {
        if (level == 0) {
            group.close(file);
        } else if (group.levels.put(file, level) != null) {
            applyGains(group);
        } else {
            group.tracks.computeIfAbsent(file, unused -> open(file, true)).ifPresent(track -> {
                track.play(1, gainOf(group, file), true);
                if (paused) {
                    track.setPaused(true);
                }
            });
        }
    }

    private void applyPauses() {
        ambient.setPaused(paused);
        effects.setPaused(paused || inMenu);
        voices.setPaused(paused || inMenu);
        music.setPaused(paused);
    }

    private void applyGains(TrackGroup group) {
        group.tracks.forEach((file, open) -> open.ifPresent(track -> track.setGain(gainOf(group, file))));
    }

    private float gainOf(TrackGroup group, FilePath file) {
        return gain * group.volume * group.levels.getOrDefault(file, 1f);
    }

    private Optional<AudioTrack> open(FilePath file, boolean looped) {
        if (disposed) {
            // Another listener may have disposed of the player during this very event.
            return Optional.empty();
        }
        try {
            return Optional.of(files.open(file, looped));
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof IOException refused ? Words.cause(refused) : "the decoder failed on it";
            Gdx.app.error("groundline", file + " cannot be played: " + cause + ".");
            return Optional.empty();
        }
    }
}
