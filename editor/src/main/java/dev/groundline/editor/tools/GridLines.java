package dev.groundline.editor.tools;

import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;

/** Draws a grid. */
public final class GridLines {
    /** Lines that are closer than this on screen would hide the art. */
    private static final double LEAST_GAP = 8;

    private GridLines() {}

    /** Shows the part in view of a block of cells. */
    public static void show(Overlay overlay, GridProjection grid, Region cells) {
        if (Math.min(grid.cell().width(), grid.cell().height()) < overlay.onScreen(LEAST_GAP)) {
            return;
        }
        Region seen = cells.intersection(grid.cellsIn(overlay.visible()));
        if (seen.width() > 0 && seen.height() > 0) {
            overlay.add(new OverlayMark.Line(grid.edges(seen), MarkColor.PLAIN, OverlayMark.Line.Weight.GRID));
        }
    }
}
