package dev.groundline.pipeline.layers;

import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import dev.groundline.scene.Size;
import org.jspecify.annotations.Nullable;

/** Premultiplied pixels that are being composited. It holds little more than the box that has been painted on. */
final class Surface {
    private Region box = new Region(0, 0, 0, 0);
    private int[] pixels = {};

    /** Takes over the frame's pixels. */
    static Surface of(@Nullable Frame frame) {
        Surface surface = new Surface();
        if (frame != null) {
            surface.box = Cropping.extent(frame);
            surface.pixels = frame.bitmap().pixels();
        }
        return surface;
    }

    Surface copy() {
        Surface copy = new Surface();
        copy.box = box;
        copy.pixels = pixels.clone();
        return copy;
    }

    Frame toFrame(Size canvas) {
        return PackedPixels.frame(canvas, box, pixels);
    }

    void fade(double opacity) {
        int share = (int) Pixels.round(opacity * 255);
        for (int i = 0; share < 255 && i < pixels.length; i++) {
            pixels[i] = Channels.times(pixels[i], share);
        }
    }

    /** Multiplies by a stencil's alpha, and by {@code outside} beyond its box. */
    void mask(Surface stencil, int outside) {
        for (int y = box.y(), i = 0; y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++, i++) {
                pixels[i] = Channels.times(pixels[i], stencil.alphaAt(x, y, outside));
            }
        }
    }

    /** Moves each pixel towards that of {@code changed}, a later state of this surface, as far as the mask allows. */
    void approach(Surface changed, Surface stencil, int outside, double opacity) {
        cover(changed.box);
        for (int y = box.y(), i = 0; y < box.bottom(); y++) {
            for (int x = box.x(); x < box.right(); x++, i++) {
                int share = (int) Pixels.round(opacity * stencil.alphaAt(x, y, outside));
                pixels[i] = Channels.times(changed.pixels[i], share) + Channels.times(pixels[i], 255 - share);
            }
        }
    }

    /** Draws a layer's surface over this one, and uses it up. Where {@code clipped}, this one's alpha stays as it is. */
    void draw(Surface source, Layer layer, boolean clipped) {
        Blend blend = layer.blend();
        if (blend == Blend.STENCIL) {
            mask(source, 0);
            return;
        }
        boolean keepsAlpha = clipped || blend == Blend.INHERIT_ALPHA;
        if (!keepsAlpha && blend != Blend.ERASE) {
            if (pixels.length == 0) {
                box = source.box;
                pixels = source.pixels;
                return;
            }
            cover(withRoomToGrow(source.box));
        }
        Region shared = box.intersection(source.box);
        for (int y = shared.y(); y < shared.bottom(); y++) {
            int to = indexOf(shared.x(), y);
            int from = source.indexOf(shared.x(), y);
            for (int end = to + shared.width(); to < end; to++, from++) {
                int over = source.pixels[from];
                if (over != 0) {
                    pixels[to] = mix(pixels[to], over, blend, layer.blendsTwice(), keepsAlpha);
                }
            }
        }
    }

    static int mix(int under, int over, Blend blend, boolean twice, boolean keepsAlpha) {
        int overAlpha = over >>> 24;
        if (blend == Blend.ERASE) {
            return Channels.times(under, 255 - overAlpha);
        }
        if (blend.isPlain() || blend == Blend.INHERIT_ALPHA || under == 0) {
            return (keepsAlpha ? Channels.times(over, under >>> 24) : over) + Channels.times(under, 255 - overAlpha);
        }
        int underAlpha = under >>> 24;
        int alpha = keepsAlpha ? underAlpha : (over + Channels.times(under, 255 - overAlpha)) >>> 24;
        double blended = underAlpha + (twice ? (255 - underAlpha) * underAlpha * overAlpha / (255.0 * 255) : 0);
        double[] colour = blend.mix(straight(under), straight(over));
        int mixed = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            double below = under >> shift & 255;
            double above = over >> shift & 255;
            double sum = below * (255 - overAlpha)
                    + (keepsAlpha ? 0 : above * (255 - blended))
                    + overAlpha * blended * colour[shift / 8];
            mixed |= Math.min(alpha, (int) (sum / 255 + 0.5)) << shift;
        }
        return mixed;
    }

    /** The blue, green and red of a pixel that is not clear, each from 0 to 1. */
    private static double[] straight(int argb) {
        double alpha = argb >>> 24;
        return new double[] {(argb & 255) / alpha, (argb >> 8 & 255) / alpha, (argb >> 16 & 255) / alpha};
    }

    private int indexOf(int x, int y) {
        return (y - box.y()) * box.width() + x - box.x();
    }

    private int alphaAt(int x, int y, int outside) {
        return x < box.x() || y < box.y() || x >= box.right() || y >= box.bottom()
                ? outside
                : pixels[indexOf(x, y)] >>> 24;
    }

    /** An edge that has to move goes out by an eighth at least, so that many small layers cause few copies. */
    private Region withRoomToGrow(Region wanted) {
        if (wanted.width() == 0) {
            return wanted;
        }
        int across = box.width() / 8;
        int down = box.height() / 8;
        int left = wanted.x() < box.x() ? Math.min(wanted.x(), box.x() - across) : box.x();
        int top = wanted.y() < box.y() ? Math.min(wanted.y(), box.y() - down) : box.y();
        int right = wanted.right() > box.right() ? Math.max(wanted.right(), box.right() + across) : box.right();
        int bottom = wanted.bottom() > box.bottom() ? Math.max(wanted.bottom(), box.bottom() + down) : box.bottom();
        return new Region(left, top, right - left, bottom - top);
    }

    private void cover(Region wanted) {
        if (wanted.width() == 0) {
            return;
        }
        Region grown = pixels.length == 0 ? wanted : Cropping.union(box, wanted);
        pixels = Cropping.pixels(toFrame(new Size(0, 0)), grown).pixels();
        box = grown;
    }
}
