package dev.groundline.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.scene.FilePath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A story's sounds. With no audio device libGDX plays nothing; a file that cannot be played is logged once. */
final class Sounds implements Disposable {
    private final FileSource files;
    private final Map<FilePath, Optional<Sound>> effects = new HashMap<>();
    private @Nullable FilePath ambientFile;
    private @Nullable Music ambient;

    Sounds(FileSource files) {
        this.files = files;
    }

    void play(FilePath file, double volume) {
        effects.computeIfAbsent(file, unused -> load(file, Gdx.audio::newSound))
                .ifPresent(sound -> sound.play((float) volume));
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
        ambient = file == null ? null : load(file, Sounds::startLoop).orElse(null);
    }

    /** Drops what was read from a file that has changed. */
    void forget(FilePath file) {
        Optional<Sound> effect = effects.remove(file);
        if (effect != null) {
            effect.ifPresent(Sound::dispose);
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

    private static Music startLoop(FileHandle file) {
        Music music = Gdx.audio.newMusic(file);
        music.setLooping(true);
        music.play();
        return music;
    }

    private <T> Optional<T> load(FilePath file, Function<FileHandle, T> loader) {
        try {
            return Optional.of(loader.apply(handle(file, files.read(file))));
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof IOException unread
                    ? Words.cause(unread)
                    : "it is not a whole Ogg Vorbis, MP3 or uncompressed WAV file";
            Gdx.app.error("groundline", file + " cannot be played: " + cause + ".");
            return Optional.empty();
        }
    }

    /** libGDX picks its decoder by the handle's name, and reads the bytes again each time that a loop comes round. */
    private static FileHandle handle(FilePath file, byte[] content) {
        boolean wave = new String(content, 0, 4, StandardCharsets.US_ASCII).equals("RIFF");
        byte[] playable = wave ? WaveFile.simplified(content) : content;
        return new FileHandle(file.fileName()) {
            @Override
            public InputStream read() {
                return new ByteArrayInputStream(playable);
            }
        };
    }
}
