package dev.groundline.world;

import dev.groundline.looks.TileAxis;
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

    /**
     * Tells a blur how the plane lies along this axis. An edge that the camera never looks past stays solid.
     *
     * @param travel how far the plane moves as the camera crosses the scene
     */
    void shapeBlur(TileAxis axis, int length, double at, double drift, double travel, int view) {
        boolean ends = length > 0 && drift == 0 && !repeats();
        axis.repeat(period)
                .extendPast(
                        ends && at <= Math.min(0, travel) ? origin : Double.NEGATIVE_INFINITY,
                        ends && at + length >= view + Math.max(0, travel) ? origin + length : Double.POSITIVE_INFINITY);
    }

    double position(long copy) {
        return origin + Pixels.round(copy * period);
    }
}
