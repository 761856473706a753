package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;
import java.util.function.Consumer;

/** Drags out a block of cells, and hands it on when it is let go. */
final class BlockDrag implements Gesture {
    /** More cells than this are not taken up at once. */
    private static final long MOST_CELLS = 1 << 20;

    private final GridProjection grid;
    private final CellIndex start;
    private final Consumer<Region> done;
    private Region block;

    BlockDrag(GridProjection grid, Point press, Consumer<Region> done) {
        this.grid = grid;
        this.done = done;
        start = grid.cellAt(press);
        block = Cells.between(start, start);
    }

    @Override
    public void drag(PointerState pointer) {
        Region wanted = Cells.between(start, grid.cellAt(pointer.at()));
        block = Cells.count(wanted) <= MOST_CELLS ? wanted : block;
    }

    @Override
    public void release(PointerState pointer) {
        done.accept(block);
    }

    @Override
    public void show(Overlay overlay) {
        CellMarks.measure(overlay, grid, block);
    }
}
