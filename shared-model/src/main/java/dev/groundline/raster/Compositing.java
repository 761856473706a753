package dev.groundline.raster;

import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;

/** Lays a span of a quad's premultiplied pixels on the pixels behind it. */
final class Compositing {
    private Compositing() {}

    static void lay(Quad quad, int[] source, int from, int[] target, int to, int count) {
        if (quad.opacity < 1) {
            fadedOver(source, from, target, to, count, opacityOf(quad));
        } else if (quad.opaque) {
            System.arraycopy(source, from, target, to, count);
        } else {
            over(source, from, target, to, count);
        }
    }

    /** From 0 to 255. */
    static int opacityOf(Quad quad) {
        // Saved reference pictures rely on this rounding, in which 0.7 is a float and falls just short of a half.
        return (int) Pixels.round((float) quad.opacity * 255.0);
    }

    private static void over(int[] source, int from, int[] target, int to, int count) {
        for (int end = from + count; from < end; from++, to++) {
            int pixel = source[from];
            int alpha = pixel >>> 24;
            if (alpha == 255) {
                target[to] = pixel;
            } else if (alpha != 0) {
                target[to] = pixel + Channels.times(target[to], 255 - alpha);
            }
        }
    }

    private static void fadedOver(int[] source, int from, int[] target, int to, int count, int opacity) {
        for (int end = from + count; from < end; from++, to++) {
            int pixel = source[from];
            if (pixel != 0) {
                int faded = Channels.times(pixel, opacity);
                target[to] = faded + Channels.times(target[to], 255 - (faded >>> 24));
            }
        }
    }
}
