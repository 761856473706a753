package dev.groundline.solve;

import dev.groundline.format.Words;
import java.time.Duration;

/** When a search must stop: once its time is up, or its thread is interrupted. */
final class Deadline {
    private final Duration limit;
    private final long start = System.nanoTime();

    Deadline(Duration limit) {
        this.limit = limit;
    }

    boolean hasPassed() {
        return Thread.currentThread().isInterrupted()
                || Duration.ofNanos(System.nanoTime() - start).compareTo(limit) > 0;
    }

    void check() {
        if (hasPassed()) {
            throw new SearchCutShort("it ran out of time after " + Words.count(limit.toSeconds(), "second"));
        }
    }
}
