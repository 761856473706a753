package dev.groundline.pipeline.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.raster.Channels;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Shrinks draw lists by powers of two, onto halved pictures, so that fine detail does not sparkle and the cost follows
 * the pixels that are shown. A picture's halves are kept for as long as it is.
 */
final class Mipmaps {
    private final Map<Bitmap, Bitmap> halves = new WeakHashMap<>();

    /** Fills {@code to} with an untrimmed list that is moved by {@code x}, {@code y} and then scaled by {@code scale}. */
    void shrink(DrawList from, int x, int y, double scale, DrawList to) {
        int left = ZoomPainter.edge((from.left() + x) * scale);
        int top = ZoomPainter.edge((from.top() + y) * scale);
        to.begin(
                left,
                top,
                ZoomPainter.edge((from.right() + x) * scale) - left,
                ZoomPainter.edge((from.bottom() + y) * scale) - top);
        for (int i = 0; i < from.size(); i++) {
            Quad quad = to.addCopy(from.get(i));
            boolean aligned = quad.isAligned();
            quad.x = (quad.x + x) * scale;
            quad.y = (quad.y + y) * scale;
            quad.moveAndScaleLight(x, y, scale);
            if (aligned) {
                shrinkAligned(quad, scale);
            } else {
                shrinkTransformed(quad, scale);
            }
        }
    }

    /** Keeps a quad on whole pixels. A halved picture is rounded up, so it is never too small, and neighbours meet. */
    private void shrinkAligned(Quad quad, double scale) {
        int x = ZoomPainter.edge(quad.x);
        int y = ZoomPainter.edge(quad.y);
        quad.width = Math.abs(ZoomPainter.edge(quad.x + quad.a * quad.width * scale) - x);
        quad.height = Math.abs(ZoomPainter.edge(quad.y + quad.d * quad.height * scale) - y);
        quad.x = x;
        quad.y = y;
        if (quad.bitmap != null && quad.width > 0 && quad.height > 0) {
            quad.bitmap = halved(quad.bitmap, scale);
            quad.sourceX = (int) (quad.sourceX * scale);
            quad.sourceY = (int) (quad.sourceY * scale);
        }
    }

    private void shrinkTransformed(Quad quad, double scale) {
        double across = scale;
        double down = scale;
        if (quad.bitmap != null) {
            double size =
                    scale * Math.sqrt(Math.max(quad.a * quad.a + quad.b * quad.b, quad.c * quad.c + quad.d * quad.d));
            Bitmap half = halved(quad.bitmap, size);
            double columns = (double) half.width() / quad.bitmap.width();
            double rows = (double) half.height() / quad.bitmap.height();
            int width = (int) Math.max(1, Pixels.round(quad.width * columns));
            int height = (int) Math.max(1, Pixels.round(quad.height * rows));
            across *= (double) quad.width / width;
            down *= (double) quad.height / height;
            quad.bitmap = half;
            quad.sourceX = (int) (quad.sourceX * columns);
            quad.sourceY = (int) (quad.sourceY * rows);
            quad.width = width;
            quad.height = height;
            quad.smooth |= size < 1;
        }
        quad.a *= across;
        quad.b *= across;
        quad.c *= down;
        quad.d *= down;
    }

    /** The smallest of a picture's halves that is not enlarged where the picture is drawn at {@code scale}. */
    private Bitmap halved(Bitmap bitmap, double scale) {
        return scale > 0.5 || bitmap.width() * bitmap.height() == 1
                ? bitmap
                : halved(bitmap.isLive() ? halve(bitmap) : halves.computeIfAbsent(bitmap, Mipmaps::halve), 2 * scale);
    }

    private static Bitmap halve(Bitmap bitmap) {
        int width = (bitmap.width() + 1) / 2;
        int height = (bitmap.height() + 1) / 2;
        int[] pixels = new int[width * height];
        RowBands.forEach(new Region(0, 0, width, height), (top, bottom) -> {
            for (int y = top; y < bottom; y++) {
                halveRow(bitmap, 2 * y, pixels, y * width);
            }
        });
        return new Bitmap(width, height, pixels);
    }

    private static void halveRow(Bitmap bitmap, int y, int[] half, int to) {
        int[] pixels = bitmap.pixels();
        int below = y + 1 < bitmap.height() ? bitmap.width() : 0;
        for (int at = y * bitmap.width(), last = at + bitmap.width() - 1; at <= last; at += 2) {
            int next = at < last ? at + 1 : at;
            half[to++] = Channels.quarterOf(Channels.spread(pixels[at])
                    + Channels.spread(pixels[next])
                    + Channels.spread(pixels[at + below])
                    + Channels.spread(pixels[next + below]));
        }
    }
}
