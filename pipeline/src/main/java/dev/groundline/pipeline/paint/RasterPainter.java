package dev.groundline.pipeline.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.RectList;
import dev.groundline.scene.Region;

/**
 * Paints a draw list's window, pixel for pixel. Each band of rows has a painter of its own, which samples each quad a
 * span at a time and lays the spans on the target. Any number of threads may paint at once.
 */
public final class RasterPainter {
    private final DrawList list;
    private final RenderTarget target;
    private final QuadSampler sampler;
    private final int bandTop;
    private final int bandBottom;

    private RasterPainter(DrawList list, RenderTarget target, int bandTop, int bandBottom) {
        this.list = list;
        this.target = target;
        this.sampler = new QuadSampler(list.width());
        this.bandTop = bandTop;
        this.bandBottom = bandBottom;
    }

    public static Bitmap bitmap(DrawList list) {
        RenderTarget target = new RenderTarget();
        paint(list, target);
        return new Bitmap(list.width(), list.height(), target.pixels());
    }

    /** Moves the target to the list's window and paints all of it. What no quad covers is transparent. */
    static void paint(DrawList list, RenderTarget target) {
        target.cover(new Region(list.left(), list.top(), list.width(), list.height()));
        RowBands.forEach(target.area(), (top, bottom) -> new RasterPainter(list, target, top, bottom).paintBand());
    }

    private void paintBand() {
        target.clear(bandTop, bandBottom);
        for (int i = 0; i < list.size(); i++) {
            paintQuad(list.get(i));
        }
    }

    private void paintQuad(Quad quad) {
        int top = Math.max(bandTop, (int) Math.floor(quad.top()));
        int bottom = Math.min(bandBottom, (int) Math.ceil(quad.bottom()));
        if (top >= bottom || !sampler.begin(quad)) {
            return;
        }
        int left = Math.max(list.left(), (int) Math.floor(quad.left()));
        int right = Math.min(list.right(), (int) Math.ceil(quad.right()));
        if (quad.shownCount == 0) {
            paintBox(quad, left, top, right, bottom);
        }
        RectList shown = list.shown();
        for (int i = quad.firstShown; i < quad.firstShown + quad.shownCount; i++) {
            paintBox(
                    quad,
                    Math.max(left, shown.left(i)),
                    Math.max(top, shown.top(i)),
                    Math.min(right, shown.right(i)),
                    Math.min(bottom, shown.bottom(i)));
        }
    }

    private void paintBox(Quad quad, int left, int top, int right, int bottom) {
        for (int y = top; y < bottom && left < right; y++) {
            if (sampler.sample(quad, y, left, right)) {
                int at = target.index(sampler.left, y);
                Compositing.lay(
                        quad, sampler.colors, sampler.offset, target.pixels(), at, sampler.right - sampler.left);
            }
        }
    }
}
