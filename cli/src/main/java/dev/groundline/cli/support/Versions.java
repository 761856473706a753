package dev.groundline.cli.support;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileLimits;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads versions of one file from wherever git has put them, under any names. */
public final class Versions {
    private Versions() {}

    /**
     * The documents, all of one kind: the kind that a name among the files gives, or else the one that fits their
     * content best. A file with nothing in it is a version in which the file did not exist.
     *
     * @throws ProblemException where a version cannot be read without losing something
     */
    public static List<Optional<Parsed<? extends Document>>> read(List<Path> paths) throws IOException {
        Map<FilePath, byte[]> contents = new HashMap<>();
        List<FilePath> files = paths.stream().map(FilePath::of).toList();
        for (FilePath file : files) {
            // Git gives /dev/null for a side that lacks the file, and a shell gives a pipe for <(git show ...).
            Path path = file.toPath();
            boolean stream = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
            contents.put(file, stream ? readStream(path) : FileSource.DISK.read(file));
        }
        List<FileKind> named = files.stream()
                .flatMap(file -> FileKind.of(file).stream())
                .distinct()
                .toList();
        List<Optional<Parsed<? extends Document>>> best = List.of();
        for (FileKind kind : named.size() == 1 ? named : List.of(FileKind.values())) {
            List<Optional<Parsed<? extends Document>>> tried = new ArrayList<>();
            for (FilePath file : files) {
                byte[] bytes = Objects.requireNonNull(contents.get(file));
                tried.add(
                        bytes.length == 0
                                ? Optional.empty()
                                : Optional.of(DocumentReader.read(file, bytes, kind.type())));
            }
            if (best.isEmpty() || misfit(tried) < misfit(best)) {
                best = tried;
            }
            if (misfit(best) == 0) {
                break;
            }
        }
        List<Problem> lost = best.stream()
                .flatMap(Optional::stream)
                .filter(version -> version.value() == null)
                .flatMap(version -> version.problems().stream())
                .toList();
        if (!lost.isEmpty()) {
            throw new ProblemException(lost);
        }
        return best;
    }

    private static byte[] readStream(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(FileLimits.BYTES);
        }
    }

    /** An unreadable version counts for more than any number of broken rules. */
    private static long misfit(List<Optional<Parsed<? extends Document>>> versions) {
        return versions.stream()
                .flatMap(Optional::stream)
                .mapToLong(version ->
                        version.problems().size() + (version.value() == null ? 10L * FileLimits.PROBLEMS : 0))
                .sum();
    }
}
