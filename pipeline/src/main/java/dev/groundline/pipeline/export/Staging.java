package dev.groundline.pipeline.export;

import dev.groundline.format.Words;
import dev.groundline.pipeline.work.ScratchFolders;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The hidden folder in which an export is made, inside the folder that it is for, so that its files can be moved into
 * place. Closing it removes it. One that a killed export left is cleared, and one that is in use is refused.
 */
final class Staging implements Closeable {
    static final String NAME = ".groundline-staging";

    private final Path root;
    private final Path work;
    private final FileChannel lock;

    /** The innermost folder round it that was there before. */
    private final Path existing;

    Staging(Path folder) throws IOException {
        root = folder.resolve(NAME);
        work = root.resolve("work");
        Path outer = folder;
        while (!Files.exists(outer)) {
            outer = Objects.requireNonNullElse(outer.getParent(), Path.of(""));
        }
        existing = outer;
        try {
            Files.createDirectories(root);
            lock = FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw (IOException) new FileSystemException(folder.toString(), null, Words.cause(e)).initCause(e);
        }
        try {
            if (!take(lock)) {
                throw new IOException(
                        "Another export is writing to " + Words.quote(folder.getFileName()) + ". Wait for it to end.");
            }
            ScratchFolders.remove(work);
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    /** Makes an empty folder to work in. */
    Path folder(String name) throws IOException {
        return Files.createDirectories(work.resolve(name));
    }

    /** The files and links under a folder, by their paths within it, sorted. */
    static SortedMap<String, Path> filesIn(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .forEach(
                            file -> files.put(folder.relativize(file).toString().replace('\\', '/'), file));
        }
        return files;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            ScratchFolders.remove(work);
        }
        root.resolve("lock").toFile().delete();
        // Only an empty folder can be deleted, so those of a finished export stay.
        Path made = root;
        while (made != null && !made.equals(existing) && made.toFile().delete()) {
            made = made.getParent();
        }
    }

    /** The system lets go of a lock when its program ends, however that happens. */
    private static boolean take(FileChannel lock) {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProgram) {
            return false;
        } catch (IOException diskHasNoLocks) {
            return true;
        }
    }
}
