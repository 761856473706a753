package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums on cells and on blocks of them. The editor holds a letter as a {@link Cell} too, so one set of tools paints both. */
public final class Cells {
    /** The sheet of every letter, whose column is its code point. No real sheet can have this id. */
    public static final String LETTERS = ":";

    private Cells() {}

    /** Null for a space. */
    public static @Nullable Cell ofLetter(int codePoint) {
        return codePoint == ' ' ? null : Cell.of(LETTERS, codePoint, 0);
    }

    public static boolean isLetter(Cell cell) {
        return cell.isReadable() && cell.sheet().equals(LETTERS);
    }

    public static String letterOf(@Nullable Cell cell) {
        return cell == null ? " " : Character.toString(cell.column());
    }

    /** The block that has two cells at opposite corners. */
    public static Region between(CellIndex one, CellIndex other) {
        return around(List.of(one, other));
    }

    /** The least block that holds some cells. It is empty for none. */
    public static Region around(Collection<CellIndex> cells) {
        IntSummaryStatistics columns =
                cells.stream().mapToInt(CellIndex::column).summaryStatistics();
        IntSummaryStatistics rows = cells.stream().mapToInt(CellIndex::row).summaryStatistics();
        return cells.isEmpty()
                ? new Region(0, 0, 0, 0)
                : new Region(
                        columns.getMin(),
                        rows.getMin(),
                        columns.getMax() - columns.getMin() + 1,
                        rows.getMax() - rows.getMin() + 1);
    }

    /** Row by row. */
    public static Stream<CellIndex> in(Region block) {
        return LongStream.range(0, count(block))
                .mapToObj(i ->
                        new CellIndex(block.x() + (int) (i % block.width()), block.y() + (int) (i / block.width())));
    }

    public static long count(Region block) {
        return (long) Math.max(0, block.width()) * Math.max(0, block.height());
    }

    public static boolean holds(Region block, CellIndex cell) {
        return cell.column() >= block.x()
                && cell.row() >= block.y()
                && cell.column() < block.right()
                && cell.row() < block.bottom();
    }

    public static Point centre(GridProjection grid, CellIndex cell) {
        return grid.centre(cell.column(), cell.row());
    }

    /** The cells of a straight line, each of which touches the last. */
    public static Stream<CellIndex> along(GridProjection grid, CellIndex from, CellIndex to) {
        int apart = Math.max(Math.abs(to.column() - from.column()), Math.abs(to.row() - from.row()));
        return along(centre(grid, from), centre(grid, to), grid.zigzags() ? 2 * apart : apart)
                .map(grid::cellAt)
                .distinct();
    }

    /** Both ends of a line, and the points that part it into equal steps. */
    public static Stream<Point> along(Point from, Point to, int steps) {
        Point way = to.minus(from);
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> steps == 0 ? 1 : (double) step / steps)
                .mapToObj(share -> from.plus(way.x() * share, way.y() * share));
    }
}
