package dev.groundline.pipeline.export;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Region;

/** How much of a picture a game needs, from least to most. */
enum PictureUse {
    /** It is never drawn, but its size, timing and extent place other things, such as a speech bubble. */
    EXTENT,
    /** It is never drawn, but can be clicked or walked into, or casts a shadow. */
    SILHOUETTE,
    /** It can be seen. */
    PIXELS;

    private static final int ALPHA = 0xff000000;

    PictureUse or(PictureUse other) {
        return compareTo(other) < 0 ? other : this;
    }

    /**
     * Adds this much of a frame to a bitmap, and its {@code seen} pixels as they are, with the top left of the frame's
     * canvas at {@code x}, {@code y}. Whatever is there already must come from the same picture.
     */
    void copy(Frame frame, PixelRuns seen, Bitmap onto, int x, int y) {
        Bitmap from = frame.bitmap();
        Region paint = Cropping.painted(frame);
        if (paint == null) {
            return;
        }
        // One pixel on each edge of the paint gives its extent. These are the edges that have none yet.
        int edgesLeft = 0b1111;
        for (int row = paint.y(); row < paint.bottom(); row++) {
            for (int column = paint.x(); column < paint.right(); column++) {
                int pixel = from.pixels()[(row - frame.y()) * from.width() + column - frame.x()];
                boolean shows = pixel != 0 && (this == PIXELS || seen.contains(column, row));
                if (pixel != 0 && (shows || this != EXTENT || (edgesLeft & edgesAt(paint, column, row)) != 0)) {
                    edgesLeft &= ~edgesAt(paint, column, row);
                    onto.pixels()[(y + row) * onto.width() + x + column] |= shows ? pixel : pixel & ALPHA;
                }
            }
        }
    }

    private static int edgesAt(Region box, int x, int y) {
        return (x == box.x() ? 1 : 0)
                | (x == box.right() - 1 ? 2 : 0)
                | (y == box.y() ? 4 : 0)
                | (y == box.bottom() - 1 ? 8 : 0);
    }
}
