package dev.groundline.cli.support;

import dev.groundline.format.DocumentReader;
import dev.groundline.format.FileKind;
import dev.groundline.format.FileLimits;
import dev.groundline.format.FileSource;
import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.scene.Document;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a file, from wherever git has put it, under any name.
 *
 * @param document null where it cannot be read, and for an empty file, which is a version in which there was none
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record FileVersion(FilePath file, byte[] bytes, @Nullable Document document, List<Problem> problems) {
    /** Reads versions as one kind: the kind that a name among them gives, or else the one that fits their content best. */
    public static List<FileVersion> readAll(List<Path> paths) throws IOException {
        List<FilePath> files = paths.stream().map(FilePath::of).toList();
        List<byte[]> contents = new ArrayList<>();
        for (FilePath file : files) {
            contents.add(contentOf(file));
        }
        List<FileKind> named = files.stream()
                .flatMap(file -> FileKind.of(file).stream())
                .distinct()
                .toList();
        List<FileVersion> best = List.of();
        for (FileKind kind : named.isEmpty() ? List.of(FileKind.values()) : named) {
            List<FileVersion> tried = IntStream.range(0, files.size())
                    .mapToObj(i -> read(files.get(i), contents.get(i), kind))
                    .toList();
            if (best.isEmpty() || misfit(tried) < misfit(best)) {
                best = tried;
            }
            if (misfit(best) == 0) {
                break;
            }
        }
        return best;
    }

    /** Whether it has content that cannot be read without losing something. */
    public boolean isUnreadable() {
        return document == null && !problems.isEmpty();
    }

    private static FileVersion read(FilePath file, byte[] bytes, FileKind kind) {
        if (bytes.length == 0) {
            return new FileVersion(file, bytes, null, List.of());
        }
        Parsed<? extends Document> parsed = DocumentReader.read(file, bytes, kind.type());
        return new FileVersion(file, bytes, parsed.value(), parsed.problems());
    }

    /** Git gives {@code /dev/null} for a side that lacks the file, and a shell gives a pipe for {@code <(git show)}. */
    private static byte[] contentOf(FilePath file) throws IOException {
        Path path = file.toPath();
        if (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path)) {
            return FileSource.DISK.read(file);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.readNBytes(FileLimits.BYTES);
        }
    }

    /** An unreadable version counts for more than any number of broken rules. */
    private static long misfit(List<FileVersion> versions) {
        return versions.stream()
                .mapToLong(
                        version -> version.problems.size() + (version.isUnreadable() ? 10L * FileLimits.PROBLEMS : 0))
                .sum();
    }
}
