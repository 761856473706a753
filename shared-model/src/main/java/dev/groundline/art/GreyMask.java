package dev.groundline.art;

import dev.groundline.scene.Region;
import org.jspecify.annotations.Nullable;

/** A picture whose brightness says how much of another shows. Where it is clear, it hides. */
public final class GreyMask {
    private GreyMask() {}

    /** From 0 to 255, for a premultiplied pixel. */
    public static int level(int pixel) {
        return (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >> 8;
    }

    /** The box of what a mask lets through, or null where it hides everything. */
    static @Nullable Region bounds(Bitmap mask) {
        int[] pixels = mask.pixels();
        int left = mask.width();
        int right = 0;
        int top = -1;
        int bottom = -1;
        for (int y = 0, i = 0; y < mask.height(); y++) {
            for (int x = 0; x < mask.width(); x++, i++) {
                if ((pixels[i] & 0xffffff) != 0 && level(pixels[i]) > 0) {
                    left = Math.min(left, x);
                    right = Math.max(right, x + 1);
                    top = top < 0 ? y : top;
                    bottom = y + 1;
                }
            }
        }
        return top < 0 ? null : new Region(left, top, right - left, bottom - top);
    }

    /** Fades a frame by a mask with these {@code bounds}. Laid over the frame itself, the result changes no pixel. */
    static Frame apply(Frame frame, Bitmap mask, Region bounds) {
        Region box = bounds.intersection(Cropping.extent(frame));
        int[] pixels = Cropping.pixels(frame, box).pixels().clone();
        for (int y = box.y(), i = 0; y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++, i++) {
                pixels[i] = faded(pixels[i], level(mask.pixels()[y * mask.width() + x]));
            }
        }
        Bitmap kept = new Bitmap(box.width(), box.height(), pixels);
        return Cropping.trim(new Frame(frame.width(), frame.height(), kept, box.x(), box.y(), frame.millis()));
    }

    private static int faded(int pixel, int level) {
        int faded = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            faded |= (((pixel >>> shift & 255) * level + 127) / 255) << shift;
        }
        return faded;
    }
}
