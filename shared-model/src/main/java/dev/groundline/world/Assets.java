package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.art.ImageSource;
import dev.groundline.art.Sprites;
import dev.groundline.format.Documents;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import java.util.HashSet;
import java.util.Set;

/** The files that scenes refer to, each read once. Worlds and threads may share one. */
@Api("new")
public final class Assets {
    private final FileSource files;
    private final Documents documents;
    private final Sprites sprites;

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

    /** Drops what was made from a located file, so that it is read again when next needed. */
    public void forget(FilePath file) {
        documents.forget(file);
        sprites.forget(file);
    }

    /** Every file that has been asked for, whether or not it was there. */
    public Set<FilePath> filesRead() {
        Set<FilePath> read = new HashSet<>(documents.filesRead());
        read.addAll(sprites.filesRead());
        return read;
    }
}
