package dev.groundline.wang;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Region;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The layer that a terrain is painted on.
 *
 * @param cells null for an empty cell
 * @param isOpen whether a cell may be changed
 */
public record WangCanvas(Function<CellIndex, @Nullable Cell> cells, Predicate<CellIndex> isOpen) {
    /** A layer of which a block of cells may be changed. */
    public static WangCanvas of(CellGrid grid, Region block) {
        return new WangCanvas(
                at -> grid.at(at.column(), at.row()),
                at -> at.column() >= block.x()
                        && at.column() < block.right()
                        && at.row() >= block.y()
                        && at.row() < block.bottom());
    }
}
