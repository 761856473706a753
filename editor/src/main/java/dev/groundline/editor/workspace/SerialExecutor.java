package dev.groundline.editor.workspace;

import dev.groundline.editor.eventloop.LongWork;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** One background thread that does its work in order, for work whose steps must not overtake each other. */
public final class SerialExecutor implements AutoCloseable {
    private static final long CLOSING_SECONDS = 30;

    private final ScheduledThreadPoolExecutor thread;
    private final AtomicInteger unfinished = new AtomicInteger();

    public SerialExecutor(String name) {
        // Work that comes once the executor is closed is dropped.
        thread = new ScheduledThreadPoolExecutor(1, DaemonThreads.named(name), new ThreadPoolExecutor.DiscardPolicy());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public void run(Runnable work) {
        runAfter(0, work);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure goes to the thread's handler instead.
    public void runAfter(long millis, Runnable work) {
        unfinished.incrementAndGet();
        thread.schedule(() -> reporting(work), millis, TimeUnit.MILLISECONDS);
    }

    /** Runs something on the JavaFX thread, unless the executor has been closed by then. */
    public void back(Runnable action) {
        unfinished.incrementAndGet();
        LongWork.runLater(() -> {
            unfinished.decrementAndGet();
            if (!thread.isShutdown()) {
                action.run();
            }
        });
    }

    /** Whether all work is done, and all that it handed back has been taken. */
    public boolean isIdle() {
        return unfinished.get() == 0;
    }

    /** Stops without waiting. */
    public void abandon() {
        thread.shutdownNow();
    }

    /** Drops work that is not yet due, and waits for the rest. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            Thread current = Thread.currentThread();
            current.getUncaughtExceptionHandler().uncaughtException(current, e);
        } finally {
            unfinished.decrementAndGet();
        }
    }
}
