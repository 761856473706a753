package dev.groundline.editor.document;

import dev.groundline.scene.FilePath;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells which files have changed since they were read. Asking the files themselves, unlike watching their folders,
 * also works on network drives, through links, and when a folder is renamed and comes back. It is thread-safe.
 */
public final class FileStamps {
    private final Map<FilePath, Optional<Stamp>> stamps = new ConcurrentHashMap<>();

    /** Call this before reading a file, so that a change during the read is not missed. */
    public void note(FilePath file) {
        stamps.computeIfAbsent(file, Stamp::of);
    }

    /** Takes over the stamps that another has noted. */
    public void addAll(FileStamps other) {
        stamps.putAll(other.stamps);
    }

    /** The files that have been written, made or removed since the last call. */
    public Set<FilePath> changed() {
        Set<FilePath> changed = new HashSet<>();
        stamps.forEach((file, before) -> {
            Optional<Stamp> now = Stamp.of(file);
            if (!now.equals(before)) {
                stamps.put(file, now);
                changed.add(file);
            }
        });
        return changed;
    }
}
