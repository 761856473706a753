package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileKind;
import dev.groundline.tiles.Tile;
import dev.groundline.tiles.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Marks the cells of the active level where a stair from the next one arrives, and lacks its other half. */
record StairEnds(ToolContext context, TileSurface surface) {
    /** With more cells than this in view, one is too small to paint. */
    private static final int MOST_CELLS = 40_000;

    private static final int MOST_MARKS = 20;

    void show(Overlay overlay) {
        Bounds seen = context.canvasView().visibleExtent();
        Region cells = surface.grid().cellsIn(seen);
        if ((long) cells.width() * cells.height() <= MOST_CELLS) {
            int level = context.reach().level();
            show(overlay, cells, level + 1, TileKind::down, TileKind::up, "Paint a stair up to ");
            show(overlay, cells, level - 1, TileKind::up, TileKind::down, "Paint a stair down to ");
        }
    }

    private void show(
            Overlay overlay,
            Region cells,
            int other,
            Predicate<TileKind> arrives,
            Predicate<TileKind> leaves,
            String advice) {
        if (other < 0 || other >= context.scene().allLevels().size()) {
            return;
        }
        TileMap there = context.world().tiles().map(other);
        TileMap here = context.world().tiles().map(context.reach().level());
        List<TileCell> ends = new ArrayList<>();
        surface.open().forEachIn(cells, cell -> {
            // A tile that goes both ways may be the end of its shaft, and want nothing more.
            if (has(there, cell, arrives.and(leaves.negate())) && !has(here, cell, leaves)) {
                ends.add(cell);
            }
        });
        ends.stream().limit(MOST_MARKS).forEach(cell -> {
            Bounds box = surface.grid().boundsOf(cell.boxTo(cell));
            overlay.add(OverlayMark.Line.round(
                    surface.grid().outline(cell.boxTo(cell)), MarkColor.WARNING, OverlayMark.Line.Weight.BOLD));
            overlay.add(new OverlayMark.Label(
                    new Point(box.centre().x(), box.top()),
                    advice + context.reach().levelId(other),
                    OverlayMark.Label.Side.ABOVE,
                    MarkColor.WARNING));
        });
    }

    private static boolean has(TileMap map, TileCell cell, Predicate<TileKind> wanted) {
        Tile tile = map.at(cell.column(), cell.row());
        return tile != null && wanted.test(tile.kind());
    }
}
