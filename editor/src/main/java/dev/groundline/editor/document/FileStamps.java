package dev.groundline.editor.document;

import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells which files have changed since they were read. Asking the files themselves, unlike watching their folders,
 * also works on network drives, through links, and when a folder is renamed and comes back. It is thread-safe.
 */
public final class FileStamps {
    private final Map<FilePath, Optional<Stamp>> stamps = new ConcurrentHashMap<>();

    private record Stamp(FileTime modified, long size, @Nullable Object identity) {}

    /** Call this before reading a file, so that a change during the read is not missed. */
    public void note(FilePath file) {
        stamps.computeIfAbsent(file, FileStamps::stampOf);
    }

    /** Takes over the stamps that another has noted. */
    public void addAll(FileStamps other) {
        stamps.putAll(other.stamps);
    }

    /** The files that have been written, made or removed since the last call. */
    public Set<FilePath> changed() {
        Set<FilePath> changed = new HashSet<>();
        stamps.forEach((file, before) -> {
            Optional<Stamp> now = stampOf(file);
            if (!now.equals(before)) {
                stamps.put(file, now);
                changed.add(file);
            }
        });
        return changed;
    }

    private static Optional<Stamp> stampOf(FilePath file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            return Optional.of(new Stamp(facts.lastModifiedTime(), facts.size(), facts.fileKey()));
        } catch (IOException | InvalidPathException absent) {
            return Optional.empty();
        }
    }
}
