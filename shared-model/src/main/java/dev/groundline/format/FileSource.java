package dev.groundline.format;

import dev.groundline.api.Api;
import dev.groundline.scene.FilePath;
import java.io.IOException;

/** Where files come from: a disk, a jar, or a game's own storage. */
@FunctionalInterface
@Api({"DISK", "read"})
public interface FileSource {
    /** Refuses devices, pipes and files that are too large, without opening them. */
    FileSource DISK = new DiskFiles();

    /**
     * Reads a file by its located path. A source that can list folders gives, for a name with a {@code *}, the names of
     * that {@link dev.groundline.scene.FileRun run} of files, one a line.
     *
     * @throws java.nio.file.NoSuchFileException where there is none
     */
    byte[] read(FilePath file) throws IOException;
}
