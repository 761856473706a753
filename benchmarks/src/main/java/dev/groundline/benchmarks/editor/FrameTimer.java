package dev.groundline.benchmarks.editor;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Times frames from another thread. A frame is the handling of one event, and then all of the next pulse: layout,
 * rendering and the copy to the screen. The wait for that pulse to begin is left out.
 */
final class FrameTimer {
    private final Semaphore done = new Semaphore(0);
    private boolean armed;
    private long nanos;

    /** Make it before anything else that animates, so that it is the first to hear of each pulse. */
    FrameTimer() {
        on(() -> {
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    if (armed) {
                        armed = false;
                        nanos -= System.nanoTime();
                        // The pulse queues its copy to the screen behind the first of these, and before the second.
                        Platform.runLater(() -> Platform.runLater(FrameTimer.this::finish));
                    }
                }
            }.start();
            return this;
        });
    }

    /** Does something on the JavaFX thread, and gives its result. */
    static <T> T on(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    /** Milliseconds for one frame that starts with this event. */
    double time(Runnable event) {
        on(() -> {
            long start = System.nanoTime();
            event.run();
            nanos = System.nanoTime() - start;
            armed = true;
            return this;
        });
        done.acquireUninterruptibly();
        return nanos / 1e6;
    }

    /** Milliseconds for the longest frame from an event until a condition holds. */
    double longest(Runnable event, BooleanSupplier settled) {
        double longest = time(event);
        while (!on(settled::getAsBoolean)) {
            longest = Math.max(longest, time(() -> {}));
        }
        return longest;
    }

    /** The processor time that JavaFX's two threads have used, in milliseconds. Other programs do not disturb it. */
    static double processorMillis() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds(), 0))
                .filter(thread ->
                        thread != null && thread.getThreadName().matches("JavaFX Application.*|QuantumRenderer.*"))
                .mapToDouble(thread -> threads.getThreadCpuTime(thread.getThreadId()) / 1e6)
                .sum();
    }

    private void finish() {
        nanos += System.nanoTime();
        done.release();
    }
}
