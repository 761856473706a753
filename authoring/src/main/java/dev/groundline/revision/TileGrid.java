package dev.groundline.revision;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        this(rows.stream().map(row -> ((String) row).codePoints().toArray()).toArray(int[][]::new));
    }

    private TileGrid(int[][] rows) {
        this.rows = rows;
        width = Arrays.stream(this.rows).mapToInt(row -> row.length).max().orElse(0);
    }

    /** Layers as one grid, with a tile for each different pile. Grids that are to be compared must share {@code piles}. */
    static TileGrid stacked(List<TileGrid> layers, Map<Long, Integer> piles) {
        int[][] rows = new int[layers.stream().mapToInt(TileGrid::height).max().orElse(0)]
                [layers.stream().mapToInt(TileGrid::width).max().orElse(0)];
        for (int row = 0; row < rows.length; row++) {
            Arrays.fill(rows[row], EMPTY);
            for (int layer = 0; layer < layers.size(); layer++) {
                for (int column = 0; layers.get(layer).has(column, row); column++) {
                    int tile = layers.get(layer).at(column, row);
                    long pile =
                            ((long) rows[row][column] * layers.size() + layer) * (Character.MAX_CODE_POINT + 1) + tile;
                    rows[row][column] = tile == EMPTY
                            ? rows[row][column]
                            : piles.computeIfAbsent(pile, none -> EMPTY + 1 + piles.size());
                }
            }
        }
        return new TileGrid(rows);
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

    int[] rowAt(int row, int[] columns) {
        int[] line = row < rows.length ? rows[row] : new int[0];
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
            Map<Integer, int[]> counts = new HashMap<>();
            int[] empty = counts.computeIfAbsent(EMPTY, none -> new int[1]);
            for (int[] row : rows) {
                empty[0] += width - row.length;
                for (int tile : row) {
                    (tile == EMPTY ? empty : counts.computeIfAbsent(tile, none -> new int[1]))[0]++;
                }
            }
            int filler = Collections.max(
                    counts.keySet(),
                    Comparator.<Integer>comparingInt(tile -> Objects.requireNonNull(counts.get(tile))[0])
                            .thenComparing(Comparator.reverseOrder()));
            census = new Census(
                    filler,
                    width * height() - Objects.requireNonNull(counts.get(filler))[0],
                    width * height() - empty[0]);
        }
        return census;
    }
}
