package dev.groundline.frame;

import dev.groundline.art.Bitmap;

/**
 * For each row of a bitmap: the stretch that holds all its paint, and its longest solid stretch. Unlike a {@link
 * Silhouette}'s bits, these can be scaled by one multiplication.
 */
final class RowSpans {
    final int[] paintedFrom;
    final int[] paintedTo;
    final int[] solidFrom;
    final int[] solidTo;

    RowSpans(Bitmap bitmap) {
        int width = bitmap.width();
        int[] pixels = bitmap.pixels();
        paintedFrom = new int[bitmap.height()];
        paintedTo = new int[bitmap.height()];
        solidFrom = new int[bitmap.height()];
        solidTo = new int[bitmap.height()];
        for (int y = 0; y < bitmap.height(); y++) {
            paintedFrom[y] = width;
            for (int x = 0, run = 0; x < width; x++) {
                int alpha = pixels[y * width + x] >>> 24;
                if (alpha > 0) {
                    paintedFrom[y] = Math.min(paintedFrom[y], x);
                    paintedTo[y] = x + 1;
                }
                run = alpha == 255 ? run + 1 : 0;
                if (run > solidTo[y] - solidFrom[y]) {
                    solidFrom[y] = x + 1 - run;
                    solidTo[y] = x + 1;
                }
            }
        }
    }
}
