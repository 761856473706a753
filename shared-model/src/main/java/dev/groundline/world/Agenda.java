package dev.groundline.world;

import dev.groundline.scene.Actor;
import org.jspecify.annotations.Nullable;

/** What an actor does while nobody sends it anywhere: step out of an obstacle, hold a state, or run its errands. */
final class Agenda {
    private final Stage stage;
    private final Walkways walkways;
    private final Legs legs;
    private Errands errands;

    /** The state that it shows in place of its resting one, until it walks. */
    @Nullable
    String playing;

    /** Whether a script has it, so that it neither wanders nor patrols. */
    boolean busy;

    /** Whether an obstacle has appeared under it. */
    boolean buried;

    Agenda(Actor actor, Stage stage, Walkways walkways, Legs legs) {
        this.stage = stage;
        this.walkways = walkways;
        this.legs = legs;
        this.errands = new Errands(actor, stage, walkways);
    }

    void restartErrands(Actor edited) {
        errands = new Errands(edited, stage, walkways);
    }

    /** Sets it walking if it stands and has a reason to. Returns the tick before which it will have none. */
    long findWork(double radius) {
        if (buried && !legs.isMoving()) {
            legs.walkTo(legs.journey.spot(), radius);
        }
        buried = false;
        return legs.isMoving() || playing != null || busy ? Long.MAX_VALUE : errands.idle(legs, radius);
    }
}
