package dev.groundline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PassChooserTest {
    private static final int FRAMES_A_SECOND = 60;
    private static final Machine SOFTWARE = new Machine(0.9, 10, 0.2, 36);
    private static final Machine CARD = new Machine(0.9, 0.3, 0.2, 0.5);
    private static final Machine WEAK_CARD = new Machine(0.9, 2, 0.2, 6);

    /** Milliseconds to compose and to paint a frame, with the passes and without. */
    private record Machine(double compose, double paint, double plainCompose, double plainPaint) {}

    // A clock may start anywhere, and this one overflows.
    private long now = Long.MAX_VALUE - 500_000_000;

    /** Milliseconds of painting that have been asked for and not waited for. */
    private double queued;

    private int waits;
    private final PassChooser chooser = new PassChooser(() -> now, () -> {
        pass(queued);
        queued = 0;
        waits++;
    });

    @Test
    void aSlowPainterIsNeverTriedWithoutThePassesAndIsSeldomWaitedFor() {
        assertThat(plainFrames(SOFTWARE, 60)).isZero();
        assertThat(waits).isLessThan(50);
    }

    @Test
    void aFastPainterDoesWithoutThem() {
        plainFrames(CARD, 2);

        assertThat(plainFrames(CARD, 60)).isEqualTo(60 * FRAMES_A_SECOND);
    }

    @Test
    void aTrialThatLosesIsRepeatedEverMoreSeldom() {
        assertThat(plainFrames(WEAK_CARD, 100)).isEqualTo(9);
        assertThat(plainFrames(WEAK_CARD, 100)).isEqualTo(3);
    }

    @Test
    void theyComeBackWithinASecondOfAHeavyScene() {
        plainFrames(CARD, 5);
        plainFrames(SOFTWARE, 1);

        assertThat(plainFrames(SOFTWARE, 60)).isZero();
    }

    @Test
    void theyGoOnceTheSceneIsLight() {
        plainFrames(SOFTWARE, 5);
        plainFrames(CARD, 11);

        assertThat(plainFrames(CARD, 1)).isEqualTo(FRAMES_A_SECOND);
    }

    @Test
    void oneHeldUpFrameInThreeDecidesNothing() {
        plainFrames(CARD, 2);

        for (int frame = 0; frame < 600; frame++) {
            assertThat(frame(frame % 3 == 0 ? SOFTWARE : CARD)).isFalse();
        }
    }

    @Test
    void aSlowStartDoesNotExcuseSlowPainting() {
        plainFrames(new Machine(30, 1, 5, 2), 2);
        plainFrames(new Machine(1, 5, 0.2, 12), 1);

        assertThat(frame(SOFTWARE)).isTrue();
    }

    private int plainFrames(Machine machine, int seconds) {
        int plain = 0;
        for (int frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
            plain += frame(machine) ? 0 : 1;
        }
        return plain;
    }

    /** The painter works on by itself, so its time passes only for whoever waits for it. */
    private boolean frame(Machine machine) {
        long start = now;
        boolean passes = chooser.beginFrame();
        pass(passes ? machine.compose : machine.plainCompose);
        chooser.beginPainting();
        queued = passes ? machine.paint : machine.plainPaint;
        chooser.endFrame();
        pass(Math.max(0, 1000.0 / FRAMES_A_SECOND - (now - start) / 1e6));
        return passes;
    }

    private void pass(double millis) {
        now += (long) (millis * 1e6);
    }
}
