package dev.groundline.disk;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a file looked like on disk at one moment. Two that are equal stand for the same content. */
public record FileStamp(FileTime modified, long size, @Nullable Object identity) {
    /** Empty where there is no such file. */
    public static Optional<FileStamp> of(FilePath file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            return Optional.of(new FileStamp(facts.lastModifiedTime(), facts.size(), facts.fileKey()));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }
}
