package dev.groundline.story;

/** A {@code say} action under way: it lasts until its time is up, or the viewer skips it. */
final class SpokenLine implements RunningAction {
    final Speech speech;
    private final Runnable onSkip;
    private long ticksLeft;

    SpokenLine(Speech speech, long ticks, Runnable onSkip) {
        this.speech = speech;
        this.ticksLeft = ticks;
        this.onSkip = onSkip;
    }

    void skip() {
        ticksLeft = 0;
        onSkip.run();
    }

    @Override
    public boolean isDone() {
        return ticksLeft <= 0;
    }

    @Override
    public void tick() {
        ticksLeft--;
    }
}
