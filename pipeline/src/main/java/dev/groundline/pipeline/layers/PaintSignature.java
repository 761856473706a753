package dev.groundline.pipeline.layers;

import dev.groundline.art.Artwork;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.Arrays;

/**
 * Enough about a layer's paint to know it again.
 *
 * @param box where its first painted frame has paint; of no size where it is empty
 * @param pixels a hash of that paint, wherever it lies
 */
public record PaintSignature(Region box, int pixels) {
    public static final PaintSignature EMPTY = new PaintSignature(new Region(0, 0, 0, 0), 0);

    public static PaintSignature of(Artwork art) {
        for (Frame frame : art.frames()) {
            Region box = Cropping.painted(frame);
            if (box != null) {
                return new PaintSignature(
                        box, Arrays.hashCode(Cropping.pixels(frame, box).pixels()) * 31 + box.width());
            }
        }
        return EMPTY;
    }

    public Point bottomCentre() {
        return new Point(box.x() + box.width() / 2.0, box.bottom());
    }

    /** Of the paint and its place. Scenes store it, so it must never change. */
    int hash() {
        return Arrays.hashCode(new int[] {box.x(), box.y(), box.width(), box.height()}) * 0x9e3779b1 + pixels;
    }

    /** The area that two boxes share, over the area that they cover: from 0 to 1. */
    double overlap(PaintSignature other) {
        Region that = other.box;
        double shared = Math.max(0.0, Math.min(box.right(), that.right()) - Math.max(box.x(), that.x()))
                * Math.max(0.0, Math.min(box.bottom(), that.bottom()) - Math.max(box.y(), that.y()));
        return shared == 0 ? 0 : shared / (area() + other.area() - shared);
    }

    private double area() {
        return (double) box.width() * box.height();
    }
}
