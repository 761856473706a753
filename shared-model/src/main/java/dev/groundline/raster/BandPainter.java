package dev.groundline.raster;

import dev.groundline.frame.DrawList;
import dev.groundline.frame.Quad;
import dev.groundline.frame.RectList;
import dev.groundline.scene.BlendMode;

/**
 * Paints rows of a draw list's window. It samples each quad a span at a time, shades the span, and lays it on the
 * target. It is for one thread, and allocates only when it meets a wider window.
 */
public final class BandPainter {
    private final QuadSampler sampler = new QuadSampler();
    private final Blending blending = new Blending();
    private int[] shaded = new int[0];

    /** Paints the rows from {@code top} up to {@code bottom} over {@code target}, which holds the whole window. */
    public void paint(DrawList list, int[] target, int top, int bottom) {
        if (shaded.length < list.width()) {
            shaded = new int[list.width()];
            sampler.makeRoom(list.width());
        }
        for (int i = 0; i < list.size(); i++) {
            paintQuad(list, list.get(i), target, top, bottom);
        }
    }

    private void paintQuad(DrawList list, Quad quad, int[] target, int bandTop, int bandBottom) {
        int top = Math.max(bandTop, (int) Math.floor(quad.top()));
        int bottom = Math.min(bandBottom, (int) Math.ceil(quad.bottom()));
        if (top >= bottom || !sampler.begin(quad)) {
            return;
        }
        int left = Math.max(list.left(), (int) Math.floor(quad.left()));
        int right = Math.min(list.right(), (int) Math.ceil(quad.right()));
        if (quad.shownCount == 0) {
            paintBox(list, quad, target, left, top, right, bottom);
        }
        RectList shown = list.shown();
        for (int i = quad.firstShown; i < quad.firstShown + quad.shownCount; i++) {
            paintBox(
                    list,
                    quad,
                    target,
                    Math.max(left, shown.left(i)),
                    Math.max(top, shown.top(i)),
                    Math.min(right, shown.right(i)),
                    Math.min(bottom, shown.bottom(i)));
        }
    }

    private void paintBox(DrawList list, Quad quad, int[] target, int left, int top, int right, int bottom) {
        for (int y = top; y < bottom && left < right; y++) {
            if (sampler.sample(quad, y, left, right)) {
                laySpan(quad, y, target, (y - list.top()) * list.width() + sampler.left - list.left());
            }
        }
    }

    private void laySpan(Quad quad, int y, int[] target, int to) {
        int[] colors = sampler.colors;
        int from = sampler.offset;
        int count = sampler.right - sampler.left;
        if (quad.isTinted()) {
            Shading.tint(quad, colors, from, shaded, count);
            colors = shaded;
            from = 0;
        }
        if (quad.light != null) {
            Shading.light(quad, quad.light, sampler.left, y, colors, from, shaded, count);
            colors = shaded;
            from = 0;
        }
        if (quad.blend == BlendMode.NORMAL) {
            Compositing.lay(quad, colors, from, target, to, count);
        } else {
            blending.lay(quad, colors, from, target, to, count);
        }
    }
}
