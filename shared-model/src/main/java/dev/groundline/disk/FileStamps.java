package dev.groundline.disk;

import dev.groundline.scene.FilePath;
import java.util.HashMap;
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
    private final Map<FilePath, Optional<FileStamp>> stamps = new ConcurrentHashMap<>();

    private final Map<FilePath, Optional<FileStamp>> lastSeen = new HashMap<>();

    /** Call this before reading a file, so that a change during the read is not missed. */
    public void note(FilePath file) {
        stamps.computeIfAbsent(file, FileStamp::of);
    }

    /** Takes over the stamps that another has noted. */
    public void addAll(FileStamps other) {
        stamps.putAll(other.stamps);
    }

    /** The files that have been written, made or removed since the last call. */
    public Set<FilePath> changed() {
        return changed(false);
    }

    /** As {@link #changed()}, but a file counts only once it has been left alone since the last call. */
    public Set<FilePath> changedAndSettled() {
        return changed(true);
    }

    private synchronized Set<FilePath> changed(boolean settled) {
        Set<FilePath> changed = new HashSet<>();
        stamps.forEach((file, before) -> {
            Optional<FileStamp> now = FileStamp.of(file);
            if ((!settled || now.equals(lastSeen.put(file, now))) && !now.equals(before)) {
                stamps.put(file, now);
                changed.add(file);
            }
        });
        return changed;
    }
}
