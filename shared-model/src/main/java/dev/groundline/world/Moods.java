package dev.groundline.world;

import dev.groundline.scene.Mood;
import dev.groundline.scene.Ticks;

/** The mood that shows, which fades from one to the next as flags change. */
final class Moods {
    private final WorldContext context;
    private Mood from = Mood.DEFAULT;
    private Mood to = Mood.DEFAULT;
    private long changedAt;
    private double fadeTicks;

    /** Until time passes, as in a pose or in the editor, a change shows at once. */
    private boolean running;

    Moods(WorldContext context) {
        this.context = context;
    }

    void tick() {
        running = true;
    }

    /** Shows the mood that holds, with no fade. */
    void settle() {
        running = false;
        fadeTicks = 0;
        followFlags();
    }

    @SuppressWarnings("ReferenceEquality") // It tells the default from a mood of the scene's own.
    void followFlags() {
        Mood holding = Mood.DEFAULT;
        for (Mood mood : context.scene.moods()) {
            holding = context.flags.satisfy(mood.when()) ? mood : holding;
        }
        if (holding != to) {
            from = at(1);
            // With no mood left, the one that ends gives the time.
            fadeTicks = running ? (holding == Mood.DEFAULT ? to : holding).fade() * Ticks.PER_SECOND : 0;
            to = holding;
            changedAt = context.clock.ticks();
        }
    }

    Mood at(double between) {
        double passed = Math.max(0, context.clock.ticks() - changedAt - 1 + between);
        return passed >= fadeTicks ? to : Mood.blend(from, to, passed / fadeTicks);
    }
}
