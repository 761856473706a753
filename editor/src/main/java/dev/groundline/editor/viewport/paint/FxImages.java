package dev.groundline.editor.viewport.paint;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Region;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Bitmaps as JavaFX images, kept for as long as the bitmap is. For the JavaFX thread only. */
final class FxImages {
    /** Every graphics card takes a texture of this side, and JavaFX does not cut larger images for a canvas. */
    private static final int TEXTURE_SIDE = 4096;

    /** Pieces hold one pixel of each neighbour, or of their own edge, so that filtering leaves no seam or fringe. */
    private static final int PIECE_SIDE = TEXTURE_SIDE - 2;

    private static final Map<Bitmap, List<Piece>> PIECES = new WeakHashMap<>();
    private static final Map<Bitmap, Bitmap> HALVES = new WeakHashMap<>();
    private static final Map<Bitmap, Map<Axes, Bitmap>> MIRRORS = new WeakHashMap<>();

    /** An image whose top left is at {@code x}, {@code y} of its bitmap, and which answers for {@code part} of it. */
    record Piece(Image image, int x, int y, Region part) {}

    private FxImages() {}

    static List<Piece> piecesOf(Bitmap bitmap) {
        return PIECES.computeIfAbsent(bitmap, FxImages::cut);
    }

    /** The bitmap at half its size, rounded up. Shrinking by halves keeps fine detail from sparkling. */
    static Bitmap halfOf(Bitmap bitmap) {
        return HALVES.computeIfAbsent(bitmap, FxImages::halve);
    }

    static Bitmap mirrored(Bitmap bitmap, Axes axes) {
        return MIRRORS.computeIfAbsent(bitmap, unused -> new EnumMap<>(Axes.class))
                .computeIfAbsent(axes, unused -> mirror(bitmap, axes));
    }

    private static List<Piece> cut(Bitmap bitmap) {
        List<Piece> pieces = new ArrayList<>();
        for (int y = 0; y < bitmap.height(); y += PIECE_SIDE) {
            for (int x = 0; x < bitmap.width(); x += PIECE_SIDE) {
                int width = Math.min(PIECE_SIDE, bitmap.width() - x);
                int height = Math.min(PIECE_SIDE, bitmap.height() - y);
                pieces.add(piece(bitmap, new Region(x, y, width, height)));
            }
        }
        return pieces;
    }

    private static Piece piece(Bitmap bitmap, Region part) {
        WritableImage image = new WritableImage(part.width() + 2, part.height() + 2);
        int[] row = new int[part.width() + 2];
        for (int y = 0; y < part.height() + 2; y++) {
            int start = Math.max(0, Math.min(bitmap.height() - 1, part.y() + y - 1)) * bitmap.width();
            System.arraycopy(bitmap.pixels(), start + part.x(), row, 1, part.width());
            row[0] = bitmap.pixels()[start + Math.max(0, part.x() - 1)];
            row[row.length - 1] = bitmap.pixels()[start + Math.min(bitmap.width() - 1, part.right())];
            image.getPixelWriter().setPixels(0, y, row.length, 1, PixelFormat.getIntArgbPreInstance(), row, 0, 0);
        }
        return new Piece(image, part.x() - 1, part.y() - 1, part);
    }

    private static Bitmap mirror(Bitmap bitmap, Axes axes) {
        int width = bitmap.width();
        int[] pixels = new int[bitmap.pixels().length];
        for (int y = 0; y < bitmap.height(); y++) {
            int start = (axes.hasY() ? bitmap.height() - 1 - y : y) * width;
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = bitmap.pixels()[start + (axes.hasX() ? width - 1 - x : x)];
            }
        }
        return new Bitmap(width, bitmap.height(), pixels);
    }

    private static Bitmap halve(Bitmap bitmap) {
        int width = (bitmap.width() + 1) / 2;
        int height = (bitmap.height() + 1) / 2;
        int[] from = bitmap.pixels();
        int[] to = new int[width * height];
        for (int y = 0; y < height; y++) {
            int upper = 2 * y * bitmap.width();
            int lower = Math.min(2 * y + 1, bitmap.height() - 1) * bitmap.width();
            for (int x = 0; x < width; x++) {
                int left = 2 * x;
                int right = Math.min(left + 1, bitmap.width() - 1);
                to[y * width + x] =
                        mean(from[upper + left], from[upper + right], from[lower + left], from[lower + right]);
            }
        }
        return new Bitmap(width, height, to);
    }

    private static int mean(int a, int b, int c, int d) {
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            int sum = (a >>> shift & 255) + (b >>> shift & 255) + (c >>> shift & 255) + (d >>> shift & 255);
            mean |= ((sum + 2) / 4) << shift;
        }
        return mean;
    }
}
