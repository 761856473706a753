package dev.groundline.editor.canvas;

import dev.groundline.art.Bitmap;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;

/** Draws stand-ins in one pale blue, so that nobody takes them for actors. They stay solid, to show the order truly. */
final class StandInTint {
    private static final int SHADOW = 0x24407a;
    private static final int LIGHT = 0xeaf6ff;

    private final Map<Bitmap, Bitmap> tinted = new WeakHashMap<>();

    /** Swaps the bitmaps of a list's stand-ins. */
    void tint(DrawList list) {
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            if (quad.bitmap != null && quad.owner != null && StandIns.isStandIn(quad.owner)) {
                quad.bitmap = tinted.computeIfAbsent(
                        quad.bitmap,
                        bitmap -> new Bitmap(
                                bitmap.width(),
                                bitmap.height(),
                                Arrays.stream(bitmap.pixels())
                                        .map(StandInTint::tint)
                                        .toArray()));
            }
        }
    }

    /** Maps a premultiplied pixel's brightness to a colour between the two. */
    static int tint(int pixel) {
        int alpha = pixel >>> 24;
        int brightness = (2 * (pixel >> 16 & 255) + 5 * (pixel >> 8 & 255) + (pixel & 255)) / 8;
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int mixed = (SHADOW >> shift & 255) * (alpha - brightness) + (LIGHT >> shift & 255) * brightness;
            result |= (mixed / 255) << shift;
        }
        return result;
    }
}
