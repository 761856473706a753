package dev.groundline.backdrop;

import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.PortableMath;
import dev.groundline.scene.Seeded;

/** The height map of hills. Noise is never higher, steeper or more curved than the sine of the same settings. */
public final class Crest {
    private static final double TURN = 2 * Math.PI;

    /** The share of noise's height that comes from long swells; the rest is single hills. */
    private static final double SWELL = 0.4;

    private static final double SWELL_WAVELENGTHS = 1.37;

    private Crest() {}

    /** How far above the plane the crest is, {@code x} pixels right of the plane's position. */
    public static double heightAt(PlaneContent.Hills hills, double x) {
        double sampled = hills.step() == 1 ? x : Math.floor(x / hills.step()) * hills.step();
        if (hills.shape() == PlaneContent.Hills.Shape.SINE) {
            // Whole waves are taken off first, which keeps every digit after any amount of drift.
            double withinWave = sampled - Math.floor(sampled / hills.wavelength()) * hills.wavelength();
            return hills.amplitude() * PortableMath.sin(TURN * withinWave / hills.wavelength() + hills.phase());
        }
        double waves = sampled / hills.wavelength() + hills.phase() / TURN;
        return hills.amplitude()
                * ((1 - SWELL) * singleHills(hills.seed(), 2 * waves)
                        + SWELL * swells(hills.seed(), waves / SWELL_WAVELENGTHS));
    }

    /** Tops and troughs in turn, each of its own size. */
    private static double singleHills(long seed, double place) {
        long index = (long) Math.floor(place);
        double sign = (index & 1) == 0 ? 1 : -1;
        return ease(sign * Seeded.unit(seed, 2 * index), -sign * Seeded.unit(seed, 2 * index + 2), place - index);
    }

    private static double swells(long seed, double place) {
        long index = (long) Math.floor(place);
        return 2 * ease(Seeded.unit(seed, 2 * index + 1), Seeded.unit(seed, 2 * index + 3), place - index) - 1;
    }

    private static double ease(double from, double to, double way) {
        return from + (to - from) * way * way * (3 - 2 * way);
    }
}
