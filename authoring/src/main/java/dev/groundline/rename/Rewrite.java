package dev.groundline.rename;

import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One change to many files.
 *
 * @param files located
 * @param change gives a file back as it should be, in whichever version it is given
 * @param results those that have been worked out ahead
 */
public record Rewrite(
        Set<FilePath> files, BiFunction<FilePath, Document, Document> change, Map<FilePath, Revised> results) {
    /** What the change makes of one version of a file. */
    public record Revised(Document before, Document after) {}

    public Rewrite(Set<FilePath> files, BiFunction<FilePath, Document, Document> change) {
        this(files, change, Map.of());
    }

    /** The same change, with its results worked out now. Only a file that changes meanwhile is worked out again. */
    public Rewrite preparedFor(ProjectFiles project) {
        Map<FilePath, Revised> done = new HashMap<>();
        for (FilePath file : files) {
            project.read(file).ifPresent(before -> done.put(file, new Revised(before, change.apply(file, before))));
        }
        return new Rewrite(files, change, done);
    }

    /** The new content of those of its files that {@code reader} has, and that change. */
    public Map<FilePath, Document> applyTo(Function<FilePath, Optional<Document>> reader) {
        Map<FilePath, Document> rewritten = new HashMap<>();
        for (FilePath file : files) {
            reader.apply(file).ifPresent(before -> {
                Revised known = results.get(file);
                Document after =
                        known != null && known.before().equals(before) ? known.after() : change.apply(file, before);
                if (!after.equals(before)) {
                    rewritten.put(file, after);
                }
            });
        }
        return rewritten;
    }
}
