package dev.groundline.backdrop;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.scene.PlaneContent;
import org.jspecify.annotations.Nullable;

/**
 * Short, straight, antialiased pieces of a crest. With their ends on quarter pixels there are only so many, so an endless
 * crest is drawn from a fixed set of small bitmaps.
 */
final class CrestTiles {
    /** Heights are counted in these parts of a pixel. */
    static final int PARTS = 4;

    private static final int WIDEST = 32;
    private static final int TALLEST = 64;

    /** How far the true crest may bow away from a piece, in pixels. */
    private static final double BOW = 0.15;

    private final int width;
    private final int steepestRise;
    private final int color;
    private final @Nullable Bitmap[] pieces;

    private CrestTiles(int width, double slope, int color) {
        this.width = width;
        this.steepestRise = (int) Math.ceil(slope * width * PARTS) + 1;
        this.color = color;
        this.pieces = new Bitmap[(2 * steepestRise + 1) * PARTS];
    }

    /** The widest pieces that follow the crest closely, or null where it needs columns. */
    static @Nullable CrestTiles of(PlaneContent.Hills hills) {
        double frequency = 2 * Math.PI / hills.wavelength();
        double slope = hills.amplitude() * frequency;
        for (int width = WIDEST; width >= 1 && hills.step() == 1; width /= 2) {
            if (slope * frequency * width * width / 8 <= BOW && slope * width <= TALLEST) {
                return new CrestTiles(width, slope, hills.color().argb());
            }
        }
        return null;
    }

    int width() {
        return width;
    }

    /** The piece between two depths, in parts. Its top row is the one that holds the higher end. */
    Bitmap between(int left, int right) {
        int offset = Math.floorMod(Math.min(left, right), PARTS);
        int rise = Math.max(-steepestRise, Math.min(steepestRise, right - left));
        int key = (rise + steepestRise) * PARTS + offset;
        Bitmap piece = pieces[key];
        if (piece == null) {
            piece = paint(offset + Math.max(0, -rise), rise);
            pieces[key] = piece;
        }
        return piece;
    }

    private Bitmap paint(int start, int rise) {
        int height = Math.max(start, start + rise) / PARTS + 1;
        return ShapeRasterizer.paint(width, height, color, (x, y) -> y * PARTS >= start + rise * x / width ? 1 : 0);
    }
}
