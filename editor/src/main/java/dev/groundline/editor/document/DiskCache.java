package dev.groundline.editor.document;

import dev.groundline.format.FileKind;
import dev.groundline.format.References;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.lang.ref.SoftReference;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Reads files of any kind from disk, each again only once it has changed. It is thread-safe. */
public final class DiskCache {
    private final Map<FilePath, SoftReference<Reading>> readings = new ConcurrentHashMap<>();

    private record Reading(Optional<Stamp> stamp, Optional<Document> content, Set<FilePath> named) {}

    /** The located files that a document names, given where it lies. */
    public static Set<FilePath> namedBy(Document content, FilePath located) {
        Set<String> paths = new HashSet<>();
        References.forEach(content, named -> {
            if (named.isFile()) {
                paths.add(named.text());
            }
        });
        return paths.stream().map(path -> new FilePath(path).from(located)).collect(Collectors.toUnmodifiableSet());
    }

    /** Empty where a located file is missing, is of no known kind, or cannot be edited without loss. */
    public Optional<Document> read(FilePath file) {
        return reading(file).content();
    }

    /** The located files that a file on disk names. */
    public Set<FilePath> namedBy(FilePath file) {
        return reading(file).named();
    }

    private Reading reading(FilePath file) {
        Optional<Stamp> stamp = Stamp.of(file);
        SoftReference<Reading> kept = readings.get(file);
        Reading reading = kept == null ? null : kept.get();
        if (reading == null || !reading.stamp().equals(stamp)) {
            Optional<Document> content = FileKind.of(file).flatMap(kind -> LinkedFiles.readFromDisk(file, kind.type()));
            reading = new Reading(
                    stamp, content, content.map(read -> namedBy(read, file)).orElse(Set.of()));
            readings.put(file, new SoftReference<>(reading));
        }
        return reading;
    }
}
