package dev.groundline.runtime;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.runtime.files.HandleFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.sound.SoundFile;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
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
    private @Nullable Disposable ambient;

    Sounds(FileSource files) {
        this.files = files;
    }

    void play(FilePath file, double volume) {
        effects.computeIfAbsent(file, unused -> load(file, sound -> Gdx.audio.newSound(handle(file, sound))))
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
        ambient = file == null
                ? null
                : load(file, sound -> startLoop(file, sound)).orElse(null);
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

    private Disposable startLoop(FilePath file, SoundFile sound) {
        if (!sound.streams()) {
            Sound whole = Gdx.audio.newSound(handle(file, sound));
            whole.loop();
            return whole;
        }
        Music music = Gdx.audio.newMusic(handle(file, sound));
        music.setLooping(true);
        music.play();
        return music;
    }

    private <T> Optional<T> load(FilePath file, Function<SoundFile, T> loader) {
        try {
            return Optional.of(loader.apply(SoundFile.read(file, files.read(file))));
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof IOException refused ? Words.cause(refused) : "the decoder failed on it";
            Gdx.app.error("groundline", file + " cannot be played: " + cause + ".");
            return Optional.empty();
        }
    }

    /** Only the desktop's decoders read through a handle. Other backends open the file of a handle that they made. */
    private FileHandle handle(FilePath file, SoundFile sound) {
        FileHandle real = files instanceof HandleFiles own ? own.handleOf(file) : Gdx.files.absolute(file.value());
        return Gdx.app.getType() == ApplicationType.Desktop ? new Rewritten(real, sound) : real;
    }

    /** A real file's handle, which reads as the form of its sound that libGDX can decode. */
    private static final class Rewritten extends FileHandle {
        private final FileHandle real;
        private final SoundFile sound;

        Rewritten(FileHandle real, SoundFile sound) {
            super(real.path(), real.type());
            this.real = real;
            this.sound = sound;
        }

        @Override
        public File file() {
            return real.file();
        }

        @Override
        public String extension() {
            return sound.ending().substring(1);
        }

        @Override
        public long length() {
            return sound.bytes().length;
        }

        @Override
        public InputStream read() {
            return new ByteArrayInputStream(sound.bytes());
        }
    }
}
