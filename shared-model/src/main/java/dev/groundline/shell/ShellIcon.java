package dev.groundline.shell;

import dev.groundline.art.Bitmap;
import dev.groundline.frame.ShapeRasterizer;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Rgba;

/** The shell's icons, as strokes in a square of 24. They need no font. */
enum ShellIcon {
    MENU(new int[][] {{4, 6, 20, 6}, {4, 12, 20, 12}, {4, 18, 20, 18}}),
    BAG(new int[][] {{5, 9, 19, 9, 21, 21, 3, 21, 5, 9}, {8, 12, 8, 6, 10, 3, 14, 3, 16, 6, 16, 12}}),
    SKIP(new int[][] {{5, 6, 11, 12, 5, 18}, {13, 6, 19, 12, 13, 18}}),
    LEFT(new int[][] {{15, 5, 8, 12, 15, 19}}),
    RIGHT(new int[][] {{9, 5, 16, 12, 9, 19}}),
    UP(new int[][] {{5, 15, 12, 8, 19, 15}}),
    DOWN(new int[][] {{5, 9, 12, 16, 19, 9}}),
    FOCUS(new int[][] {
        {3, 8, 3, 3, 8, 3}, {16, 3, 21, 3, 21, 8}, {21, 16, 21, 21, 16, 21}, {8, 21, 3, 21, 3, 16}, {12, 12, 12, 12}
    });

    private static final double SIDE = 24;

    @SuppressWarnings("ImmutableEnumChecker") // It is never written.
    private final int[][] strokes;

    ShellIcon(int[][] strokes) {
        this.strokes = strokes;
    }

    /** In white. {@code weight} is half a stroke's width, in 24ths of the side. */
    Bitmap paint(int side, double weight) {
        return ShapeRasterizer.paint(
                side, side, Rgba.WHITE.argb(), (x, y) -> isNear(x * SIDE / side, y * SIDE / side, weight) ? 1 : 0);
    }

    private boolean isNear(double x, double y, double distance) {
        for (int[] stroke : strokes) {
            for (int i = 2; i < stroke.length; i += 2) {
                double dx = stroke[i] - stroke[i - 2];
                double dy = stroke[i + 1] - stroke[i - 1];
                double across = x - stroke[i - 2];
                double down = y - stroke[i - 1];
                double way = Pixels.clamp((across * dx + down * dy) / Math.max(1, dx * dx + dy * dy), 0, 1);
                across -= way * dx;
                down -= way * dy;
                if (across * across + down * down <= distance * distance) {
                    return true;
                }
            }
        }
        return false;
    }
}
