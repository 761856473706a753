package dev.groundline.pipeline.image;

import dev.groundline.pipeline.layers.Painting;
import dev.groundline.pipeline.work.Parallel;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a painting open from one of its layers to the next, since opening it reads the record of every layer. It is
 * closed a moment after its last use, because on Windows a paint program cannot replace a file that is open. Threads
 * may share this, and each gets a painting of its own.
 */
final class OpenPaintings {
    /** With fewer layers, opening a painting for each costs too little to hold the file for. */
    private static final int MANY_LAYERS = 16;

    private static final long IDLE_MILLIS = 100;

    private final Parallel.ItemTask<Path, Painting> opener;

    /** The latest first. Whoever removes one owns its painting. */
    private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();

    private record Version(Path file, FileTime modified, long size, @Nullable Object fileKey) {}

    /** One pause between two uses of a painting. It equals only itself, since an earlier pause's timer may still run. */
    private static final class Idle {
        final Version version;
        final Painting painting;

        Idle(Version version, Painting painting) {
            this.version = version;
            this.painting = painting;
        }
    }

    OpenPaintings(Parallel.ItemTask<Path, Painting> opener) {
        this.opener = opener;
    }

    /** Does some work on a file as it is now. */
    <R> R use(Path file, Parallel.ItemTask<Painting, R> work) throws IOException {
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        Version version = new Version(file, facts.lastModifiedTime(), facts.size(), facts.fileKey());
        try {
            Painting waiting = take(version);
            return use(version, waiting != null ? waiting : opener.run(file), work);
        } catch (ClosedByInterruptException e) {
            // It is no fault of the file, and must not be remembered as one.
            throw (CancellationException) new CancellationException().initCause(e);
        }
    }

    private <R> R use(Version version, Painting painting, Parallel.ItemTask<Painting, R> work) throws IOException {
        try {
            return work.run(painting);
        } finally {
            // An interrupt closes the file that its thread is reading.
            if (painting.outline().layers().size() < MANY_LAYERS
                    || Thread.currentThread().isInterrupted()) {
                painting.close();
            } else {
                putBack(new Idle(version, painting));
            }
        }
    }

    private @Nullable Painting take(Version version) {
        for (Idle pause : List.copyOf(idle)) {
            if (pause.version.equals(version) && idle.remove(pause)) {
                return pause.painting;
            }
        }
        return null;
    }

    private void putBack(Idle pause) {
        idle.push(pause);
        CompletableFuture.delayedExecutor(IDLE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> closeIfStillIdle(pause));
    }

    private void closeIfStillIdle(Idle pause) {
        try {
            if (idle.remove(pause)) {
                pause.painting.close();
            }
        } catch (IOException e) {
            // It was only read, so nothing is lost.
        }
    }
}
