package dev.groundline.looks;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.BlendMode;
import dev.groundline.scene.Pixels;
import java.util.Arrays;

/**
 * Paints one layer of a picture that is to be blurred: the quads that blend and take light as a leading one does, less
 * what the others cover. Light comes after blur, so what takes none needs layers of its own. A blur is linear, so the
 * blurred layers add up to the blurred picture.
 */
final class BlurLayer {
    private static final int SOLID = 0xff000000;

    private final BandPainter painter = new BandPainter();
    private final DrawList single = new DrawList();
    private int[] pixels = new int[0];
    private int[] scratch = new int[0];

    static boolean holds(Quad leader, Quad quad) {
        return quad.blend == leader.blend && quad.unlit == leader.unlit;
    }

    /** Whether it adds light of its own to a lit picture. */
    static boolean glowsUnlit(Quad quad) {
        return quad.unlit && quad.glows();
    }

    /** Paints a window of the quads from {@code first} up to {@code end}. The pixels hold until the next call. */
    int[] paint(DrawList picture, int first, int end, Quad leader, DrawList window) {
        int count = window.width() * window.height();
        if (pixels.length < count) {
            pixels = new int[count];
            scratch = new int[count];
        }
        Arrays.fill(pixels, 0, count, 0);
        for (int i = first; i < end; i++) {
            if (!picture.get(i).touches(window)) {
                continue;
            }
            // Only what the hash knows may bear on a tile, so neither its place in the view nor the noise of rounding.
            single.begin(0, 0, window.width(), window.height());
            Quad quad = single.addCopy(picture.get(i));
            quad.x = BakeCache.rounded(quad.x - window.left());
            quad.y = BakeCache.rounded(quad.y - window.top());
            if (holds(leader, quad)) {
                quad.blend = glowsUnlit(quad) ? quad.blend : BlendMode.NORMAL;
                painter.paint(single, pixels, 0, window.height());
            } else if (quad.blend == BlendMode.NORMAL || (glowsUnlit(quad) && quad.blend == BlendMode.SCREEN)) {
                erase(quad, count);
            } else if (!glowsUnlit(quad)) {
                mixWithPaint(count);
            }
        }
        return pixels;
    }

    /** Strengthens a layer by as much as another will take from it. Their top lefts are the same. */
    static void makeUpFor(Bitmap cover, BlendMode mode, Bitmap layer) {
        int[] colors = layer.pixels();
        for (int i = 0; i < colors.length; i++) {
            int through = through(cover.pixels()[i / layer.width() * cover.width() + i % layer.width()], mode);
            int alpha = quotient(colors[i] >>> 24, through >>> 24);
            int result = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                result |= Math.min(alpha, quotient(colors[i] >> shift & 255, through >> shift & 255)) << shift;
            }
            colors[i] = result;
        }
    }

    private static int quotient(int channel, int share) {
        return channel == 0 ? 0 : channel >= share ? 255 : (255 * channel + share / 2) / share;
    }

    /** The share of each channel that a pixel lets through, in the normal mode or as a screen. */
    private static int through(int pixel, BlendMode mode) {
        return mode == BlendMode.NORMAL ? (~pixel >>> 24) * 0x01010101 : ~pixel | SOLID;
    }

    /** Takes away what the quad in {@link #single} would, and adds nothing. */
    private void erase(Quad quad, int count) {
        BlendMode mode = quad.blend;
        quad.blend = BlendMode.NORMAL;
        int from = (int) Pixels.clamp(Math.floor(quad.top()) * single.width(), 0, count);
        int to = (int) Pixels.clamp(Math.ceil(quad.bottom()) * single.width(), from, count);
        Arrays.fill(scratch, from, to, 0);
        painter.paint(single, scratch, 0, single.height());
        for (int i = from; i < to; i++) {
            if (scratch[i] != 0 && pixels[i] != 0) {
                int through = through(scratch[i], mode);
                pixels[i] = Quad.product(pixels[i] >>> 24, through >>> 24) << 24 | Quad.product(pixels[i], through);
            }
        }
    }

    /** Blends {@link #single} with the colours that are there, and leaves their alpha as it is. */
    private void mixWithPaint(int count) {

        for (int i = 0; i < count; i++) {
            scratch[i] = pixels[i] & SOLID;
            pixels[i] = Bitmap.unpremultiply(pixels[i]) | SOLID;
        }
        painter.paint(single, pixels, 0, single.height());
        for (int i = 0; i < count; i++) {
            pixels[i] = Bitmap.premultiply((pixels[i] & ~SOLID) | scratch[i]);
        }
    }
}
