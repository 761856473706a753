package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.tools.GridLines;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.tiles.GridProjection;

/** What all the tile tools show on the canvas. */
final class CellMarks {
    private CellMarks() {}

    /** The grid, and the stairs that lack an end. */
    static void grid(Overlay overlay, ToolContext context, TileTarget target, PaintArea area) {
        GridLines.show(overlay, area.grid(), area.cells());
        if (target.owner().kind() == ItemKind.LEVEL) {
            new StairEnds(context).show(overlay);
        }
    }

    static void outline(Overlay overlay, GridProjection grid, Region block, MarkColor color) {
        overlay.add(OverlayMark.Line.round(grid.outline(block), color, OverlayMark.Line.Weight.BOLD));
    }

    /** Outlines a block that is being dragged out, and gives its size. */
    static void measure(Overlay overlay, GridProjection grid, Region block) {
        Bounds box = grid.boundsOf(block);
        outline(overlay, grid, block, MarkColor.PLAIN);
        overlay.add(new OverlayMark.Label(
                new Point(box.centre().x(), box.bottom()),
                block.width() + " × " + block.height(),
                OverlayMark.Label.Side.BELOW,
                MarkColor.PLAIN));
    }
}
