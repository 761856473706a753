package dev.groundline.editor.document;

import dev.groundline.format.FileKind;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Reads files of any kind from disk, each again only once it has changed. It is thread-safe. */
public final class DiskCache {
    private final Map<FilePath, SoftReference<Reading>> readings = new ConcurrentHashMap<>();

    private record Reading(Optional<Stamp> stamp, Optional<Document> content) {}

    /** Empty where a located file is missing, is of no known kind, or cannot be edited without loss. */
    public Optional<Document> read(FilePath file) {
        Optional<Stamp> stamp = Stamp.of(file);
        SoftReference<Reading> kept = readings.get(file);
        Reading reading = kept == null ? null : kept.get();
        if (reading == null || !reading.stamp().equals(stamp)) {
            reading =
                    new Reading(stamp, FileKind.of(file).flatMap(kind -> LinkedFiles.readFromDisk(file, kind.type())));
            readings.put(file, new SoftReference<>(reading));
        }
        return reading.content();
    }
}
