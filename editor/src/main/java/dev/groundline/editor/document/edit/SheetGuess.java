package dev.groundline.editor.document.edit;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.scene.Frames;
import dev.groundline.scene.Region;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Guesses how a sprite sheet is cut, from the clear gutters between its frames. */
public final class SheetGuess {
    private static final int SMALLEST_FRAME = 8;
    private static final int FEWEST_REPEATS = 3;

    /** Of all the paint, the share that may depart from the cells' mean outline. */
    private static final double MOST_DIFFERENCE = 0.3;

    /** Of an outline's thickest line, the share that its edge may have. */
    private static final double THIN = 0.3;

    private SheetGuess() {}

    /** The finest even grid in which the rows and the columns stand apart, or only touch and are much alike. */
    public static Frames.Grid grid(Frame sheet) {
        int width = sheet.width();
        int height = sheet.height();
        Bitmap pixels = Cropping.pixels(sheet, new Region(0, 0, width, height));
        int[] columns = new int[width];
        int[] rows = new int[height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (pixels.alphaAt(x, y) > 0) {
                    columns[x]++;
                    rows[y]++;
                }
            }
        }
        return new Frames.Grid(cell(columns), cell(rows));
    }

    /** {@code paint} counts the painted pixels on each line across the sheet. */
    private static int cell(int[] paint) {
        return IntStream.rangeClosed(SMALLEST_FRAME, paint.length)
                .filter(cell -> paint.length % cell == 0 && (standApart(paint, cell) || repeats(paint, cell)))
                .findFirst()
                .orElse(paint.length);
    }

    private static boolean standApart(int[] paint, int cell) {
        return IntStream.iterate(0, start -> start < paint.length, start -> start + cell)
                .allMatch(start -> Arrays.stream(paint, start, start + cell).anyMatch(count -> count > 0)
                        && (start == 0 || paint[start - 1] == 0 || paint[start] == 0));
    }

    /** Whether the cells, but for empty ones at the end, have one outline that thins out at their edges. */
    private static boolean repeats(int[] paint, int cell) {
        int painted = (int) IntStream.range(0, paint.length / cell)
                .takeWhile(i -> Arrays.stream(paint, i * cell, (i + 1) * cell).anyMatch(count -> count > 0))
                .count();
        int end = painted * cell;
        if (painted < FEWEST_REPEATS || Arrays.stream(paint, end, paint.length).anyMatch(count -> count > 0)) {
            return false;
        }
        double[] mean = new double[cell];
        IntStream.range(0, end).forEach(i -> mean[i % cell] += (double) paint[i] / painted);
        double difference = IntStream.range(0, end)
                .mapToDouble(i -> Math.abs(paint[i] - mean[i % cell]))
                .sum();
        return difference < MOST_DIFFERENCE * Arrays.stream(paint).sum()
                && Math.min(mean[0], mean[cell - 1])
                        < THIN * Arrays.stream(mean).max().orElseThrow();
    }
}
