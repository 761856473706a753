package dev.groundline.pipeline.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.DrawList;
import dev.groundline.raster.BandPainter;
import dev.groundline.scene.Region;

/** Paints a draw list's window, pixel for pixel, in bands of rows. Any number of threads may paint at once. */
public final class RasterPainter {
    private RasterPainter() {}

    public static Bitmap bitmap(DrawList list) {
        RenderTarget target = new RenderTarget();
        paint(list, target);
        return new Bitmap(list.width(), list.height(), target.pixels());
    }

    /** Moves the target to the list's window and paints all of it. What no quad covers is transparent. */
    static void paint(DrawList list, RenderTarget target) {
        target.cover(new Region(list.left(), list.top(), list.width(), list.height()));
        RowBands.forEach(target.area(), (top, bottom) -> {
            target.clear(top, bottom);
            new BandPainter().paint(list, target.pixels(), top, bottom);
        });
    }
}
