package dev.groundline.pipeline.work;

import java.io.IOException;
import java.util.concurrent.Semaphore;

/** Lets only as many pictures be decoded or encoded at once, in the whole process, as the heap has room for. */
public final class HeapRoom {
    /** The heap that it takes to decode, mask and encode a 4K picture. */
    private static final long BYTES_A_JOB = 200_000_000;

    private static final Semaphore FREE =
            new Semaphore((int) Math.max(1, Math.min(256, Runtime.getRuntime().maxMemory() / BYTES_A_JOB)), true);
    private static final ThreadLocal<Boolean> HELD = ThreadLocal.withInitial(() -> false);

    private HeapRoom() {}

    /** Waits for room, and does the work on one picture. A job within another has that one's room. */
    public static <T, R> R run(T picture, Parallel.ItemTask<T, R> job) throws IOException {
        if (HELD.get()) {
            return job.run(picture);
        }
        FREE.acquireUninterruptibly();
        try {
            HELD.set(true);
            return job.run(picture);
        } catch (OutOfMemoryError e) {
            // What fails is one large array, so the program is sound once it has been let go.
            throw new IOException("it needs more memory than Java has been given. Scale it down, or raise -Xmx.", e);
        } finally {
            HELD.remove();
            FREE.release();
        }
    }
}
