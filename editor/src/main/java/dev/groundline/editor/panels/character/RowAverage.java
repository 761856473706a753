package dev.groundline.editor.panels.character;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.Objects;

/** What the frames of one row look like on average, coarsely, for telling which way they are turned. */
final class RowAverage {
    private static final int BINS = 10;
    private static final int CHANNELS = 4;
    private static final int SOLID = 192;

    /** The share of its height, from the top, in which the face is sought. */
    private static final double HEAD = 0.6;

    private final double[] colours = new double[BINS * BINS * CHANNELS];
    private double detail;
    private double lean;

    /** {@code box} holds the paint of every row. Each frame is measured from the middle of its own. */
    private RowAverage(List<Frame> frames, Region box) {
        double head = 0;
        double headAcross = 0;
        double detailAcross = 0;
        for (Frame frame : frames) {
            Bitmap paint = Cropping.pixels(frame, box);
            int[] pixels = paint.pixels();
            double middle = middleOf(paint);
            for (int i = 0; i < pixels.length; i++) {
                int x = i % box.width();
                int y = i / box.width();
                double across = (x + 0.5 - middle) / box.width();
                int bin = y * BINS / box.height() * BINS + (int) Pixels.clamp((across + 0.5) * BINS, 0, BINS - 1);
                for (int channel = 0; channel < CHANNELS; channel++) {
                    colours[bin * CHANNELS + channel] += (double) (pixels[i] >> (8 * channel) & 255) / frames.size();
                }
                if (y < HEAD * box.height() && isInside(paint, x, y)) {
                    double contrast = contrast(pixels[i], pixels[i - 1]) + contrast(pixels[i], pixels[i + 1]);
                    detail += contrast;
                    detailAcross += contrast * across;
                    head++;
                    headAcross += across;
                }
            }
        }
        lean = detail == 0 ? 0 : detailAcross / detail - headAcross / head;
        detail /= frames.size();
    }

    /** One for each row, none of which is empty. */
    static List<RowAverage> of(List<List<Frame>> rows) {
        Region box = boxOf(rows.stream().flatMap(List::stream).toList());
        return rows.stream().map(row -> new RowAverage(row, box)).toList();
    }

    /** The box that holds the paint of some frames, or the whole of the first where they have none. */
    static Region boxOf(List<Frame> frames) {
        return frames.stream()
                .map(Cropping::painted)
                .filter(Objects::nonNull)
                .reduce(Cropping::union)
                .orElse(new Region(0, 0, frames.get(0).width(), frames.get(0).height()));
    }

    /** The contrast inside its upper part, which eyes give a front view more of than a back view. */
    double detail() {
        return detail;
    }

    /** How far to the right of the head's middle that contrast lies, in widths. */
    double lean() {
        return lean;
    }

    /** From 0 to 1. */
    double difference(RowAverage other, boolean mirrored) {
        double difference = 0;
        double all = 1;
        for (int i = 0; i < colours.length; i++) {
            int column = i / CHANNELS % BINS;
            double theirs = other.colours[mirrored ? i + (BINS - 1 - 2 * column) * CHANNELS : i];
            difference += Math.abs(colours[i] - theirs);
            all += colours[i] + theirs;
        }
        return difference / all;
    }

    private static double middleOf(Bitmap paint) {
        double weight = 0;
        double moment = 0;
        for (int i = 0; i < paint.pixels().length; i++) {
            weight += paint.pixels()[i] >>> 24;
            moment += (paint.pixels()[i] >>> 24) * (i % paint.width() + 0.5);
        }
        return moment / weight;
    }

    /** Far enough in that an outline is not taken for a feature. */
    private static boolean isInside(Bitmap paint, int x, int y) {
        for (int near = x - 2; near <= x + 2; near++) {
            if (paint.alphaAt(near, y) < SOLID) {
                return false;
            }
        }
        return true;
    }

    /** Squared, so that an eye counts for more than a head of shaded hair. */
    private static double contrast(int one, int other) {
        double sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int step = (one >> shift & 255) - (other >> shift & 255);
            sum += step * step;
        }
        return sum;
    }
}
