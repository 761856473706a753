package dev.groundline.story;

import dev.groundline.scene.Ticks;

/** Turns real time into whole ticks, and the part of a tick that is left over, so that any refresh rate is smooth. */
public final class FixedTimestep {
    /** After a stall the game skips time, and does not race to catch up. */
    private static final int MOST_TICKS_A_FRAME = 15;

    private double owed;

    /** The number of ticks to run now that more time has passed. */
    public int ticksFor(double seconds) {
        owed += Math.max(0, seconds) * Ticks.PER_SECOND;
        double whole = Math.floor(owed);
        owed -= whole;
        return (int) Math.min(whole, MOST_TICKS_A_FRAME);
    }

    /** How far the frame to draw lies from the tick before to the latest, from 0 to 1. */
    public double between() {
        return owed;
    }
}
