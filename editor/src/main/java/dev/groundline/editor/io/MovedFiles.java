package dev.groundline.editor.io;

import dev.groundline.disk.FileStamp;
import dev.groundline.pipeline.work.Progress;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.FileRun;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds, under one folder, the files that have gone missing from their old places. */
final class MovedFiles {
    private static final int DEEPEST = 8;

    private final Map<String, List<Path>> byName = new HashMap<>();

    /** Where the folders of the files that were found have gone. Each name ends in a slash. */
    private final Map<String, String> movedFolders = new TreeMap<>(Comparator.reverseOrder());

    MovedFiles(Path folder, Progress progress) throws IOException {
        Path real = folder.toRealPath();
        Files.walkFileTree(real, Set.of(), DEEPEST, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inside, BasicFileAttributes facts) {
                progress.step(-1, 1, nameOf(inside));
                return nameOf(inside).equals(".git") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                // The name is kept as the user reached the folder, which may be through a link.
                byName.computeIfAbsent(nameOf(file), unused -> new ArrayList<>())
                        .add(folder.resolve(real.relativize(file)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    /**
     * The file of this name whose folders end most like the old ones, and of those the least deep. Where two are
     * equally likely, it is neither: a wrong picture is worse than a missing one.
     */
    Optional<FilePath> find(FilePath missing) {
        Comparator<FilePath> likeliest = Comparator.<FilePath>comparingInt(file -> -sharedEnding(file, missing))
                .thenComparingInt(file -> file.value().split("/", -1).length);
        List<FilePath> found = namesakes(missing).sorted(likeliest).toList();
        boolean clear = found.size() == 1 || (found.size() > 1 && likeliest.compare(found.get(0), found.get(1)) < 0);
        if (!clear) {
            return Optional.empty();
        }
        FilePath now = found.get(0);
        int shared = sharedEnding(now, missing);
        movedFolders.put(withoutEnding(missing, shared), withoutEnding(now, shared));
        return Optional.of(now);
    }

    /** The file, where it has gone the way of one that {@link #find} has found. The innermost folder counts first. */
    Optional<FilePath> findAlongWithOthers(FilePath missing) {
        return movedFolders.entrySet().stream()
                .filter(move -> missing.value().startsWith(move.getKey()))
                .map(move -> move.getValue()
                        + missing.value().substring(move.getKey().length()))
                .map(FilePath::new)
                .filter(file -> FileRun.isRun(file) ? FileStamp.of(file).isPresent() : new File(file.value()).isFile())
                .findFirst();
    }

    /** A run of files is in each folder that has any of them. */
    private Stream<FilePath> namesakes(FilePath missing) {
        FilePath name = new FilePath(missing.fileName().toLowerCase(Locale.ROOT));
        boolean run = FileRun.isRun(name);
        return (run ? new FileRun(name).among(byName.keySet()) : List.of(name.value()))
                .stream()
                        .flatMap(each -> byName.getOrDefault(each, List.of()).stream())
                        .map(file -> run ? new FilePath(missing.fileName()).from(FilePath.of(file)) : FilePath.of(file))
                        .distinct();
    }

    private static String withoutEnding(FilePath file, int names) {
        List<String> all = List.of(file.value().split("/", -1));
        return String.join("/", all.subList(0, all.size() - names)) + "/";
    }

    private static int sharedEnding(FilePath one, FilePath other) {
        String[] some = one.value().split("/", -1);
        String[] others = other.value().split("/", -1);
        int shared = 0;
        while (shared < Math.min(some.length, others.length)
                && some[some.length - 1 - shared].equalsIgnoreCase(others[others.length - 1 - shared])) {
            shared++;
        }
        return shared;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
