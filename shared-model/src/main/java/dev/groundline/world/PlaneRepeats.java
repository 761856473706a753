package dev.groundline.world;

import dev.groundline.scene.Pixels;

/** The numbered copies of a plane along one axis of the view. With no period there is only copy 0. */
final class PlaneRepeats {
    private double origin;
    private double period;

    void set(double origin, double period) {
        this.origin = origin;
        this.period = period;
    }

    boolean repeats() {
        return period > 0;
    }

    /** No copy before this one has its position past {@code least}. */
    long first(double least) {
        return repeats() ? (long) Math.ceil((least - 1 - origin) / period) : 0;
    }

    /** No copy after this one has its position short of {@code greatest}. */
    long last(double greatest) {
        return repeats() ? (long) Math.floor((greatest + 1 - origin) / period) : 0;
    }

    double position(long copy) {
        return origin + Pixels.round(copy * period);
    }
}
