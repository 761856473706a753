package dev.groundline.runtime;

import java.util.function.LongSupplier;

/**
 * Decides whether frames are trimmed and baked. Both passes spend the processor's time to save the painter's, which is a
 * loss where the painter is fast. It times a few frames now and then, and keeps the cheaper way. Times are nanoseconds.
 */
final class PassChooser {
    private static final long MILLISECOND = 1_000_000;

    /** The quickest of so many frames counts, since anything may hold up one. */
    private static final int SAMPLES = 3;

    /** A painter slower than this, even with the passes, is not tried without: that would be a hitch. */
    private static final long QUICK_PAINT = 4 * MILLISECOND;

    private static final long FIRST_WAIT = 1_000 * MILLISECOND;

    /** Without the passes a frame may turn far slower at any time, and with them only a little. */
    private static final long WAIT_WITHOUT = 500 * MILLISECOND;

    private static final long WAIT_WITH = 10_000 * MILLISECOND;

    private final LongSupplier clock;
    private final Runnable awaitPainter;

    private boolean passes = true;
    private boolean started;
    private boolean timing;
    private long nextTiming;
    private long waitAfterLoss = WAIT_WITH;
    private long frameWithPasses;

    private int samples;
    private long frameStart;
    private long paintStart;
    private long leastFrame;
    private long leastPaint;

    PassChooser(LongSupplier clock, Runnable awaitPainter) {
        this.clock = clock;
        this.awaitPainter = awaitPainter;
    }

    /** Says whether this frame is to have the passes. */
    boolean beginFrame() {
        if (!started) {
            started = true;
            nextTiming = clock.getAsLong() + FIRST_WAIT;
        }
        timing = clock.getAsLong() - nextTiming >= 0;
        if (timing) {
            awaitPainter.run();
            frameStart = clock.getAsLong();
        }
        return passes;
    }

    void beginPainting() {
        paintStart = clock.getAsLong();
    }

    void endFrame() {
        if (!timing) {
            return;
        }
        awaitPainter.run();
        long now = clock.getAsLong();
        leastFrame = Math.min(samples == 0 ? Long.MAX_VALUE : leastFrame, now - frameStart);
        leastPaint = Math.min(samples == 0 ? Long.MAX_VALUE : leastPaint, now - paintStart);
        samples = (samples + 1) % SAMPLES;
        if (samples == 0) {
            nextTiming = now + choose();
        }
    }

    /** Returns how long the choice holds. */
    private long choose() {
        if (passes) {
            frameWithPasses = leastFrame;
            passes = leastPaint >= QUICK_PAINT;
            return passes ? WAIT_WITH : 0;
        }
        passes = leastFrame >= frameWithPasses || leastPaint >= 2 * QUICK_PAINT;
        waitAfterLoss = passes ? 2 * waitAfterLoss : WAIT_WITH;
        return passes ? waitAfterLoss : WAIT_WITHOUT;
    }
}
