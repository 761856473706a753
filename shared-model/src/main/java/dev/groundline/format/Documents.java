package dev.groundline.format;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads each file once. It is safe to share between threads. */
public final class Documents {
    private final FileSource files;
    private final Map<FilePath, Map<Class<?>, Parsed<?>>> known = new ConcurrentHashMap<>();

    public Documents(FileSource files) {
        this.files = files;
    }

    /** Reads a located file as one type of document. It never throws: a missing file is a problem. */
    @SuppressWarnings("unchecked") // Each result is filed under its own type.
    public <T extends Document> Parsed<T> read(FilePath located, Class<T> type) {
        return (Parsed<T>) known.computeIfAbsent(located, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(type, unused -> DocumentReader.read(located, files, type));
    }

    /** Makes the next read of a file go to its source. */
    public void forget(FilePath located) {
        known.remove(located);
    }

    /** Every file that was asked for, found or not. */
    public Set<FilePath> filesRead() {
        return Set.copyOf(known.keySet());
    }
}
