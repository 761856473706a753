package dev.groundline.disk;

import dev.groundline.format.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The one way that files are saved. The content goes to a new file beside the target, is forced to disk, and then takes
 * the target's place in one step. Whenever the program or the machine stops, the file is whole: old or new.
 */
public final class SafeFiles {
    private static final int MOST_LINKS = 40;
    private static final int MOVE_ATTEMPTS = 5;

    private SafeFiles() {}

    /** Saves bytes, as {@link #write(Path, FileContent)} does. A file that already holds them is not touched. */
    public static void write(Path file, byte[] bytes) throws IOException {
        boolean comparable = Files.isRegularFile(file) && Files.isReadable(file) && Files.size(file) == bytes.length;
        if (!comparable || !Arrays.equals(Files.readAllBytes(file), bytes)) {
            write(file, out -> out.write(bytes));
        }
    }

    /**
     * Saves a file, making its folder if need be. A symbolic link stays a link, and the file keeps its permissions.
     *
     * @throws FileSystemException naming {@code file}, with a reason that users can read; the file is then as it was
     */
    public static void write(Path file, FileContent content) throws IOException {
        try {
            if (Files.isDirectory(file)) {
                throw new FileSystemException(file.toString(), null, "it is a folder");
            } else if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device has nothing to keep whole, and must never be replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                replace(followLinks(file.toAbsolutePath()), content);
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /** Writes a new file that nobody needs after a crash, and so does not wait for the disk. */
    public static void writeScratch(Path file, byte[] bytes) throws IOException {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    /**
     * Puts a finished file or link in the place of another on the same disk, in one step, making its folder if need be.
     * A file keeps the permissions of the one that it replaces.
     *
     * @throws FileSystemException as {@link #write(Path, FileContent)} does
     */
    public static void move(Path finished, Path file) throws IOException {
        try {
            PosixFileAttributes old = makeWay(file.toAbsolutePath());
            if (old != null && !Files.isSymbolicLink(finished)) {
                inherit(finished, old);
            }
            rename(finished, file);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static IOException failure(Path file, IOException cause) {
        return (IOException) new FileSystemException(file.toString(), null, Words.cause(cause)).initCause(cause);
    }

    /** Makes sure that a file can be saved. Returns the attributes to keep, if there is a file that has any. */
    private static @Nullable PosixFileAttributes makeWay(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        PosixFileAttributeView posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        PosixFileAttributes old = posix != null && Files.exists(target) ? posix.readAttributes() : null;
        if (isReadOnly(folder) || (Files.exists(target) && isReadOnly(target))) {
            String reason = isReadOnly(folder) ? "its folder is read-only" : "it is read-only";
            throw new AccessDeniedException(target.toString(), null, reason);
        }
        return old;
    }

    private static void replace(Path target, FileContent content) throws IOException {
        PosixFileAttributes old = makeWay(target);
        Path draft = target.resolveSibling(
                ".groundline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (old != null) {
                    inherit(draft, old);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
                    @Override
                    public void close() throws IOException {
                        // The channel must stay open until it has been forced.
                        flush();
                    }
                };
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            rename(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The superuser may write anywhere, but a file that nobody else may write is marked so on purpose. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null
                        && !PosixFilePermissions.toString(posix.readAttributes().permissions())
                                .contains("w"));
    }

    private static void inherit(Path file, PosixFileAttributes old) throws IOException {
        PosixFileAttributeView draft = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            draft.setPermissions(old.permissions());
            draft.setGroup(old.group());
            draft.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only the superuser may give a file away, and some disks have no permissions. Neither should stop a save.
        }
    }

    /** Unlike {@link Path#toRealPath}, this follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** On Windows a virus scanner or an indexer may hold the target for a moment. */
    private static void rename(Path draft, Path target) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (attempt == MOVE_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20L << attempt));
            }
        }
    }

    /** Something that writes a file's bytes. It may close the stream or not. */
    @FunctionalInterface
    public interface FileContent {
        void writeTo(OutputStream out) throws IOException;
    }
}
