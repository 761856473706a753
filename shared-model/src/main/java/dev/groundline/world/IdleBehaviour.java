package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Actor;
import org.jspecify.annotations.Nullable;

/** What an actor does while nobody sends it anywhere: step out of an obstacle, hold a state, wander or patrol. */
final class IdleBehaviour {
    private final WorldContext context;
    private final TerrainUpdater terrainUpdater;
    private final Movement movement;
    private Roaming roaming;

    /** The state that it shows in place of its resting one, until it walks. */
    @Nullable
    String playing;

    /** Whether a script has it, so that it neither wanders nor patrols. */
    boolean busy;
    /** Whether it follows another actor, which also keeps it from both. */
    boolean following;
    /** Whether it has a line showing, and a state for that. */
    boolean talking;

    /** Whether an obstacle has appeared under it. */
    boolean buried;

    IdleBehaviour(Actor actor, WorldContext context, TerrainUpdater terrainUpdater, Movement movement) {
        this.context = context;
        this.terrainUpdater = terrainUpdater;
        this.movement = movement;
        this.roaming = new Roaming(actor, context, terrainUpdater);
    }

    void restartRoaming(Actor edited) {
        roaming = new Roaming(edited, context, terrainUpdater);
    }

    /** Sets it walking if it stands and has a reason to. Returns the tick before which it will have none. */
    long findWork(double radius) {
        if (buried && !movement.isMoving()) {
            movement.walkTo(movement.follower.spot(), radius);
        }
        buried = false;
        return movement.isMoving() || playing != null || busy || following
                ? Long.MAX_VALUE
                : roaming.idle(movement, radius);
    }

    void keep(SaveData data) {
        playing = data.optionalText("playing", playing);
        busy = data.bool("busy", busy);
        buried = data.bool("buried", buried);
        roaming.keep(data);
    }
}
