package dev.groundline.scene;

/** The whole numbers that {@code SplittableRandom} gives for a seed, which browsers lack. Wanderers depend on them. */
public final class SplitMix {
    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    /** Evenly spread from {@code least} up to, but not including, {@code limit}. The span must fit an int. */
    public int nextInt(int least, int limit) {
        int span = limit - least;
        if (Integer.bitCount(span) == 1) {
            return least + (nextBits() & span - 1);
        }
        // A draw from the last, partial run of the span would favour low values, and overflows here.
        int draw;
        do {
            draw = nextBits() >>> 1;
        } while (draw - draw % span + (span - 1) < 0);
        return least + draw % span;
    }

    private int nextBits() {
        state += Seeded.GOLDEN_RATIO;
        long mixed = (state ^ state >>> 33) * 0x62a9d9ed799705f5L;
        return (int) (((mixed ^ mixed >>> 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }
}
