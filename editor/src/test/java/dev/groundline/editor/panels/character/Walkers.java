package dev.groundline.editor.panels.character;

import dev.groundline.art.Bitmap;
import dev.groundline.scene.Direction;
import java.util.List;
import java.util.stream.IntStream;

/** Sheets of a figure that has its eyes and its nose on the side that it looks to. Its cells touch at top and bottom. */
final class Walkers {
    static final int SIDE = 24;

    private Walkers() {}

    static Bitmap sheet(List<Direction> rows, int columns) {
        int width = SIDE * columns;
        int[] pixels = IntStream.range(0, width * SIDE * rows.size())
                .map(i -> colour(rows.get(i / width / SIDE), i % SIDE - 11.5, i / width % SIDE))
                .toArray();
        return new Bitmap(width, SIDE * rows.size(), pixels);
    }

    private static int colour(Direction way, double x, int y) {
        double fromFace = Math.abs(x - 4 * way.x());
        boolean eye = y >= 5 && y < 8 + 2 * way.y() && way.y() > -0.5 && Math.abs(fromFace - 1.5) < 0.6;
        boolean nose = y >= 8 && y < 12 && x * Math.signum(way.x()) > 0 && Math.abs(x) < 7 + 4 * Math.abs(way.x());
        boolean body = Math.abs(x) < (y < 2 ? 1 : y < 16 ? 8 : 4);
        return eye ? 0xff000000 : nose ? 0xffe0a090 : body ? 0xffe0c0a0 : 0;
    }
}
