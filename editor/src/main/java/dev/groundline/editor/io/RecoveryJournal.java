package dev.groundline.editor.io;

import dev.groundline.disk.SafeFiles;
import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.io.repair.ConflictSides;
import dev.groundline.editor.workspace.ErrorMessages;
import dev.groundline.editor.workspace.Notices;
import dev.groundline.editor.workspace.SerialExecutor;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of all unsaved work in the editor's own folder, a moment behind the edits. Each running editor holds a
 * lock that the system frees however the process ends, so an archive whose lock is free was left by a crash.
 */
final class RecoveryJournal {
    private static final long DELAY_MILLIS = 1000;
    private static final String ARCHIVE = ".zip";
    private static final String LOCK = ".lock";

    private final Notices notices;
    private final TypedTextTracker typed;
    private final Path folder;
    private final String name = UUID.randomUUID().toString();
    private final SerialExecutor executor = new SerialExecutor("journal");
    private final Map<SceneDocument, Path> archives = new HashMap<>();
    /**
     * What each archive is yet to be brought up to. The work is immutable, so it is written with no help from the
     * window.
     */
    private final Map<Path, SceneBackup> due = new ConcurrentHashMap<>();

    /** The entries that are being written, or could not be. */
    private final Map<Path, SceneBackup> unwritten = new ConcurrentHashMap<>();

    /** Used on the executor's thread only. */
    private final Map<Path, RecoveryCopy> written = new HashMap<>();

    private @Nullable FileChannel lock;
    private int count;

    /** {@code work} is null where the scene has none to lose. */
    private record SceneBackup(SceneDocument document, @Nullable RecoveryCopy work) {}

    RecoveryJournal(Path folder, Notices notices, TypedTextTracker typed) {
        this.folder = folder;
        this.notices = notices;
        this.typed = typed;
    }

    void follow(SceneDocument document) {
        archives.put(document, folder.resolve(name + "_" + ++count + ARCHIVE));
        document.saved().onChange(() -> note(document));
        note(document);
    }

    /** Forgets a scene that the user has closed. */
    void drop(SceneDocument document) {
        Path archive = archives.remove(document);
        if (archive != null) {
            schedule(archive, new SceneBackup(document, null));
        }
    }

    /** Journals a recovered scene now, and only then lets go of the archive that it came from. */
    void adopt(SceneDocument document, Path old) {
        Path archive = Objects.requireNonNull(archives.get(document));
        note(document);
        executor.run(() -> {
            write(archive);
            if (!unwritten.containsKey(archive)) {
                delete(old);
            }
        });
    }

    /** The archives of editors that are no longer running, oldest first. */
    List<Path> abandoned() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ARCHIVE) && !isInUse(file))
                    .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Stops. The archives of scenes that are still open stay, to be offered at the next start. */
    void close() {
        executor.run(() -> {
            unwritten.forEach(due::putIfAbsent);
            due.keySet().forEach(this::write);
        });
        executor.close();
        try {
            if (lock != null) {
                lock.close();
                delete(folder.resolve(name + LOCK));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The located scenes whose latest unsaved work is in no archive. It may be called from any thread. */
    List<FilePath> unkept() {
        Map<Path, SceneBackup> behind = new HashMap<>(unwritten);
        behind.putAll(due);
        return behind.values().stream()
                .filter(entry -> entry.work() != null)
                .map(entry -> entry.document().file())
                .toList();
    }

    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException stuck) {
            // The worst that follows is an offer to recover what has been saved.
        }
    }

    private void note(SceneDocument document) {
        Path archive = archives.get(document);
        if (archive != null) {
            List<ConflictSides> conflicts = notices.held(document, ConflictSides.class);
            boolean hasWork = (document.isModified() && !isBare(document))
                    || !conflicts.isEmpty()
                    || !typed.waitingIn(document).isEmpty();
            RecoveryCopy work = hasWork ? RecoveryCopy.of(document, typed.outcomeFor(document), conflicts) : null;
            schedule(archive, new SceneBackup(document, work));
        }
    }

    private void schedule(Path archive, SceneBackup entry) {
        if (due.put(archive, entry) == null) {
            executor.runAfter(DELAY_MILLIS, () -> write(archive));
        }
    }

    /** Brings an archive up to date. One that cannot be stays in {@link #unwritten}. */
    private void write(Path archive) {
        SceneBackup entry = due.remove(archive);
        if (entry == null) {
            return;
        }
        unwritten.put(archive, entry);
        RecoveryCopy work = entry.work();
        try {
            if (work == null) {
                written.remove(archive);
                delete(archive);
            } else if (!work.equals(written.get(archive))) {
                holdLock();
                SafeFiles.write(archive, work::writeTo);
                written.put(archive, work);
            }
            unwritten.remove(archive);
        } catch (IOException | OutOfMemoryError e) {
            String text = "Unsaved work cannot be backed up, so save often. " + ErrorMessages.explain(e);
            executor.back(() -> notices.post(entry.document(), "journal", text));
        }
    }

    /** A scene that has just been started over a picture holds no work yet. */
    private static boolean isBare(SceneDocument document) {
        return document.history().versions().size() == 1 && NewScenes.isBare(document.scene());
    }

    private void holdLock() throws IOException {
        if (lock == null) {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve(name + LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
    }

    private boolean isInUse(Path archive) {
        String owner = String.valueOf(archive.getFileName()).replaceFirst("_.*", "");
        if (owner.equals(name)) {
            return true;
        }
        Path file = folder.resolve(owner + LOCK);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null) {
                return true;
            }
        } catch (OverlappingFileLockException heldInThisProcess) {
            return true;
        } catch (IOException noLock) {
            return false;
        }
        delete(file);
        return false;
    }
}
