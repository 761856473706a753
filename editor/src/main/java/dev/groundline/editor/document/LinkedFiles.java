package dev.groundline.editor.document;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import dev.groundline.writing.DocumentWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The other files that a scene's edits have touched, such as its characters. As a source of files it shows their
 * unsaved content in place of the disk's, and may be read from any thread.
 */
public final class LinkedFiles implements FileSource {
    private static final Set<String> MENDABLE = Set.of("variant-states", "missing-idle");

    /** What each file held before it was first edited, which undo goes back to. Empty where there was no file. */
    private final Map<FilePath, Optional<Document>> originals = new HashMap<>();

    private final Map<FilePath, Optional<Document>> onDisk = new HashMap<>();

    /** What each file was last shown to hold, saved or not. */
    private final Map<FilePath, Optional<Document>> lastShown = new HashMap<>();

    /** The files of the last draft, and those to look at again. A drag in a scene that has edited many compares none. */
    private Map<FilePath, Document> drafted = Map.of();

    private final Set<FilePath> stale = new HashSet<>();

    private volatile Map<FilePath, Document> unsaved = Map.of();

    LinkedFiles() {}

    /** The disk, with these files laid over it. */
    public static FileSource over(Map<FilePath, Document> files) {
        return file -> {
            Document content = files.get(file);
            return content == null ? FileSource.DISK.read(file) : DocumentWriter.write(content);
        };
    }

    /** A file's content, where saving it loses nothing. A character that only lacks states is there to be mended. */
    public static <T extends Document> @Nullable T editable(Parsed<T> parsed) {
        boolean mendable = parsed.problems().stream()
                .filter(Problem::isError)
                .allMatch(problem -> MENDABLE.contains(problem.code()));
        return mendable ? parsed.salvaged() : parsed.value();
    }

    /** What a file holds on disk now; empty where it is missing or broken. */
    public static Optional<Document> readFromDisk(FilePath file, Class<? extends Document> type) {
        return Optional.ofNullable(editable(DocumentReader.read(file, FileSource.DISK, type)));
    }

    @Override
    public byte[] read(FilePath file) throws IOException {
        return over(unsaved).read(file);
    }

    /** The files that differ from the disk, by located path. */
    public Map<FilePath, Document> unsaved() {
        return unsaved;
    }

    /** What an edited file is shown to hold. Empty for one that no edit has touched. */
    public Optional<Document> shown(FilePath file) {
        return Optional.ofNullable(unsaved.get(file)).or(() -> lastOnDisk(file));
    }

    /** What an edited file held when it was last read or written. */
    public Optional<Document> lastOnDisk(FilePath file) {
        return onDisk.getOrDefault(file, Optional.empty());
    }

    /** What an edit to a file begins from, whether or not one has touched it yet. Empty for a new file. */
    public Optional<Document> baseOf(FilePath file, Class<? extends Document> type) {
        return onDisk.containsKey(file) ? lastOnDisk(file) : readFromDisk(file, type);
    }

    /** Changes what undo goes back to. */
    void revise(FilePath file, UnaryOperator<Document> change) {
        originals.computeIfPresent(file, (same, original) -> original.map(change));
        stale.add(file);
    }

    void markOnDisk(FilePath file, Document content) {
        onDisk.put(file, Optional.of(content));
        stale.add(file);
    }

    /** Shows a draft's files, and gives those whose content has changed by it. */
    @SuppressWarnings("ReferenceEquality") // Versions share the files that an edit has left alone.
    Set<FilePath> show(SceneDraft draft) {
        Map<FilePath, Document> files = draft.files();
        if (files != drafted) {
            files.forEach((file, content) -> original(file, content.getClass()));
            originals.keySet().stream()
                    .filter(file -> files.get(file) != drafted.get(file))
                    .forEach(stale::add);
            drafted = files;
        }
        if (stale.isEmpty()) {
            return Set.of();
        }
        Map<FilePath, Document> differing = new HashMap<>(unsaved);
        for (FilePath file : stale) {
            differing.remove(file);
            Optional.ofNullable(files.get(file))
                    .or(() -> originals.getOrDefault(file, Optional.empty()))
                    .filter(content -> !Optional.of(content).equals(lastOnDisk(file)))
                    .ifPresent(content -> differing.put(file, content));
        }
        unsaved = Map.copyOf(differing);
        Set<FilePath> changed = new HashSet<>(stale);
        stale.clear();
        changed.removeIf(file -> shown(file).equals(lastShown.put(file, shown(file))));
        return changed;
    }

    /** What a file held before its first edit. Asking makes it one of the linked files. */
    Optional<Document> original(FilePath file, Class<? extends Document> type) {
        Optional<Document> original = originals.computeIfAbsent(file, unused -> readFromDisk(file, type));
        onDisk.putIfAbsent(file, original);
        lastShown.putIfAbsent(file, original);
        return original;
    }

    void addMissing(LinkedFiles other, FilePath own) {
        other.originals.forEach(originals::putIfAbsent);
        other.onDisk.forEach(onDisk::putIfAbsent);
        originals.remove(own);
        onDisk.remove(own);
        stale.addAll(originals.keySet());
    }
}
