package dev.groundline.editor.tools.tiles;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Region;
import java.util.List;
import java.util.stream.IntStream;

/** One cell of a grid of tiles. */
record TileCell(int column, int row) {
    /** The cells of a straight stroke from here to {@code end}, each sharing a corner or an edge with the last. */
    List<TileCell> lineTo(TileCell end) {
        int steps = Math.max(Math.abs(end.column - column), Math.abs(end.row - row));
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> steps == 0 ? 0 : (double) step / steps)
                .mapToObj(way -> new TileCell(
                        column + (int) Pixels.round((end.column - column) * way),
                        row + (int) Pixels.round((end.row - row) * way)))
                .toList();
    }

    /** The rectangle of cells that has this and {@code other} at opposite corners. */
    Region boxTo(TileCell other) {
        return new Region(
                Math.min(column, other.column),
                Math.min(row, other.row),
                Math.abs(other.column - column) + 1,
                Math.abs(other.row - row) + 1);
    }
}
