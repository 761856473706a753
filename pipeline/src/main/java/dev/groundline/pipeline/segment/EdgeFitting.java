package dev.groundline.pipeline.segment;

import dev.groundline.scene.Pixels;
import java.util.BitSet;

/** Turns a choice of patches, whose outline has the steps of their grid, into pixels with the painting's own edge. */
final class EdgeFitting {
    /** A vote is taken among this many pixels to each side, spread over its reach. */
    private static final int VOTERS = 3;

    /** A voter whose colour is at this squared distance has a quarter of a vote. */
    private static final float ALIKE = 10 * 10;

    /** Where the two sides differ by less than this, colour cannot say how much of a pixel is whose. */
    private static final float FAINT = 20 * 20;

    private final Colours pixels;
    private final int width;
    private final int height;

    EdgeFitting(Colours pixels, int width) {
        this.pixels = pixels;
        this.width = width;
        this.height = pixels.light.length / width;
    }

    /** Gives each pixel near the outline the side that most pixels of its colour round it have. */
    byte[] snap(byte[] hard, int reach) {
        byte[] snapped = hard.clone();
        int step = (reach + VOTERS - 1) / VOTERS;
        int far = reach / step * step;
        nearOutline(hard, Math.max(1, reach * 2 / 3)).stream().forEach(i -> {
            float votes = 0;
            for (int y = i / width - far; y <= i / width + far; y += step) {
                for (int x = i % width - far; x <= i % width + far; x += step) {
                    if (x >= 0 && y >= 0 && x < width && y < height) {
                        float likeness = ALIKE / (ALIKE + pixels.squaredDistance(i, pixels, y * width + x));
                        votes += hard[y * width + x] == 0 ? -likeness * likeness : likeness * likeness;
                    }
                }
            }
            snapped[i] = (byte) (votes > 0 ? 255 : 0);
        });
        return snapped;
    }

    /** Gives each pixel of the outline its share of the colour inside, against the colour outside. */
    byte[] soften(byte[] hard) {
        byte[] soft = hard.clone();
        BitSet outline = nearOutline(hard, 0);
        Colours sides = new Colours(2);
        outline.stream().forEach(i -> {
            float[] weights = new float[2];
            float inside = 0;
            int count = 0;
            for (int y = Math.max(0, i / width - 2); y <= Math.min(height - 1, i / width + 2); y++) {
                for (int x = Math.max(0, i % width - 2); x <= Math.min(width - 1, i % width + 2); x++) {
                    int side = hard[y * width + x] & 1;
                    // The outline's own pixels are blends, and count only where a side has no others.
                    float weight = outline.get(y * width + x) ? 0.05f : 1;
                    weights[side] += weight;
                    sides.mix(side, pixels, y * width + x, weight / weights[side]);
                    inside += side;
                    count++;
                }
            }
            float byShape = ((hard[i] & 1) + inside / count) / 2;
            float difference = sides.squaredDistance(0, sides, 1);
            float share = (pixels.between(i, sides) * difference + byShape * FAINT) / (difference + FAINT);
            soft[i] = (byte) Pixels.clamp(128 + (share - 0.5) * 300, 0, 255);
        });
        return soft;
    }

    /** The pixels on both sides of the outline, and those within {@code reach} of them along their row or column. */
    private BitSet nearOutline(byte[] hard, int reach) {
        BitSet near = new BitSet(hard.length);
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                if (x > 0 && hard[i] != hard[i - 1]) {
                    near.set(i - Math.min(x, reach + 1), i + Math.min(width - x, reach + 1));
                }
                if (y > 0 && hard[i] != hard[i - width]) {
                    for (int row = Math.max(0, y - reach - 1); row <= Math.min(height - 1, y + reach); row++) {
                        near.set(row * width + x);
                    }
                }
            }
        }
        return near;
    }
}
