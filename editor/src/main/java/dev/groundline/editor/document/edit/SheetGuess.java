package dev.groundline.editor.document.edit;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Region;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Guesses how a sprite sheet is cut, from the clear gutters between its frames. */
public final class SheetGuess {
    private static final int SMALLEST_FRAME = 8;

    private SheetGuess() {}

    /** The finest even grid in which every row and column has paint, and no paint crosses from one to the next. */
    public static Frames.Grid grid(Frame sheet) {
        int width = sheet.width();
        int height = sheet.height();
        Bitmap pixels = Cropping.pixels(sheet, new Region(0, 0, width, height));
        BitSet columns = new BitSet();
        BitSet rows = new BitSet();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (pixels.alphaAt(x, y) > 0) {
                    columns.set(x);
                    rows.set(y);
                }
            }
        }
        return new Frames.Grid(cell(columns, width), cell(rows, height));
    }

    private static int cell(BitSet painted, int length) {
        return IntStream.rangeClosed(SMALLEST_FRAME, length)
                .filter(cell -> length % cell == 0
                        && IntStream.range(0, length / cell).allMatch(i -> standsAlone(painted, i * cell, cell)))
                .findFirst()
                .orElse(length);
    }

    private static boolean standsAlone(BitSet painted, int start, int cell) {
        int first = painted.nextSetBit(start);
        return first >= 0 && first < start + cell && !(start > 0 && painted.get(start - 1) && painted.get(start));
    }
}
