package dev.groundline.runtime;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.format.FileSource;
import dev.groundline.runtime.files.HandleFiles;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.sound.SoundFile;
import dev.groundline.world.World;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The sound files of the open scene and of the next, read ahead so that playing one touches no disk. It is thread-safe. */
final class SoundFiles implements SoundSource {
    private final FileSource files;
    private final Map<FilePath, Loaded> loaded = new ConcurrentHashMap<>();

    /** A sound, or why there is none. */
    @FunctionalInterface
    private interface Loaded {
        SoundFile get() throws IOException;
    }

    SoundFiles(World first) {
        files = first.assets().files();
        preload(first);
    }

    /** The located sounds that a scene can play. */
    private static Set<FilePath> namedIn(World world) {
        Set<FilePath> named = new HashSet<>();
        FilePath ambient = world.scene().ambient();
        if (ambient != null) {
            named.add(ambient.from(world.file()));
        }
        for (Hotspot hotspot : world.scene().hotspots()) {
            for (Action action : hotspot.actions()) {
                if (action.effect() instanceof Effect.Sound sound) {
                    named.add(sound.file().from(world.file()));
                }
            }
        }
        return named;
    }

    void preload(World world) {
        namedIn(world).forEach(this::load);
    }

    @Override
    public AudioTrack open(FilePath file, boolean looped) throws IOException {
        SoundFile sound = load(file).get();
        return looped && sound.streams()
                ? new AudioTrack.Streamed(Gdx.audio.newMusic(handle(file, sound)))
                : new AudioTrack.Sampled(Gdx.audio.newSound(handle(file, sound)));
    }

    @Override
    public void keepFor(World world) {
        loaded.keySet().retainAll(namedIn(world));
    }

    @Override
    public void forget(FilePath file) {
        loaded.remove(file);
    }

    /** Only the desktop's decoders read through a handle. Other backends open the file of a handle that they made. */
    private FileHandle handle(FilePath file, SoundFile sound) {
        FileHandle real = files instanceof HandleFiles own ? own.handleOf(file) : Gdx.files.absolute(file.value());
        return Gdx.app.getType() == ApplicationType.Desktop ? new Rewritten(real, sound) : real;
    }

    private Loaded load(FilePath file) {
        Loaded known = loaded.get(file);
        if (known == null) {
            known = read(file);
            loaded.put(file, known);
        }
        return known;
    }

    private Loaded read(FilePath file) {
        try {
            SoundFile sound = SoundFile.read(file, files.read(file));
            return () -> sound;
        } catch (IOException e) {
            return () -> {
                throw e;
            };
        }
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
