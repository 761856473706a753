package dev.groundline.story;

import dev.groundline.world.Walker;

/** An action that has begun. A script resumes it on each tick until it is done. */
interface RunningAction {
    /** Stands for an action that takes no time. */
    RunningAction DONE = () -> true;

    boolean isDone();

    default void tick() {}

    /** Called once, when it is done. */
    default void end() {}

    /** Lasts a number of ticks. */
    final class Timed implements RunningAction {
        private final Runnable onEnd;
        private long ticksLeft;

        Timed(long ticks, Runnable onEnd) {
            this.ticksLeft = ticks;
            this.onEnd = onEnd;
        }

        @Override
        public boolean isDone() {
            return ticksLeft <= 0;
        }

        @Override
        public void tick() {
            ticksLeft--;
        }

        @Override
        public void end() {
            onEnd.run();
        }
    }

    /** Lasts until an actor stops, or its condition takes it out of the scene. */
    record Walking(Walker actor, Runnable onEnd) implements RunningAction {
        @Override
        public boolean isDone() {
            return !actor.isPresent() || !actor.isWalking();
        }

        @Override
        public void end() {
            onEnd.run();
        }
    }
}
