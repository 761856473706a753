package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.art.ImageSource;
import dev.groundline.art.Sprites;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.sound.SoundFile;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files that scenes refer to, each read once. Worlds and threads may share one. */
@Api("new")
public final class Assets {
    private final FileSource files;
    private final Documents documents;
    private final Sprites sprites;
    private final Map<FilePath, Double> soundLengths = new ConcurrentHashMap<>();

    public Assets(FileSource files, ImageSource images) {
        this(files, new Sprites(files, images));
    }

    private Assets(FileSource files, Sprites sprites) {
        this.files = files;
        this.documents = new Documents(files);
        this.sprites = sprites;
    }

    /** Assets that read their documents from elsewhere, such as unsaved scenes, and share this one's decoded art. */
    public Assets withDocumentsFrom(FileSource source) {
        return new Assets(source, sprites);
    }

    public FileSource files() {
        return files;
    }

    public Documents documents() {
        return documents;
    }

    public Sprites sprites() {
        return sprites;
    }

    /** How long a located sound lasts, or 0 where it cannot be played. Whoever plays it reports that. */
    public double soundSeconds(FilePath file) {
        return soundLengths.computeIfAbsent(file, unused -> {
            try {
                return SoundFile.read(file, files.read(file)).seconds();
            } catch (IOException e) {
                return 0.0;
            }
        });
    }

    /** Drops what was made from a located file, so that it is read again when next needed. */
    public void forget(FilePath file) {
        documents.forget(file);
        sprites.forget(file);
        soundLengths.remove(file);
    }

    /** Every file that has been asked for, whether or not it was there. */
    public Set<FilePath> filesRead() {
        Set<FilePath> read = new HashSet<>(documents.filesRead());
        read.addAll(sprites.filesRead());
        return read;
    }
}
