package dev.groundline.editor.document;

import dev.groundline.disk.FileStamp;
import dev.groundline.format.FileKind;
import dev.groundline.rename.ProjectFiles;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reads files of any kind from disk, each again only once it has changed. It is thread-safe. */
public final class DiskCache implements ProjectFiles.Stored {
    private final Map<FilePath, SoftReference<Reading>> readings = new ConcurrentHashMap<>();

    private record Reading(Optional<FileStamp> stamp, Optional<Document> content, Set<FilePath> named) {}

    @Override
    public Optional<Document> read(FilePath file) {
        return reading(file).content();
    }

    @Override
    public Set<FilePath> namedBy(FilePath file) {
        return reading(file).named();
    }

    private Reading reading(FilePath file) {
        Optional<FileStamp> stamp = FileStamp.of(file);
        SoftReference<Reading> kept = readings.get(file);
        Reading reading = kept == null ? null : kept.get();
        if (reading == null || !reading.stamp().equals(stamp)) {
            Optional<Document> content = FileKind.of(file).flatMap(kind -> LinkedFiles.readFromDisk(file, kind.type()));
            reading = new Reading(
                    stamp,
                    content,
                    content.map(read -> ProjectFiles.namedBy(read, file)).orElse(Set.of()));
            readings.put(file, new SoftReference<>(reading));
        }
        return reading;
    }
}
