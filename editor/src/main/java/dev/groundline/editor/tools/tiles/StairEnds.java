package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.TileMap;

/** Marks the cells of the active level where a stair from the next one arrives, and lacks its other half. */
record StairEnds(ToolContext context) {
    /** With more cells than this in view, one is too small to paint. */
    private static final int MOST_CELLS = 40_000;

    private static final int MOST_MARKS = 20;

    void show(Overlay overlay) {
        int level = context.reach().level();
        show(overlay, level + 1, true);
        show(overlay, level - 1, false);
    }

    private void show(Overlay overlay, int other, boolean up) {
        TileMap here = context.world().tiles().map(context.reach().level());
        Region cells = here.grid().cellsIn(context.canvasView().visibleExtent());
        if (other < 0 || other >= context.scene().allLevels().size() || Cells.count(cells) > MOST_CELLS) {
            return;
        }
        TileMap there = context.world().tiles().map(other);
        // A tile that goes both ways may be the end of its shaft, and want nothing more.
        Cells.in(cells)
                .filter(cell -> leads(there, cell, !up) && !leads(there, cell, up) && !leads(here, cell, up))
                .limit(MOST_MARKS)
                .forEach(cell -> {
                    Bounds box = here.grid().boundsOf(Cells.between(cell, cell));
                    overlay.add(OverlayMark.Line.round(
                            here.grid().outline(cell.column(), cell.row()), MarkColor.WARNING, Weight.BOLD));
                    overlay.add(new OverlayMark.Label(
                            new Point(box.centre().x(), box.top()),
                            "Paint a stair " + (up ? "up" : "down") + " to "
                                    + context.reach().levelId(other),
                            Side.ABOVE,
                            MarkColor.WARNING));
                });
    }

    private static boolean leads(TileMap map, CellIndex cell, boolean up) {
        return up ? map.leadsUp(cell.column(), cell.row()) : map.leadsDown(cell.column(), cell.row());
    }
}
