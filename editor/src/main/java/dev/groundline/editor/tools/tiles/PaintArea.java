package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Polygons;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.PlacedPlane;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The cells that one stroke may paint. A stroke that begins in the scene stays in it, and one that begins outside
 * makes it grow.
 *
 * @param grid where the cells of the level or the plane are seen
 * @param bounds in scene pixels
 */
record PaintArea(GridProjection grid, Bounds bounds, boolean growsScene) {
    /** A level's cells within the scene, or those of a plane that the camera can come to see. */
    static PaintArea of(ToolContext context, TileTarget target) {
        Scene scene = context.document().committed().scene();
        Bounds extent = new Bounds(0, 0, scene.extent().width(), scene.extent().height());
        if (target.owner().kind() != ItemKind.PLANE) {
            return new PaintArea(target.grid(), extent, false);
        }
        Plane plane = target.owner().find(scene, Plane.class).orElseThrow();
        Point origin = context.shapes().originOf(plane);
        Bounds own = extent.union(
                Bounds.of(List.of(PlacedPlane.neededSize(plane, scene).minus(plane.at()))));
        return new PaintArea(
                target.grid().movedBy(origin),
                Bounds.of(own.corners().stream().map(origin::plus).toList()),
                false);
    }

    /** For a stroke that begins at a point. A plane grows only to the right and down. */
    PaintArea from(Point start, TileTarget target) {
        boolean isLevel = target.owner().kind() == ItemKind.LEVEL;
        if (Polygons.contains(bounds.corners(), start.x(), start.y())) {
            return this;
        }
        Bounds grown = bounds.widened((Limits.SCENE_SIDE - Math.max(bounds.width(), bounds.height())) / 4);
        return new PaintArea(
                grid,
                isLevel ? grown : new Bounds(bounds.left(), bounds.top(), grown.right(), grown.bottom()),
                isLevel);
    }

    /** A block that holds all its cells. */
    Region cells() {
        return grid.cellsIn(bounds);
    }

    boolean holds(CellIndex cell) {
        double left = grid.left(cell.column(), cell.row());
        double top = grid.top(cell.column(), cell.row());
        return left < bounds.right()
                && top < bounds.bottom()
                && left + grid.cell().width() > bounds.left()
                && top + grid.cell().height() > bounds.top();
    }

    /** The cells that join {@code start}, edge to edge, through cells that pass a test. They come row by row. */
    Stream<CellIndex> flood(CellIndex start, Predicate<CellIndex> joins) {
        Region block = cells();
        BitSet found = new BitSet();
        Deque<CellIndex> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty()) {
            CellIndex cell = frontier.remove();
            int index = (cell.row() - block.y()) * block.width() + cell.column() - block.x();
            if (Cells.holds(block, cell) && !found.get(index) && holds(cell) && joins.test(cell)) {
                found.set(index);
                frontier.addAll(grid.neighbours(cell.column(), cell.row()));
            }
        }
        return found.stream()
                .mapToObj(index -> new CellIndex(block.x() + index % block.width(), block.y() + index / block.width()));
    }
}
