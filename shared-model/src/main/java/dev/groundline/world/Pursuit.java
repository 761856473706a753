package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Point;
import org.jspecify.annotations.Nullable;

/** Keeps one actor near another that it follows. It gives way to whatever else the actor is told to do. */
final class Pursuit {
    /** Ticks between new routes. */
    private static final int REPLANNING = 10;
    /** It sets off once the gap has grown to this many times its distance, so that it does not stop and start on each step. */
    private static final double SLACK = 1.4;

    private final Walker walker;
    private final IdleBehaviour behaviour;
    /** Where the leader was when the actor's latest walk began, if that walk was this one's doing. */
    private @Nullable Point goal;

    Pursuit(Walker walker, IdleBehaviour behaviour) {
        this.walker = walker;
        this.behaviour = behaviour;
    }

    void keepUpWith(@Nullable Walker leader, double distance, long now) {
        behaviour.following = leader != null && leader.isPresent();
        if (leader == null
                || !behaviour.following
                || !walker.isPresent()
                || behaviour.playing != null
                || behaviour.talking
                || (walker.isWalking() && goal == null)) {
            return;
        }
        double dx = leader.x() - walker.x();
        double dy = leader.y() - walker.y();
        double gap = leader.level() == walker.level() ? Math.sqrt(dx * dx + dy * dy) : Double.POSITIVE_INFINITY;
        boolean tried = goal != null && goal.x() == leader.x() && goal.y() == leader.y();
        if (gap <= distance && walker.isWalking()) {
            walker.stop();
        } else if (gap > distance * (walker.isWalking() ? 1 : SLACK) && !tried && now % REPLANNING == 0) {
            walker.walkTo(leader.spot());
            goal = leader.spot().point();
        }
    }

    /** Notes that the actor has been given something else to do. */
    void interrupt() {
        goal = null;
    }

    void end() {
        behaviour.following = false;
    }

    void keep(SaveData data) {
        goal = data.optionalPoint("pursuing", goal);
    }
}
