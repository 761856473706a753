package dev.groundline.runtime;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import dev.groundline.format.FileSource;
import dev.groundline.runtime.files.HandleFiles;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.MusicTrack;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.sound.SoundFile;
import dev.groundline.story.Game;
import dev.groundline.world.World;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sound files of the open scene and of the next, read ahead so that playing one touches no disk. It is thread-safe. */
final class SoundFiles implements SoundSource {
    private final FileSource files;
    /** The game file's. */
    private final Set<FilePath> everywhere;

    private final Map<FilePath, Loaded> loaded = new ConcurrentHashMap<>();

    /** A sound, or why there is none. */
    @FunctionalInterface
    private interface Loaded {
        SoundFile get() throws IOException;
    }

    SoundFiles(Game game) {
        files = game.world().assets().files();
        everywhere = namedIn(game.spec(), game.spec().music().stream().map(MusicTrack::file), game.file());
        everywhere.forEach(this::load);
        preload(game.world());
    }

    /** The located sounds that a scene can play. */
    private static Set<FilePath> namedIn(World world) {
        Scene scene = world.scene();
        return namedIn(
                scene,
                Stream.concat(
                        Stream.ofNullable(scene.ambient()),
                        scene.music().stream().map(MusicTrack::file)),
                world.file());
    }

    private static Set<FilePath> namedIn(Scripted scripts, Stream<FilePath> loops, FilePath namer) {
        return Stream.of(
                        loops,
                        voicesIn(scripts),
                        scripts.effects(Effect.Sound.class).stream().map(Effect.Sound::file),
                        scripts.effects(Effect.PlayMusic.class).stream().map(Effect.PlayMusic::file))
                .flatMap(named -> named)
                .map(file -> file.from(namer))
                .collect(Collectors.toSet());
    }

    private static Stream<FilePath> voicesIn(Scripted scripts) {
        return scripts.effects(Effect.Say.class).stream().flatMap(say -> Stream.ofNullable(say.voice()));
    }

    void preload(World world) {
        namedIn(world).forEach(this::load);
        voicesIn(world.scene()).forEach(voice -> world.assets().soundSeconds(voice.from(world.file())));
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
        Set<FilePath> named = namedIn(world);
        loaded.keySet().removeIf(file -> !named.contains(file) && !everywhere.contains(file));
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
