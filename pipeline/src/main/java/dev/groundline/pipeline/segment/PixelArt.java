package dev.groundline.pipeline.segment;

import dev.groundline.art.Bitmap;
import java.util.Arrays;

/** Tells pixel art, whose edges are steps, from a painting, whose edges blend. */
final class PixelArt {
    private static final int MOST_COLOURS = 256;
    private static final float EDGE = 30 * 30;
    private static final double MOST_BLENDED = 0.4;

    private PixelArt() {}

    static boolean is(Bitmap bitmap, Colours colours) {
        if (Arrays.stream(bitmap.pixels()).distinct().limit(MOST_COLOURS + 1).count() > MOST_COLOURS) {
            return false;
        }
        int edges = 0;
        int blended = 0;
        for (int step : new int[] {1, bitmap.width()}) {
            for (int i = step; i < bitmap.pixels().length - step; i++) {
                double across = colours.squaredDistance(i - step, colours, i + step);
                if (across > EDGE) {
                    double before = Math.sqrt(colours.squaredDistance(i, colours, i - step));
                    double after = Math.sqrt(colours.squaredDistance(i, colours, i + step));
                    edges++;
                    blended += before > 0 && after > 0 && before + after < 1.03 * Math.sqrt(across) ? 1 : 0;
                }
            }
        }
        return blended <= MOST_BLENDED * edges;
    }
}
