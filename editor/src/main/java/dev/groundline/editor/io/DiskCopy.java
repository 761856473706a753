package dev.groundline.editor.io;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;

/**
 * What a scene's file held at one moment.
 *
 * @param digest of its bytes; empty where there was no file to read
 */
record DiskCopy(String digest, Parsed<Scene> parsed) {
    static DiskCopy read(FilePath file) {
        try {
            byte[] bytes = FileSource.DISK.read(file);
            return new DiskCopy(Digest.of(bytes), DocumentReader.read(file, bytes, Scene.class));
        } catch (IOException e) {
            return new DiskCopy("", DocumentReader.read(file, FileSource.DISK, Scene.class));
        }
    }

    /** The digest alone, which is much quicker to find. */
    static String digestOf(FilePath file) {
        try {
            return Files.isRegularFile(file.toPath()) ? Digest.of(file.toPath()) : "";
        } catch (IOException e) {
            return "";
        }
    }
}
