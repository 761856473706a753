package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileStack;
import dev.groundline.editor.tools.GridLines;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileLayer;
import dev.groundline.tiles.GridProjection;

/** What all the tile tools show on the canvas. */
final class CellMarks {
    /** With more cells than this in view, one is too small to paint. */
    private static final int MOST_MARKED = 40_000;

    private CellMarks() {}

    /** The grid, the stairs that lack an end, and the cells of a chosen layer that is hidden. */
    static void grid(Overlay overlay, ToolContext context, TileTarget target, PaintArea area) {
        if (context.scene().tileset() != null) {
            GridLines.show(overlay, area.grid(), area.bounds());
        }
        if (target.owner().kind() == ItemKind.LEVEL) {
            new StairEnds(context).show(overlay);
        }
        target.chosenLayer()
                .filter(layer -> !layer.visible())
                .ifPresent(layer -> showHidden(overlay, context, target, layer, area));
    }

    /** A layer that is not drawn may still be walls, and is then painted by these marks alone. */
    private static void showHidden(
            Overlay overlay, ToolContext context, TileTarget target, TileLayer layer, PaintArea area) {
        GridProjection grid = target.palette()
                .grid()
                .movedBy(area.grid().origin().minus(target.grid().origin()));
        Region seen = grid.cellsIn(overlay.visible());
        CellGrid cells = TileStack.of(context.scene(), target.owner())
                .find(layer.id())
                .orElse(layer)
                .cells();
        if (Cells.count(seen) <= MOST_MARKED) {
            overlay.add(new OverlayMark.Fill(
                    Cells.in(seen)
                            .filter(cell -> cells.at(cell.column(), cell.row()) != null)
                            .map(cell -> grid.outline(cell.column(), cell.row()))
                            .toList(),
                    layer.walk() == TileLayer.WalkRule.OPEN ? MarkColor.GROUND : MarkColor.OBSTACLE,
                    0.4));
        }
    }

    static void outline(Overlay overlay, GridProjection grid, Region block, MarkColor color) {
        overlay.add(OverlayMark.Line.round(grid.outline(block), color, Weight.BOLD));
    }

    /** Outlines a block that is being dragged out, and gives its size. */
    static void measure(Overlay overlay, GridProjection grid, Region block) {
        Bounds box = grid.boundsOf(block);
        outline(overlay, grid, block, MarkColor.PLAIN);
        overlay.add(new OverlayMark.Label(
                new Point(box.centre().x(), box.bottom()),
                block.width() + " × " + block.height(),
                Side.BELOW,
                MarkColor.PLAIN));
    }
}
