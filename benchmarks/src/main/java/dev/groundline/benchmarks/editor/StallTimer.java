package dev.groundline.benchmarks.editor;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;

/** Finds, from another thread, the longest that a step keeps the JavaFX thread from answering. */
final class StallTimer {
    private static final long PATIENCE_SECONDS = 30;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private StallTimer() {}

    static void printHeading() {
        System.out.println("| Step | Longest stall, ms | CPU time in it | Collector in it | Until done |");
        System.out.println("|---|--:|--:|--:|--:|");
    }

    /** Prints a row for a step. It is watched until it is done, and no background work has run for {@code settleMillis}. */
    static void report(String name, Runnable action, BooleanSupplier done, long settleMillis)
            throws InterruptedException {
        StepTimes timing = watch(action, done, settleMillis);
        Clocks stall = timing.longestStall;
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.0f | %d | %.0f |%n",
                name,
                stall.wall / 1e6,
                stall.cpu / 1e6,
                stall.collectorMillis,
                timing.untilDone / 1e6);
    }

    /** The wall clock and the JavaFX thread's own time, in nanoseconds, and the collector's pauses. */
    record Clocks(long wall, long cpu, long collectorMillis) {
        static Clocks read() {
            return new Clocks(
                    System.nanoTime(),
                    THREADS.getCurrentThreadCpuTime(),
                    COLLECTORS.stream()
                            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                            .sum());
        }

        Clocks since(Clocks earlier) {
            return new Clocks(wall - earlier.wall, cpu - earlier.cpu, collectorMillis - earlier.collectorMillis);
        }
    }

    record StepTimes(Clocks longestStall, long untilDone) {}

    private record Answer(Clocks at, boolean isDone) {}

    /** Knocks at the JavaFX thread until the action, and the checks and the recovery copy that follow it, are over. */
    static StepTimes watch(Runnable action, BooleanSupplier done, long settleMillis) throws InterruptedException {
        Clocks start = FrameTimer.on(Clocks::read);
        CompletableFuture<Void> returned = CompletableFuture.runAsync(action, Platform::runLater);
        Clocks longest = start.since(start);
        Clocks last = start;
        long untilDone = 0;
        for (long busyAt = start.wall; last.wall - busyAt < TimeUnit.MILLISECONDS.toNanos(settleMillis); ) {
            // One knock asks both, or two waits would be timed as one.
            boolean asks = untilDone == 0 && returned.isDone();
            Answer answer = FrameTimer.on(() -> new Answer(Clocks.read(), asks && done.getAsBoolean()));
            Clocks now = answer.at;
            longest = now.wall - last.wall > longest.wall ? now.since(last) : longest;
            if (answer.isDone) {
                untilDone = now.wall - start.wall;
            }
            if (untilDone == 0 && now.wall - start.wall > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                System.err.println("A step never ended.");
                Runtime.getRuntime().halt(1);
            }
            busyAt = untilDone == 0 || isWorking() ? now.wall : busyAt;
            last = now;
            Thread.sleep(2);
        }
        returned.join();
        return new StepTimes(longest, untilDone);
    }

    private static boolean isWorking() {
        return Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
                .anyMatch(thread -> thread != null
                        && thread.getThreadName().matches("groundline-(checks|journal|job)")
                        && thread.getThreadState() == Thread.State.RUNNABLE);
    }
}
