package dev.groundline.cli.support;

import dev.groundline.format.FileKind;
import dev.groundline.format.Problem;
import dev.groundline.format.ProblemException;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the files that a call's paths stand for. */
public final class Inputs {
    private Inputs() {}

    /** As {@link #expand(List, List)}, for files of every kind. */
    public static List<FilePath> expand(List<Path> paths) throws IOException {
        return expand(paths, List.of(FileKind.values()));
    }

    /**
     * The located files, each once. A folder stands for the files of these kinds anywhere under it, by name, apart from
     * hidden ones. Any other path stands for itself, whether or not it exists.
     *
     * @throws ProblemException for a folder that holds none, so that a wrong path never passes a check
     */
    public static List<FilePath> expand(List<Path> paths, List<FileKind> kinds) throws IOException {
        Set<FilePath> files = new LinkedHashSet<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                List<FilePath> found = search(path, kinds);
                if (found.isEmpty()) {
                    throw new ProblemException(nothingIn(path, kinds.get(0)));
                }
                files.addAll(found);
            } else {
                files.add(FilePath.of(path));
            }
        }
        return List.copyOf(files);
    }

    /** The problem of a folder that holds no file of a kind. */
    public static Problem nothingIn(Path folder, FileKind kind) {
        String message = "There are no " + kind + "s in this folder. Check the path, and that their names end in "
                + kind.ending() + ".";
        return Problem.inFile(FilePath.of(folder), "empty-folder", message);
    }

    /** The deepest folder that holds all of one or more located files. */
    public static Path sharedFolder(List<FilePath> files) {
        Path folder = Objects.requireNonNull(files.get(0).toPath().getParent());
        for (FilePath file : files) {
            while (!file.toPath().startsWith(folder) && folder.getParent() != null) {
                folder = folder.getParent();
            }
        }
        return folder;
    }

    private static List<FilePath> search(Path root, List<FileKind> kinds) throws IOException {
        List<FilePath> found = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
                return !folder.equals(root) && isHidden(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path path, BasicFileAttributes facts) {
                FilePath file = FilePath.of(path);
                if (!isHidden(path) && FileKind.of(file).filter(kinds::contains).isPresent()) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path path, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || (!path.equals(root) && isHidden(path))) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        found.sort(Comparator.comparing(FilePath::value));
        return found;
    }

    /** This also leaves out the {@code ._name} files that macOS puts on shared disks. */
    private static boolean isHidden(Path path) {
        return path.getFileName().toString().startsWith(".");
    }
}
