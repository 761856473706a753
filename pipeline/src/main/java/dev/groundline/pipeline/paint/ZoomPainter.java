package dev.groundline.pipeline.paint;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Overdraw;
import dev.groundline.frame.Quad;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;

/**
 * Paints draw lists at any scale. A list is painted at its own size, or from halved pictures where the scale is a half
 * or less, and the finished picture is then scaled as a whole, so it can have no seams. Hidden pixels are skipped. A
 * pixel's colour does not depend on the area that it is painted in. It keeps its buffers, and is for one thread.
 */
public final class ZoomPainter {
    /** Far outside any scene, and small enough that sums of two fit an int. */
    private static final double FAR = 1 << 29;

    /** Breaks ties in rounding the same way, whatever error a product carries. */
    private static final double TIE = 1e-6;

    private final Mipmaps mipmaps = new Mipmaps();
    private final Overdraw overdraw = new Overdraw();
    private final DrawList shrunk = new DrawList();
    private final DrawList trimmed = new DrawList();
    private final RenderTarget unscaled = new RenderTarget();
    private final RenderTarget scaled = new RenderTarget();
    private long pixelsShaded;

    /** The edge between pixels that an upright edge is drawn at. */
    public static int edge(double exact) {
        return whole(Math.ceil(exact - 0.5 - TIE));
    }

    /** The window that a list needs, with room for filtering, if an area is to be painted from it at a scale. */
    public static Region windowFor(Region area, double scale) {
        double reduction = reductionFor(scale);
        double rest = scale / reduction;
        int margin = rest == Math.rint(rest) ? 0 : 1;
        int left = whole((Math.floor(area.x() / rest) - margin) / reduction);
        int top = whole((Math.floor(area.y() / rest) - margin) / reduction);
        int right = whole((Math.ceil(area.right() / rest) + margin) / reduction);
        int bottom = whole((Math.ceil(area.bottom() / rest) + margin) / reduction);
        return new Region(left, top, right - left, bottom - top);
    }

    /**
     * Paints an area of the picture in which an untrimmed list is moved by {@code x}, {@code y} and then scaled. The
     * result holds until the next call.
     */
    public RenderTarget paint(DrawList list, int x, int y, double scale, Region area) {
        double reduction = reductionFor(scale);
        Region window;
        if (reduction < 1) {
            mipmaps.shrink(list, x, y, reduction, shrunk);
            overdraw.trim(shrunk, trimmed);
            window = new Region(shrunk.left(), shrunk.top(), shrunk.width(), shrunk.height());
        } else {
            overdraw.trim(list, trimmed);
            window = new Region(list.left() + x, list.top() + y, list.width(), list.height());
        }
        RasterPainter.paint(trimmed, unscaled);
        long drawn = pixelsIn(trimmed);
        pixelsShaded += drawn + (long) area.width() * area.height();
        // These lists must not keep the pictures of a closed scene alive.
        shrunk.begin(0, 0, 0, 0);
        trimmed.begin(0, 0, 0, 0);

        if (scale == reduction && window.equals(area)) {
            // The same pixels, counted from another origin.
            return unscaled.cover(area);
        }
        scaled.cover(area);
        if (drawn > 0) {
            Resampler.scale(unscaled, window, scale / reduction, scaled);
        } else {
            scaled.clear(area.y(), area.bottom());
        }
        return scaled;
    }

    /** About how many pixels have been shaded so far, as a measure of work. */
    public long pixelsShaded() {
        return pixelsShaded;
    }

    /** The least of 1, a half, a quarter and so on that is no less than the scale, or 1. */
    public static double reductionFor(double scale) {
        return scale > 0.5 ? 1 : Math.scalb(1.0, Math.getExponent(Math.nextDown(scale)) + 1);
    }

    private static long pixelsIn(DrawList list) {
        double pixels = 0;
        for (int i = 0; i < list.size(); i++) {
            Quad quad = list.get(i);
            pixels += Math.min(quad.right() - quad.left(), list.width())
                    * Math.min(quad.bottom() - quad.top(), list.height());
        }
        return (long) Math.ceil(pixels);
    }

    private static int whole(double value) {
        return (int) Pixels.clamp(value, -FAR, FAR);
    }
}
