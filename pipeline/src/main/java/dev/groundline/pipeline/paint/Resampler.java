package dev.groundline.pipeline.paint;

import dev.groundline.raster.Channels;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;

/**
 * Scales a finished picture as the game scales its view to a window. Enlarged, a pixel stays a flat square, and blends
 * with the next over one pixel only, which at a whole scale is not at all. Shrunk, by less than half, it is filtered.
 */
final class Resampler {
    private final RenderTarget source;
    private final RenderTarget target;
    private final Taps columns;
    private final Taps rows;

    /** Along one axis: each pixel of the target mixes the source's {@code first} with {@code weight} of its next. */
    private static final class Taps {
        final int[] first;
        final int[] weight;

        Taps(int start, int length, double scale, int sourceStart, int sourceLength) {
            first = new int[length];
            weight = new int[length];
            for (int i = 0; i < length; i++) {
                double place = (start + i + 0.5) / scale;
                double edge = Pixels.round(place);
                double share = Pixels.clamp((place - edge) * Math.max(scale, 1) + 0.5, 0, 1);
                int next = (int) Pixels.round(share * Channels.FULL_WEIGHT);
                long before = (long) edge - 1 - sourceStart + next / Channels.FULL_WEIGHT;
                first[i] = (int) Math.max(0, Math.min(before, sourceLength - 1));
                weight[i] = before < 0 || before >= sourceLength - 1 ? 0 : next % Channels.FULL_WEIGHT;
            }
        }
    }

    private Resampler(RenderTarget source, Region from, double scale, RenderTarget target) {
        Region to = target.area();
        this.source = source;
        this.target = target;
        columns = new Taps(to.x(), to.width(), scale, from.x(), from.width());
        rows = new Taps(to.y(), to.height(), scale, from.y(), from.height());
    }

    /** Fills the target from a source that stands for {@code from}, scaled about the origin. Edge pixels carry on. */
    static void scale(RenderTarget source, Region from, double scale, RenderTarget target) {
        RowBands.forEach(target.area(), new Resampler(source, from, scale, target)::scaleBand);
    }

    /** Scales each row of the source across once, and mixes those rows down. */
    private void scaleBand(int top, int bottom) {
        Region area = target.area();
        int[][] scaled = new int[2][area.width()];
        int[] rowHeld = {-1, -1};
        for (int y = top; y < bottom; y++) {
            int first = rows.first[y - area.y()];
            int weight = rows.weight[y - area.y()];
            for (int row = first; row <= first + Integer.signum(weight); row++) {
                if (rowHeld[row & 1] != row) {
                    rowHeld[row & 1] = row;
                    scaleAcross(row * source.area().width(), scaled[row & 1]);
                }
            }
            mixDown(scaled[first & 1], scaled[~first & 1], weight, target.index(area.x(), y));
        }
    }

    private void scaleAcross(int rowStart, int[] scaled) {
        int[] pixels = source.pixels();
        int[] first = columns.first;
        int[] weights = columns.weight;
        for (int i = 0; i < scaled.length; i++) {
            int at = rowStart + first[i];
            int weight = weights[i];
            scaled[i] = weight == 0 ? pixels[at] : Channels.mix(pixels[at], pixels[at + 1], weight);
        }
    }

    private void mixDown(int[] upper, int[] lower, int weight, int to) {
        int[] pixels = target.pixels();
        if (weight == 0) {
            System.arraycopy(upper, 0, pixels, to, upper.length);
            return;
        }
        for (int i = 0; i < upper.length; i++) {
            pixels[to + i] = Channels.mix(upper[i], lower[i], weight);
        }
    }
}
