package dev.groundline.looks;

import dev.groundline.scene.Pixels;

/** Shrinks a picture along one axis: each pixel that it gives is the mean of just the length of the source that it covers. */
final class AreaAverage {
    private static final int WEIGHT_BITS = 16;

    /** Two channels share a long, with 32 bits each. */
    private static final long HALVES = 0x0000800000008000L;

    private final int taps;

    /** For each pixel, where its run starts. It never falls, and a run may reach past the source, which is clear there. */
    private final int[] starts;

    /** For each pixel, {@link #taps} weights that add up to exactly one. */
    private final int[] weights;

    private AreaAverage(int count, int taps) {
        this.taps = taps;
        starts = new int[count];
        weights = new int[count * taps];
    }

    /** Pixel {@code i} is the mean of the source from {@code from + i * width}, for {@code width} pixels. */
    static AreaAverage of(int count, double from, double width) {
        boolean whole = from == Math.floor(from) && width == Math.floor(width);
        AreaAverage filter = new AreaAverage(count, (int) Math.ceil(width) + (whole ? 0 : 1));
        double[] shares = new double[filter.taps];
        for (int i = 0; i < count; i++) {
            double left = from + i * width;
            int start = (int) Math.floor(left);
            for (int tap = 0; tap < shares.length; tap++) {
                shares[tap] = Math.max(0, Math.min(start + tap + 1, left + width) - Math.max(start + tap, left));
            }
            filter.set(i, start, shares);
        }
        return filter;
    }

    /** The first pixel of the source that it reads. */
    int first() {
        return starts[0];
    }

    /** The pixel after the last that it reads. */
    int end() {
        return starts[starts.length - 1] + taps;
    }

    /**
     * Filters premultiplied pixels across and down.
     *
     * @param left the column at which {@code pixels} start, as the filter counts them; {@code top} is their row
     */
    static int[] apply(AreaAverage across, AreaAverage down, int[] pixels, int left, int top, int width, int height) {
        return down.transpose(across.transpose(pixels, left, width, height), top, height, across.starts.length);
    }

    /** Filters each row, and writes it as a column. */
    private int[] transpose(int[] pixels, int left, int width, int rows) {
        int[] result = new int[starts.length * rows];
        int first = first();
        long[] even = new long[end() - first];
        long[] odd = new long[even.length];
        int from = Math.max(first, left);
        int to = Math.min(end(), left + width);
        for (int row = 0; row < rows; row++) {
            int painted = 0;
            for (int x = from, at = row * width + from - left; x < to; x++, at++) {
                long pixel = pixels[at];
                painted |= (int) pixel;
                odd[x - first] = (pixel << 8 & 0xff00000000L) | (pixel >> 8 & 0xff);
                even[x - first] = (pixel << 16 & 0xff00000000L) | (pixel & 0xff);
            }
            if (painted != 0) {
                filterRow(even, odd, result, row, rows);
            }
        }
        return result;
    }

    private void filterRow(long[] even, long[] odd, int[] result, int at, int stride) {
        int[] starts = this.starts;
        int[] weights = this.weights;
        int taps = this.taps;
        int first = first();
        for (int i = 0, tap = 0; i < starts.length; i++, at += stride) {
            long evenSum = HALVES;
            long oddSum = HALVES;
            for (int x = starts[i] - first, end = x + taps; x < end; x++, tap++) {
                long weight = weights[tap];
                evenSum += even[x] * weight;
                oddSum += odd[x] * weight;
            }
            result[at] = (int) ((evenSum >> 16 & 0xff)
                    | (oddSum >> 8 & 0xff00)
                    | (evenSum >> 32 & 0xff0000)
                    | (oddSum >> 24 & 0xff000000L));
        }
    }

    /** Rounds the running sum and not each share, so that a flat colour stays exactly as it is. */
    private void set(int pixel, int start, double[] shares) {
        double total = 0;
        for (double share : shares) {
            total += share;
        }
        starts[pixel] = start;
        double sum = 0;
        int given = 0;
        for (int tap = 0; tap < taps; tap++) {
            sum += shares[tap];
            int due = (int) Pixels.round(sum / total * (1 << WEIGHT_BITS));
            weights[pixel * taps + tap] = due - given;
            given = due;
        }
    }
}
