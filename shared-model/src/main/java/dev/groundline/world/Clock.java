package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.format.SaveData;
import dev.groundline.frame.FrameContext;

/** Counts ticks, and the drift time that runs beside them at a scale of its own. */
@Api({"ticks", "scaleDrift"})
public final class Clock {
    private long ticks;
    private double driftScale = 1;

    /** The tick at which the scale last changed, and the drift time then. A product of these never accumulates error. */
    private long scaledSince;

    private double driftThen;
    private double driftBefore;

    Clock() {}

    public long ticks() {
        return ticks;
    }

    public double driftScale() {
        return driftScale;
    }

    /** Changes how fast all planes drift from now on, with no jump. */
    public void scaleDrift(double scale) {
        driftThen = driftTicks();
        scaledSince = ticks;
        driftScale = scale;
    }

    void tick() {
        driftBefore = driftTicks();
        ticks++;
    }

    void seek(long moment) {
        ticks = moment;
        driftBefore = driftTicks();
    }

    void time(FrameContext frameContext, double between) {
        frameContext.setTime(ticks, between, FrameContext.blend(driftBefore, driftTicks(), between));
    }

    void keep(SaveData data) {
        ticks = data.count("ticks", ticks);
        driftScale = data.number("driftScale", driftScale);
        scaledSince = data.count("scaledSince", scaledSince);
        driftThen = data.number("driftThen", driftThen);
        driftBefore = data.number("driftBefore", driftBefore);
    }

    private double driftTicks() {
        return driftThen + (ticks - scaledSince) * driftScale;
    }
}
