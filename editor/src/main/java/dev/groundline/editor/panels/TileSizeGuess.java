package dev.groundline.editor.panels;

import dev.groundline.art.Frame;
import dev.groundline.scene.Size;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Guesses the size of a sheet's tiles from the lines along which its colours break. */
final class TileSizeGuess {
    private static final int LEAST_SIDE = 8;

    /** How far the breaks on a grid must stand out from all the others, in standard errors. */
    private static final double LEAST_EVIDENCE = 3;

    private TileSizeGuess() {}

    /** A side that the sheet gives no clear sign of is the {@code usual} one. */
    static Size cellOf(Frame sheet, Size usual) {
        double[] across = new double[sheet.width()];
        double[] down = new double[sheet.height()];
        int[] pixels = sheet.bitmap().pixels();
        int width = sheet.bitmap().width();
        for (int y = 1; y < sheet.bitmap().height(); y++) {
            for (int x = 1; x < width; x++) {
                int at = y * width + x;
                across[sheet.x() + x] += difference(pixels[at], pixels[at - 1]);
                down[sheet.y() + y] += difference(pixels[at], pixels[at - width]);
            }
        }
        return new Size(period(across, usual.width()), period(down, usual.height()));
    }

    /** Twice the true side finds half as many breaks, and half of it finds them half as strong, so both score less. */
    private static int period(double[] breaks, int usual) {
        double mean = Arrays.stream(breaks).average().orElse(0);
        double spread = Math.sqrt(Arrays.stream(breaks)
                .map(each -> Math.pow(each - mean, 2))
                .average()
                .orElse(0));
        int best = usual;
        double most = LEAST_EVIDENCE * spread;
        for (int side = LEAST_SIDE; side <= breaks.length / 2; side++) {
            double evidence = breaks.length % side == 0 ? evidence(breaks, side, mean) : 0;
            if (evidence > most) {
                most = evidence;
                best = side;
            }
        }
        return best;
    }

    private static double evidence(double[] breaks, int side, double mean) {
        int cells = breaks.length / side;
        return IntStream.range(1, cells)
                        .mapToDouble(i -> breaks[i * side] - mean)
                        .sum()
                / Math.sqrt(cells - 1);
    }

    /** The sum over the four channels. */
    private static int difference(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            sum += Math.abs((one >>> shift & 0xff) - (other >>> shift & 0xff));
        }
        return sum;
    }
}
