package dev.groundline.runtime.desktop;

import dev.groundline.art.ImageSource;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Reads files from disk, and tells which of them have changed since. It asks the disk, which works on every kind of drive
 * and for files that are yet to be made. It may be used from any thread.
 */
public final class WatchedFiles implements FileSource {
    private static final long POLL_MILLIS = 150;
    private static final Stamp MISSING = new Stamp(FileTime.fromMillis(0), -1);

    private final Map<FilePath, FilePath> copies;
    private final Map<FilePath, Stamp> whenRead = new ConcurrentHashMap<>();
    private final Map<FilePath, Stamp> whenPolled = new HashMap<>();

    private record Stamp(FileTime modified, long size) {}

    /** Each key of {@code copies} is read from its value instead, as the editor's unsaved documents are. */
    public WatchedFiles(Map<FilePath, FilePath> copies) {
        this.copies = Map.copyOf(copies);
    }

    @Override
    public byte[] read(FilePath file) throws IOException {
        watch(file);
        return FileSource.DISK.read(source(file));
    }

    /** The same images, with their files watched too. */
    public ImageSource watching(ImageSource images) {
        return (image, layer) -> {
            watch(image);
            return images.open(image, layer);
        };
    }

    /** From now on, tells of changes on a thread of its own, which ends with the process. */
    void onChange(Consumer<Set<FilePath>> listener) {
        new Timer("groundline-watch", true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                Set<FilePath> changed = poll();
                                if (!changed.isEmpty()) {
                                    listener.accept(changed);
                                }
                            }
                        },
                        POLL_MILLIS,
                        POLL_MILLIS);
    }

    /** The files that have changed, and have then been left alone since the last call. Each change is told once. */
    synchronized Set<FilePath> poll() {
        Set<FilePath> changed = new HashSet<>();
        for (Map.Entry<FilePath, Stamp> entry : whenRead.entrySet()) {
            Stamp now = stamp(entry.getKey());
            boolean still = now.equals(whenPolled.put(entry.getKey(), now));
            if (still && !now.equals(entry.getValue())) {
                entry.setValue(now);
                changed.add(entry.getKey());
            }
        }
        return changed;
    }

    /** The stamp is taken before the read, so a change during it is not missed. */
    private void watch(FilePath file) {
        whenRead.computeIfAbsent(file, this::stamp);
    }

    private Stamp stamp(FilePath file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(source(file).toPath(), BasicFileAttributes.class);
            return new Stamp(facts.lastModifiedTime(), facts.size());
        } catch (IOException | InvalidPathException e) {
            return MISSING;
        }
    }

    private FilePath source(FilePath file) {
        return copies.getOrDefault(file, file);
    }
}
