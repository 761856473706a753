package dev.groundline.revision;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of tiles as cells. Beyond its rows and their ends, a grid is empty. */
final class TileGrid {
    private final int[][] rows;

    TileGrid(@Nullable Object rows) {
        this.rows = (rows == null ? List.of() : (List<?>) rows)
                .stream().map(row -> ((String) row).codePoints().toArray()).toArray(int[][]::new);
    }

    int height() {
        return rows.length;
    }

    int width(int row) {
        return row < rows.length ? rows[row].length : 0;
    }

    int at(int column, int row) {
        return column < width(row) ? rows[row][column] : ' ';
    }
}
