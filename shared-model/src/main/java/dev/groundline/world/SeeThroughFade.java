package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Appearance;

/** The opacity of a prop or a plane, which eases to another while the thing covers the player. */
final class SeeThroughFade {
    /** How long it takes each way. */
    static final int TICKS = 18;

    private static final SeeThroughFade SOLID = new SeeThroughFade(1, 1);

    private final double own;
    private final double seeThrough;

    /** From 0, at its own opacity, to {@link #TICKS}. */
    private int progress;

    /** Whether it was found to cover the player in this tick. */
    boolean covering;

    void keep(SaveData data, String key) {
        progress = data.index(key, progress);
    }

    private SeeThroughFade(double own, double seeThrough) {
        this.own = own;
        this.seeThrough = seeThrough;
    }

    static SeeThroughFade of(Appearance look, double seeThrough) {
        return look.alpha() == 1 && seeThrough == 1 ? SOLID : new SeeThroughFade(look.alpha(), seeThrough);
    }

    boolean isSeenThrough() {
        return seeThrough < own;
    }

    /** The fade that a thing had before an edit, where that still suits it; otherwise this. */
    SeeThroughFade following(SeeThroughFade earlier) {
        return own == earlier.own && seeThrough == earlier.seeThrough ? earlier : this;
    }

    boolean isAtRest() {
        return progress == 0;
    }

    double opacity() {
        double way = (double) progress / TICKS;
        return own + (seeThrough - own) * way * way * (3 - 2 * way);
    }

    /** Eases on by some ticks, towards what {@link #covering} asks for, and clears that. */
    void advance(int ticks) {
        progress = covering ? Math.min(TICKS, progress + ticks) : Math.max(0, progress - ticks);
        covering = false;
    }
}
