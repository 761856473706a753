package dev.groundline.revision;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Rows of tiles as cells. Beyond its rows and their ends, a grid is empty. */
final class TileGrid {
    static final int EMPTY = ' ';

    private final int[][] rows;
    private final int width;
    private final int filler;
    private final int markCount;

    TileGrid(List<?> rows) {
        this(rows.stream().map(row -> ((String) row).codePoints().toArray()).toArray(int[][]::new));
    }

    private TileGrid(int[][] rows) {
        this.rows = rows;
        width = Arrays.stream(this.rows).mapToInt(row -> row.length).max().orElse(0);
        Map<Integer, Integer> counts = new TreeMap<>(Map.of(EMPTY, 0));
        for (int row = 0; row < height(); row++) {
            for (int column = 0; column < width; column++) {
                counts.merge(at(column, row), 1, Integer::sum);
            }
        }
        Map.Entry<Integer, Integer> commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue());
        filler = commonest.getKey();
        markCount = width * height() - commonest.getValue();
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
        return filler;
    }

    int markCount() {
        return markCount;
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
        return IntStream.range(0, height())
                .mapToObj(row ->
                        IntStream.of(columns).map(column -> at(column, row)).toArray())
                .toArray(int[][]::new);
    }

    /** Each column, cut down to some rows. */
    int[][] columnsAt(int[] someRows) {
        return IntStream.range(0, width)
                .mapToObj(column ->
                        IntStream.of(someRows).map(row -> at(column, row)).toArray())
                .toArray(int[][]::new);
    }

    /** The marks of each row, in order. */
    int[][] rowMarks() {
        return marksIn(rowsAt(IntStream.range(0, width).toArray()));
    }

    int[][] columnMarks() {
        return marksIn(columnsAt(IntStream.range(0, height()).toArray()));
    }

    private int[][] marksIn(int[][] lines) {
        return Arrays.stream(lines)
                .map(line -> IntStream.of(line).filter(tile -> tile != filler).toArray())
                .toArray(int[][]::new);
    }

    int tileCount() {
        return (int) Arrays.stream(rows)
                .flatMapToInt(Arrays::stream)
                .filter(cell -> cell != EMPTY)
                .count();
    }
}
