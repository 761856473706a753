package dev.groundline.revision;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows of tiles as cells. Beyond its rows and their ends, a grid is empty. */
final class TileGrid {
    static final int EMPTY = ' ';

    private final int[][] rows;
    private final int width;
    // Large grids are slow to count and to turn, and few need either.
    private @Nullable Census census;
    private @Nullable TileGrid turned;

    private record Census(int filler, int markCount, int tileCount) {}

    TileGrid(List<?> rows) {
        this(rows.stream().map(row -> tilesOf((String) row)).toArray(int[][]::new));
    }

    TileGrid(int[][] rows) {
        this.rows = rows;
        width = Arrays.stream(this.rows).mapToInt(row -> row.length).max().orElse(0);
    }

    /** A stream of code points takes several times as long on a cold start. */
    static int[] tilesOf(String row) {
        int[] tiles = new int[row.length()];
        int count = 0;
        for (int at = 0; at < row.length(); at += Character.charCount(tiles[count++])) {
            tiles[count] = row.codePointAt(at);
        }
        return count == tiles.length ? tiles : Arrays.copyOf(tiles, count);
    }

    int height() {
        return rows.length;
    }

    int width() {
        return width;
    }

    /** The commonest tile, which may be {@link #EMPTY}. Every other is a mark. */
    int filler() {
        return census().filler;
    }

    int markCount() {
        return census().markCount;
    }

    List<String> text() {
        return Arrays.stream(rows).map(row -> new String(row, 0, row.length)).toList();
    }

    /** Whether it has several rows and columns, and the rows are all as long. */
    boolean isRectangle() {
        return rows.length > 1 && width > 1 && Arrays.stream(rows).allMatch(row -> row.length == width);
    }

    /** Whether a row ends with a space, or the last row is empty. */
    boolean isPadded() {
        return (rows.length > 0 && rows[rows.length - 1].length == 0)
                || Arrays.stream(rows).anyMatch(row -> row.length > 0 && row[row.length - 1] == EMPTY);
    }

    /** Whether the rows spell this cell out, if only as a space. */
    boolean has(int column, int row) {
        return row >= 0 && row < rows.length && column >= 0 && column < rows[row].length;
    }

    int at(int column, int row) {
        return has(column, row) ? rows[row][column] : EMPTY;
    }

    /** Each row, cut down to some columns. */
    int[][] rowsAt(int[] columns) {
        return IntStream.range(0, height()).mapToObj(row -> rowAt(row, columns)).toArray(int[][]::new);
    }

    /** The columns rise. */
    int[] rowAt(int row, int[] columns) {
        int[] line = row < rows.length ? rows[row] : new int[0];
        if (columns.length > 0
                && columns[columns.length - 1] - columns[0] == columns.length - 1
                && columns[columns.length - 1] < line.length) {
            return Arrays.copyOfRange(line, columns[0], columns[0] + columns.length);
        }
        int[] cut = new int[columns.length];
        for (int i = 0; i < cut.length; i++) {
            cut[i] = columns[i] < line.length ? line[columns[i]] : EMPTY;
        }
        return cut;
    }

    /** Each column, cut down to some rows. */
    int[][] columnsAt(int[] someRows) {
        if (turned == null) {
            int[][] columns = new int[width][height()];
            for (int row = 0; row < height(); row++) {
                for (int column = 0; column < width; column++) {
                    columns[column][row] = at(column, row);
                }
            }
            turned = new TileGrid(columns);
        }
        return turned.rowsAt(someRows);
    }

    /** The marks of each row, in order. */
    int[][] rowMarks() {
        return marksIn(rowsAt(IntStream.range(0, width).toArray()));
    }

    int[][] columnMarks() {
        return marksIn(columnsAt(IntStream.range(0, height()).toArray()));
    }

    private int[][] marksIn(int[][] lines) {
        int filler = filler();
        return Arrays.stream(lines)
                .map(line -> IntStream.of(line).filter(tile -> tile != filler).toArray())
                .toArray(int[][]::new);
    }

    int tileCount() {
        return census().tileCount;
    }

    private Census census() {
        if (census == null) {
            int[] counts = new int[EMPTY + 1];
            for (int[] row : rows) {
                counts[EMPTY] += width - row.length;
                for (int tile : row) {
                    counts = tile < counts.length ? counts : Arrays.copyOf(counts, 2 * tile);
                    counts[tile]++;
                }
            }
            int filler = EMPTY;
            for (int tile = 0; tile < counts.length; tile++) {
                filler = counts[tile] > counts[filler] ? tile : filler;
            }
            census = new Census(filler, width * height() - counts[filler], width * height() - counts[EMPTY]);
        }
        return census;
    }
}
