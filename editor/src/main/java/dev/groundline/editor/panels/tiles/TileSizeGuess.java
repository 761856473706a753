package dev.groundline.editor.panels.tiles;

import dev.groundline.art.Bitmap;
import dev.groundline.art.Cropping;
import dev.groundline.art.Frame;
import dev.groundline.editor.document.edit.SheetCut;
import dev.groundline.editor.document.tiles.TileEdits;
import dev.groundline.scene.GridShape;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses how a sheet is cut from the lines along which its colours break, and its grid from the shape of its tiles. */
final class TileSizeGuess {
    private static final int LEAST_SIDE = 8;

    /** How far the breaks on a grid must stand out from all the others, in standard errors. */
    private static final double LEAST_EVIDENCE = 3;

    /** A few gaps may be chance, so a sheet must have this many pictures that stand apart. */
    private static final int LEAST_APART = 6;

    /** The usual margins and spacings, in turn. */
    private static final int[][] GUTTERS = {{0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}};

    private TileSizeGuess() {}

    /** A later sheet is cut as the last one is, where that fits it exactly. */
    static SheetCut cutOf(Frame sheet, Tileset tileset) {
        Size usual = tileset.sheets().isEmpty()
                ? tileset.size()
                : tileset.sheets().get(tileset.sheets().size() - 1).tileSize(tileset.size());
        boolean fits = !TileEdits.isEmpty(tileset)
                && sheet.width() % usual.width() == 0
                && sheet.height() % usual.height() == 0;
        Bitmap whole = Cropping.canvas(sheet);
        return withGutters(whole).orElseGet(() -> {
            Size cell = standingApart(whole)
                    .filter(found -> !fits || tileset.grid() != GridShape.SQUARE)
                    .orElseGet(() -> fits ? usual : cellOf(Frame.of(whole), usual));
            return new SheetCut(
                    new Size(Math.min(cell.width(), sheet.width()), Math.min(cell.height(), sheet.height())), 0, 0);
        });
    }

    /** Isometric where most tiles stand on a diamond, and else square. */
    static GridShape gridOf(Frame sheet, SheetCut cut) {
        List<Bitmap> tiles = paintedTiles(sheet, cut);
        return 2 * tiles.stream().filter(TileSizeGuess::standsOnDiamond).count() > tiles.size()
                ? GridShape.ISOMETRIC
                : GridShape.SQUARE;
    }

    /** The size of pictures that barely touch each other, as diamonds and loose things do. */
    private static Optional<Size> standingApart(Bitmap sheet) {
        int[] across = new int[sheet.width()];
        int[] down = new int[sheet.height()];
        for (int y = 0; y < sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                int solid = sheet.alphaAt(x, y) / 128;
                across[x] += solid;
                down[y] += solid;
            }
        }
        return Optional.of(new Size(periodOfGaps(across), periodOfGaps(down)))
                .filter(size -> sheet.pixels().length >= LEAST_APART * size.width() * size.height()
                        && Math.max(size.width(), size.height()) <= 2 * Math.min(size.width(), size.height()));
    }

    /** Takes the solid pixels in each line. It gives the whole length where there are no such gaps. */
    private static int periodOfGaps(int[] solid) {
        int few = IntStream.of(solid).max().orElse(0) / 5;
        return IntStream.range(LEAST_SIDE, solid.length)
                .filter(side -> solid.length % side == 0)
                .filter(side -> IntStream.range(0, solid.length / side)
                        .map(cell -> cell * side)
                        .allMatch(start -> Math.min(solid[start], solid[Math.max(0, start - 1)]) <= few
                                && Arrays.stream(solid, start, start + side).anyMatch(count -> count > few)))
                .findFirst()
                .orElse(solid.length);
    }

    /** The clear rows under a sheet's highest diamond, which is its ground: water may lie lower. */
    static int clearRowsOf(Frame sheet, SheetCut cut) {
        return paintedTiles(sheet, cut).stream()
                .filter(TileSizeGuess::standsOnDiamond)
                .mapToInt(tile -> tile.height() - footOf(tile))
                .max()
                .orElse(0);
    }

    /** Enough of them to judge by. */
    private static List<Bitmap> paintedTiles(Frame sheet, SheetCut cut) {
        return cut.cells(sheet)
                .limit(256)
                .map(cell -> Cropping.pixels(sheet, cell))
                .filter(tile -> Cropping.painted(Frame.of(tile)) != null)
                .toList();
    }

    private static int footOf(Bitmap tile) {
        return Objects.requireNonNull(Cropping.painted(Frame.of(tile))).bottom();
    }

    private static boolean standsOnDiamond(Bitmap tile) {
        int eighth = tile.width() / 8;
        int foot = footOf(tile) - 1;
        IntBinaryOperator alpha = (across, up) -> tile.alphaAt(across * eighth, foot - up * eighth);
        return IntStream.of(alpha.applyAsInt(4, 1), alpha.applyAsInt(1, 2), alpha.applyAsInt(7, 2))
                        .allMatch(solid -> solid > 0)
                && IntStream.of(
                                alpha.applyAsInt(1, 0),
                                alpha.applyAsInt(2, 0),
                                alpha.applyAsInt(6, 0),
                                alpha.applyAsInt(7, 0))
                        .allMatch(clear -> clear == 0);
    }

    /** Square tiles with lines of one colour between them. Sides are multiples of 4, or any clear border would pass. */
    private static Optional<SheetCut> withGutters(Bitmap sheet) {
        int width = sheet.width();
        int[] pixels = sheet.pixels();
        IntPredicate evenColumn =
                x -> IntStream.range(0, sheet.height()).allMatch(y -> pixels[y * width + x] == pixels[x]);
        IntPredicate evenRow = y -> IntStream.range(0, width).allMatch(x -> pixels[y * width + x] == pixels[y * width]);
        return IntStream.iterate(LEAST_SIDE, side -> side < Math.min(width, sheet.height()), side -> side + 4)
                .boxed()
                .flatMap(side ->
                        Stream.of(GUTTERS).map(gutter -> new SheetCut(new Size(side, side), gutter[0], gutter[1])))
                .filter(cut -> hasGutters(cut, width, evenColumn) && hasGutters(cut, sheet.height(), evenRow))
                .findFirst();
    }

    private static boolean hasGutters(SheetCut cut, int length, IntPredicate isEven) {
        int pitch = cut.cell().width() + cut.spacing();
        return length > 2 * cut.cell().width()
                && (length - 2 * cut.margin() + cut.spacing()) % pitch == 0
                && IntStream.range(0, length)
                        .filter(line -> Math.floorMod(line - cut.margin(), pitch)
                                >= cut.cell().width())
                        .allMatch(isEven);
    }

    /** It is the {@code usual} size where the sheet gives no clear sign. */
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
        int wide = period(across);
        int high = period(down);
        // Tiles are most often square, and blocks of them make a longer period too.
        boolean square = Math.min(wide, high) == 0 || Math.max(wide, high) > 2 * Math.min(wide, high);
        int side = Math.min(wide, high) == 0 ? Math.max(wide, high) : Math.min(wide, high);
        return side == 0 ? usual : square ? new Size(side, side) : new Size(wide, high);
    }

    /** Twice the true side finds half as many breaks, and half of it finds them half as strong, so both score less. It is 0 for none. */
    private static int period(double[] breaks) {
        double mean = Arrays.stream(breaks).average().orElse(0);
        double spread = Math.sqrt(Arrays.stream(breaks)
                .map(each -> Math.pow(each - mean, 2))
                .average()
                .orElse(0));
        int best = 0;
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
