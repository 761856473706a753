package dev.groundline.disk;

import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a file looked like on disk at one moment. Two that are equal stand for the same content. */
public record FileStamp(FileTime modified, long size, @Nullable Object identity) {
    /** Empty where there is no such file. A run of files changes when one joins it or leaves it. */
    public static Optional<FileStamp> of(FilePath file) {
        try {
            if (FileRun.isRun(file)) {
                List<FilePath> members = new FileRun(file).files(FileSource.DISK.read(file));
                return Optional.of(new FileStamp(FileTime.fromMillis(0), members.size(), members));
            }
            BasicFileAttributes facts = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            return Optional.of(new FileStamp(facts.lastModifiedTime(), facts.size(), facts.fileKey()));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }
}
