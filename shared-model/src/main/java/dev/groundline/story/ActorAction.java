package dev.groundline.story;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.State;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.Walker;
import org.jspecify.annotations.Nullable;

/** An action of one actor. Where the scene lacks that actor, it does nothing and takes no time. */
abstract class ActorAction extends RunningAction {
    final Effects effects;
    final @Nullable Walker actor;

    /** Null stands for the player. */
    ActorAction(@Nullable String id, Effects effects) {
        this.effects = effects;
        this.actor = effects.actor(id);
    }

    /** A {@code play} action. */
    static final class PlayedState extends ActorAction {
        private final Effect.Play play;

        PlayedState(Effect.Play play, Effects effects) {
            super(play.actor(), effects);
            this.play = play;
        }

        @Override
        void begin() {
            if (actor != null) {
                effects.engage(actor);
                double cycle = actor.play(actor.states().contains(play.state()) ? play.state() : State.IDLE);
                Double seconds = play.seconds();
                // A state of one frame has no cycle, and should still be seen.
                length = seconds != null
                        ? Ticks.in(seconds)
                        : cycle > 0 ? (long) Math.ceil(cycle) : Ticks.PER_SECOND / 2;
            }
        }

        @Override
        void end() {
            if (actor != null) {
                actor.rest();
            }
        }
    }

    /** A {@code walkTo} action. It lasts until the actor stops, or its condition takes it out of the scene. */
    static final class ScriptedWalk extends ActorAction {
        private final Waypoint goal;
        private boolean cut;

        ScriptedWalk(Effect.WalkTo walk, Effects effects) {
            super(walk.actor(), effects);
            this.goal = walk.goal();
        }

        @Override
        void begin() {
            if (actor != null) {
                int level = goal.level() == null
                        ? actor.level()
                        : effects.world.scene().levelIndex(goal.level());
                effects.send(actor, new Spot(goal.at(), level));
            }
        }

        @Override
        boolean isDone() {
            return cut || actor == null || !actor.isPresent() || !actor.isWalking();
        }

        @Override
        void cutShort() {
            cut = true;
        }

        @Override
        void end() {
            // One that has been moved no longer starts over when the scene opens.
            if (actor != null && !actor.isWalking() && effects.world.wasLeft(actor)) {
                effects.world.leave(actor);
            }
        }
    }
}
