package dev.groundline.scene;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one cell of a painted layer holds: a tile of a sheet, and how it is placed.
 *
 * @param column the tile's place on its sheet, from 0, as is {@code row}
 * @param flips any of {@link #D}, {@link #H} and {@link #V}, which apply in that order
 * @param sixths turns of 60 degrees clockwise about the picture's centre, after the flips
 * @param base how many cell heights lower it stands, in a sorted layer
 */
public record Cell(String sheet, int column, int row, int flips, int sixths, int base) {
    /** Mirrors left and right. */
    public static final int H = 1;

    /** Mirrors top and bottom. */
    public static final int V = 2;

    /** Swaps x and y. */
    public static final int D = 4;

    public static final int MOST_BASE = 255;

    private static final int LETTERS = 26;
    private static final String FLIP_LETTERS = "hvd";
    private static final Pattern SHEET_ID = Pattern.compile("[A-Za-z0-9_-]+");
    private static final Pattern SPELLING = Pattern.compile(
            "(?:([A-Za-z0-9_-]+):)?([A-Z]{1,3})([1-9][0-9]{0,4})([hvd]{0,3})(?:r([0-5]))?(?:\\^([0-9]{1,3}))?");

    public static Cell of(String sheet, int column, int row) {
        return new Cell(sheet, column, row, 0, 0, 0);
    }

    /** A record's own is several times slower, and a stroke compares whole rows. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell
                && column == cell.column
                && row == cell.row
                && flips == cell.flips
                && sixths == cell.sixths
                && base == cell.base
                && sheet.equals(cell.sheet);
    }

    @Override
    public int hashCode() {
        return ((sheet.hashCode() * 31 + flips + 8 * sixths + 64 * base) * 1021 + row) * 1021 + column;
    }

    /** The tile of a sheet with a name such as {@code C4}. Null where that is no tile's name. */
    public static @Nullable Cell named(String sheet, String name) {
        Cell cell = read(name, sheet);
        return cell.isReadable() && cell.name().equals(name) ? cell : null;
    }

    /** Reads one cell, such as {@code trees:C4h^1}, of a layer with this sheet. Text that is no cell is kept as it is. */
    public static Cell read(String text, String layerSheet) {
        Matcher parts = SPELLING.matcher(text);
        int base = !parts.matches() ? -1 : parts.group(6) == null ? 0 : Integer.parseInt(parts.group(6));
        if (base < 0 || base > MOST_BASE) {
            return of(text, -1, -1);
        }
        int column = 0;
        for (int i = parts.start(2); i < parts.end(2); i++) {
            column = column * LETTERS + text.charAt(i) - 'A' + 1;
        }
        int flips = 0;
        for (int i = parts.start(4); i < parts.end(4); i++) {
            flips |= 1 << FLIP_LETTERS.indexOf(text.charAt(i));
        }
        return new Cell(
                parts.group(1) == null ? layerSheet : parts.group(1),
                column - 1,
                Integer.parseInt(parts.group(3)) - 1,
                flips,
                parts.group(5) == null ? 0 : Integer.parseInt(parts.group(5)),
                base);
    }

    /** Whether cells can spell a sheet of this id. */
    public static boolean isSheetId(String id) {
        return SHEET_ID.matcher(id).matches();
    }

    /** False for text that is no cell, which {@link #sheet} then holds. */
    public boolean isReadable() {
        return column >= 0;
    }

    /** Its tile's name, as in a spreadsheet: {@code A1} is the sheet's top left. */
    public String name() {
        StringBuilder letters = new StringBuilder();
        for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
            letters.insert(0, (char) ('A' + rest % LETTERS));
        }
        return letters.append(row + 1).toString();
    }

    /** As a layer with this sheet spells it. */
    public String written(String layerSheet) {
        if (!isReadable()) {
            return sheet;
        }
        StringBuilder text = new StringBuilder(sheet.equals(layerSheet) ? "" : sheet + ":").append(name());
        for (int i = 0; i < FLIP_LETTERS.length(); i++) {
            if (has(1 << i)) {
                text.append(FLIP_LETTERS.charAt(i));
            }
        }
        return text.append(sixths == 0 ? "" : "r" + sixths)
                .append(base == 0 ? "" : "^" + base)
                .toString();
    }

    public boolean has(int flip) {
        return (flips & flip) != 0;
    }

    /** Its tile alone, as it is on the sheet. */
    public Cell plain() {
        return of(sheet, column, row);
    }

    public Cell withSheet(String id) {
        return isReadable() ? new Cell(id, column, row, flips, sixths, base) : this;
    }

    public Cell withBase(int cellsLower) {
        return new Cell(sheet, column, row, flips, sixths, Math.min(cellsLower, MOST_BASE));
    }

    /** As it shows, mirrored left to right. */
    public Cell flippedX() {
        return oriented(flips ^ H, -sixths);
    }

    public Cell flippedY() {
        return oriented(flips ^ V, -sixths);
    }

    /** As it shows, a quarter turn clockwise. */
    public Cell turned() {
        return oriented((has(V) ? 0 : H) | (has(H) ? V : 0) | (has(D) ? 0 : D), sixths);
    }

    /** As it shows, a sixth of a turn clockwise. */
    public Cell turnedSixth() {
        return oriented(flips, sixths + 1);
    }

    private Cell oriented(int newFlips, int newSixths) {
        return new Cell(sheet, column, row, newFlips, Math.floorMod(newSixths, 6), base);
    }
}
