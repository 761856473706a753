package dev.groundline.art;

import dev.groundline.scene.Region;
import org.jspecify.annotations.Nullable;

/** Copies parts of frames. */
public final class Cropping {
    private static final Bitmap CLEAR = new Bitmap(1, 1, new int[1]);

    private Cropping() {}

    /** A frame with nothing painted on it. */
    public static Frame blank(int width, int height, int millis) {
        return new Frame(width, height, CLEAR, 0, 0, millis);
    }

    /** The box of the frame's painted pixels on its canvas, or null where it is all clear. */
    public static @Nullable Region painted(Frame frame) {
        return painted(frame, frame.area());
    }

    /** The pixels of a box of the frame's canvas. Where the box is just the frame's bitmap, nothing is copied. */
    public static Bitmap pixels(Frame frame, Region box) {
        return pixels(frame, box, box);
    }

    /** The frame's whole canvas. */
    public static Bitmap canvas(Frame frame) {
        return pixels(frame, frame.area());
    }

    /** A bitmap at another size, in which each pixel is the old one under its centre. */
    public static Bitmap resized(Bitmap bitmap, int width, int height) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            int row = (2 * y + 1) * bitmap.height() / (2 * height) * bitmap.width();
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = bitmap.pixels()[row + (2 * x + 1) * bitmap.width() / (2 * width)];
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /** The frame trimmed as {@link #place} does it. */
    public static Frame trim(Frame frame) {
        return crop(frame, frame.area(), frame.millis());
    }

    static Frame crop(Frame sheet, Region cell, int millis) {
        return place(sheet, cell, new Region(-cell.x(), -cell.y(), cell.width(), cell.height()), millis);
    }

    /**
     * Makes a frame of one cell of a sheet. It keeps what is painted, and one clear pixel round that where the canvas
     * has room, so that a filtered edge fades out just as it would untrimmed.
     *
     * @param canvas the new canvas's size, and the shift from the sheet's pixels to the canvas's
     */
    static Frame place(Frame sheet, Region cell, Region canvas, int millis) {
        Region onSheet = new Region(-canvas.x(), -canvas.y(), canvas.width(), canvas.height());
        Region painted = painted(sheet, cell.intersection(onSheet));
        if (painted == null) {
            return blank(canvas.width(), canvas.height(), millis);
        }
        Region box = onSheet.intersection(
                new Region(painted.x() - 1, painted.y() - 1, painted.width() + 2, painted.height() + 2));
        Bitmap bitmap = pixels(sheet, box, cell);
        return new Frame(canvas.width(), canvas.height(), bitmap, box.x() + canvas.x(), box.y() + canvas.y(), millis);
    }

    /** The smallest box that holds two others. */
    public static Region union(Region one, Region other) {
        int x = Math.min(one.x(), other.x());
        int y = Math.min(one.y(), other.y());
        return new Region(x, y, Math.max(one.right(), other.right()) - x, Math.max(one.bottom(), other.bottom()) - y);
    }

    /** Where the frame's bitmap lies on its canvas. */
    public static Region extent(Frame frame) {
        return new Region(
                frame.x(), frame.y(), frame.bitmap().width(), frame.bitmap().height());
    }

    private static Bitmap pixels(Frame frame, Region box, Region within) {
        Bitmap source = frame.bitmap();
        Region copied = box.intersection(within).intersection(extent(frame));
        long area = (long) copied.width() * copied.height();
        if (area == source.pixels().length && area == (long) box.width() * box.height()) {
            return source;
        }
        int[] pixels = new int[box.width() * box.height()];
        for (int y = copied.y(); y < copied.bottom(); y++) {
            int from = (y - frame.y()) * source.width() + copied.x() - frame.x();
            int to = (y - box.y()) * box.width() + copied.x() - box.x();
            System.arraycopy(source.pixels(), from, pixels, to, copied.width());
        }
        return new Bitmap(box.width(), box.height(), pixels);
    }

    private static @Nullable Region painted(Frame frame, Region within) {
        Region box = within.intersection(extent(frame));
        int[] pixels = frame.bitmap().pixels();
        int left = box.right();
        int right = box.x();
        int top = -1;
        int bottom = -1;
        for (int y = box.y(); y < box.bottom(); y++) {
            int row = (y - frame.y()) * frame.bitmap().width() - frame.x();
            int first = box.x();
            while (first < box.right() && pixels[row + first] >>> 24 == 0) {
                first++;
            }
            if (first < box.right()) {
                int end = box.right();
                while (end > right && pixels[row + end - 1] >>> 24 == 0) {
                    end--;
                }
                left = Math.min(left, first);
                right = end;
                top = bottom < 0 ? y : top;
                bottom = y + 1;
            }
        }
        return bottom < 0 ? null : new Region(left, top, right - left, bottom - top);
    }
}
