package dev.groundline.raster;

/**
 * Arithmetic on all four channels of a pixel at once, each in 16 bits of a long. The editor and the commands run without
 * the optimising compiler, and the quick one inlines only methods of 35 bytes of bytecode or less: keep these so short.
 */
public final class Channels {
    /** The weight that gives all of the second colour in a mix. */
    public static final int FULL_WEIGHT = 256;

    private static final long LOW_BYTES = 0x00ff00ff00ff00ffL;
    private static final long HALVES = 0x0080008000800080L;
    private static final long EVEN_LANES = 0x0000ffff0000ffffL;

    private Channels() {}

    /** Multiplies each channel by {@code factor / 255}, rounded to the nearest. */
    public static int times(int pixel, int factor) {
        return pack(over255(spread(pixel) * factor + HALVES));
    }

    /** The colour that is {@code weight / 256} of the way from one to the other. */
    public static int mix(int from, int to, int weight) {
        return pack((weighted(spread(from), spread(to), weight) + HALVES) >>> 8 & LOW_BYTES);
    }

    /** Mixes two pairs across, and then the pairs down, with one rounding. */
    public static int bilinear(int topLeft, int topRight, int bottomLeft, int bottomRight, int across, int down) {
        long top = weighted(spread(topLeft), spread(topRight), across);
        long bottom = weighted(spread(bottomLeft), spread(bottomRight), across);
        // The sums take 24 bits, so the channels go two at a time.
        long even = weighted(top & EVEN_LANES, bottom & EVEN_LANES, down) + 0x0000800000008000L;
        long odd = weighted(top >>> 16 & EVEN_LANES, bottom >>> 16 & EVEN_LANES, down) + 0x0000800000008000L;
        return pack((even >>> 16 & 0x000000ff000000ffL) | (odd & 0x00ff000000ff0000L));
    }

    /** Adds each channel, up to 255. */
    static int saturatedSum(int one, int other) {
        return pack(saturated(spread(one) + spread(other)));
    }

    /** The mean of four pixels, given the sum of their spreads. */
    public static int quarterOf(long sum) {
        return pack((sum + 0x0002000200020002L) >>> 2 & LOW_BYTES);
    }

    public static long spread(int pixel) {
        long bits = pixel & 0xffffffffL;
        return (bits | bits << 24) & LOW_BYTES;
    }

    /** Divides a sum of spreads by {@code 1 << shift}. {@code halves} has half of that divisor in each channel. */
    public static long divided(long sum, long halves, int shift) {
        return (sum + halves) >>> shift & LOW_BYTES;
    }

    public static int pack(long lanes) {
        return (int) (lanes | lanes >>> 24);
    }

    private static long saturated(long lanes) {
        return (lanes | ((lanes >>> 8 & LOW_BYTES) * 255)) & LOW_BYTES;
    }

    private static long over255(long lanes) {
        return (lanes + (lanes >>> 8 & LOW_BYTES)) >>> 8 & LOW_BYTES;
    }

    public static long weighted(long from, long to, int weight) {
        return (from << 8) + (to - from) * weight;
    }
}
