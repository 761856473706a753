package dev.groundline.editor.sound;

import dev.groundline.disk.FileStamp;
import dev.groundline.editor.sound.SoundMixer.Playback;
import dev.groundline.editor.workspace.DaemonThreads;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import dev.groundline.sound.SoundFile;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.story.SoundChannel;
import dev.groundline.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays what one game after another sounds: its effects, voices, music and the sound of its scene. */
public final class PreviewSounds {
    private final SoundMixer mixer;
    private final Consumer<String> complaints;
    private final Map<List<Object>, SoftReference<CompletableFuture<Samples>>> decoded = new HashMap<>();
    private final Map<FilePath, Playback> latest = new HashMap<>();
    private final Map<FilePath, Playback> music = new HashMap<>();
    private @Nullable FilePath ambientFile;
    private @Nullable Playback ambient;

    /** {@code complaints} is told, on any thread, why something cannot be heard. */
    public PreviewSounds(SoundMixer mixer, Consumer<String> complaints) {
        this.mixer = mixer;
        this.complaints = complaints;
    }

    /** Starts the thread that feeds the speakers, until the mixer is closed. */
    public void start() {
        DaemonThreads.named("sound")
                .newThread(() -> {
                    if (!mixer.feedSpeakers()) {
                        complaints.accept("The preview is silent, since Java finds no sound device.");
                    }
                })
                .start();
    }

    /** Stops all that is playing, and plays a game's sounds from now on. */
    public void follow(Game game) {
        mixer.stopAll();
        latest.clear();
        music.clear();
        ambientFile = null;
        game.addListener(new GameListener() {
            @Override
            public void sceneOpened(World world) {
                FilePath file = world.scene().ambient();
                loop(file == null ? null : file.from(world.file()));
            }

            @Override
            public void sounded(FilePath file, double volume) {
                latest.put(file, mixer.play(samplesOf(file), SoundChannel.EFFECTS, volume, false));
            }

            @Override
            public void voiced(FilePath file) {
                latest.put(file, mixer.play(samplesOf(file), SoundChannel.VOICES, 1, false));
            }

            @Override
            public void soundStopped(FilePath file) {
                stop(latest.remove(file));
            }

            @Override
            public void musicPlayed(FilePath file, double gain) {
                if (gain == 0) {
                    stop(music.remove(file));
                } else {
                    music.computeIfAbsent(file, same -> mixer.play(samplesOf(file), SoundChannel.MUSIC, gain, true))
                            .gain = gain;
                }
            }
        });
    }

    public SoundMixer mixer() {
        return mixer;
    }

    private void loop(@Nullable FilePath file) {
        if (!Objects.equals(file, ambientFile)) {
            stop(ambient);
            ambientFile = file;
            ambient = file == null ? null : mixer.play(samplesOf(file), SoundChannel.EFFECTS, 1, true);
        }
    }

    private static void stop(@Nullable Playback playback) {
        if (playback != null) {
            playback.stop();
        }
    }

    /** Each version of a file is decoded once, on another thread. */
    private CompletableFuture<Samples> samplesOf(FilePath file) {
        List<Object> version = List.of(file, FileStamp.of(file));
        SoftReference<CompletableFuture<Samples>> known = decoded.get(version);
        CompletableFuture<Samples> samples = known == null ? null : known.get();
        if (samples == null) {
            samples = CompletableFuture.supplyAsync(() -> decode(file));
            decoded.put(version, new SoftReference<>(samples));
        }
        return samples;
    }

    private Samples decode(FilePath file) {
        try {
            return Samples.decode(SoundFile.read(file, FileSource.DISK.read(file)));
        } catch (IOException e) {
            complaints.accept(file.fileName() + " cannot be played: " + Words.cause(e) + ".");
            throw new UncheckedIOException(e);
        }
    }
}
