package dev.groundline.scene;

/** Random numbers as a pure function of a seed and an index. Saved scenes depend on these exact values. */
public final class Seeded {
    static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private Seeded() {}

    public static long hash(long seed, long index) {
        return mix(mix(seed + GOLDEN_RATIO) + index * GOLDEN_RATIO);
    }

    /** A hash of a text, in at most 13 letters and digits. */
    public static String digest(String text) {
        long sum = 0;
        for (int i = 0; i < text.length(); i++) {
            sum = hash(sum, text.charAt(i));
        }
        return Long.toString(sum >>> 1, Character.MAX_RADIX);
    }

    /** Evenly spread from 0 up to, but not including, 1. */
    public static double unit(long seed, long index) {
        return (hash(seed, index) >>> 11) * 0x1p-53;
    }

    /** The finalizer of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
        return mixed ^ mixed >>> 31;
    }
}
