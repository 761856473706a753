package dev.groundline.editor.io;

import dev.groundline.art.ImageSource;
import dev.groundline.disk.FileStamps;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.workspace.FileType;
import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.pipeline.image.ImageFiles;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.util.Set;

/**
 * A document that is ready to show. Making one reads files and decodes art, so do it off the JavaFX thread.
 *
 * @param digest of the file that it was read from; empty for a new scene
 */
public record LoadedScene(SceneDocument document, String digest) {
    private static final ImageSource IMAGES = new ImageFiles();

    /**
     * Reads a scene, or a game's first scene, or starts a scene over a picture. Missing art does not stop it.
     *
     * @param open the files of the scenes that are open, whose names a new scene must not take
     * @throws IOException with a message for the user, also where opening the file would lose a part of it
     */
    public static LoadedScene from(FilePath file, Set<FilePath> open) throws IOException {
        if (FileType.IMAGE.matches(file)) {
            FilePath name = NewScenes.nameBeside(file, open::contains);
            return unsaved(name, NewScenes.over(file, name, IMAGES));
        } else if (FileType.GAME.matches(file)) {
            Parsed<GameSpec> parsed = DocumentReader.read(file, FileSource.DISK, GameSpec.class);
            GameSpec game = parsed.value();
            if (game == null) {
                throw new DamagedFile(parsed);
            }
            return scene(game.scene().from(file));
        }
        if (FileType.IMPORT.matches(file)) {
            throw new IOException(file.fileName() + " is a Tiled map. File > Import makes a scene of it.");
        }
        FileKind kind = FileKind.readAs(file);
        if (kind != FileKind.SCENE) {
            throw new IOException(file.fileName() + " is a " + kind + " file. Open a scene that uses it.");
        }
        return scene(file);
    }

    /** A scene that its file does not hold yet. */
    public static LoadedScene unsaved(FilePath file, Scene scene) {
        SceneDocument document = new SceneDocument(file, scene, IMAGES);
        document.saved().markNew();
        document.live().stamps().note(file);
        return new LoadedScene(document, "");
    }

    static LoadedScene scene(FilePath file) throws DamagedFile {
        FileStamps before = new FileStamps();
        before.note(file);
        DiskCopy copy = DiskCopy.read(file);
        Scene scene = copy.parsed().value();
        if (scene == null) {
            throw new DamagedFile(copy.parsed());
        }
        SceneDocument document = new SceneDocument(file, scene, IMAGES);
        document.live().stamps().addAll(before);
        return new LoadedScene(document, copy.digest());
    }
}
