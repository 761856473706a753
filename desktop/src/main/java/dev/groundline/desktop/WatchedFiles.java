package dev.groundline.desktop;

import dev.groundline.art.ImageSource;
import dev.groundline.disk.FileStamps;
import dev.groundline.format.FileSource;
import dev.groundline.scene.FilePath;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;

/**
 * Reads files from disk, and tells which of them have changed since. It may be used from any thread.
 */
public final class WatchedFiles implements FileSource {
    private static final long POLL_MILLIS = 150;

    private final Map<FilePath, FilePath> copies;
    private final FileStamps stamps = new FileStamps();

    /** Each key of {@code copies} is read from its value instead, as the editor's unsaved documents are. */
    public WatchedFiles(Map<FilePath, FilePath> copies) {
        this.copies = Map.copyOf(copies);
    }

    @Override
    public byte[] read(FilePath file) throws IOException {
        stamps.note(source(file));
        return FileSource.DISK.read(source(file));
    }

    /** The same images, with their files watched too. */
    public ImageSource watching(ImageSource images) {
        return (image, layer) -> {
            stamps.note(source(image));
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
    Set<FilePath> poll() {
        Set<FilePath> changed = stamps.changedAndSettled();
        copies.forEach((file, copy) -> {
            if (changed.remove(copy)) {
                changed.add(file);
            }
        });
        return changed;
    }

    private FilePath source(FilePath file) {
        return copies.getOrDefault(file, file);
    }
}
