package dev.groundline.format;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;

/** Where files come from: a disk, a jar, or a game's own storage. */
@FunctionalInterface
public interface FileSource {
    FileSource DISK = file -> Files.readAllBytes(file.toPath());

    /**
     * Reads a file by its located path.
     *
     * @throws NoSuchFileException where there is none
     */
    byte[] read(FilePath file) throws IOException;
}
