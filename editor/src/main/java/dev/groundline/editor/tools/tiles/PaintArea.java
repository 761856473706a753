package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.tiles.Cells;
import dev.groundline.editor.document.tiles.TileSurface;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.PlacedPlane;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cells that one stroke may paint. A stroke that begins in the scene stays in it, and one that begins beyond its
 * right or bottom edge makes it grow.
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

    /** For a stroke that begins at a point. */
    PaintArea from(Point start, TileTarget target) {
        boolean beyond = start.x() >= bounds.right() || start.y() >= bounds.bottom();
        return beyond
                ? new PaintArea(
                        grid,
                        new Bounds(bounds.left(), bounds.top(), Limits.SCENE_SIDE, Limits.SCENE_SIDE),
                        target.owner().kind() == ItemKind.LEVEL)
                : this;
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

    /** Makes those of some changes that are within it. A tile that is there already can be changed wherever it lies. */
    TileSurface apply(TileSurface surface, Map<CellIndex, @Nullable Cell> changes) {
        changes.keySet().removeIf(cell -> !holds(cell) && surface.at(cell) == null);
        TileSurface painted = surface.with(changes);
        return !growsScene
                ? painted
                : changes.keySet().stream()
                        .filter(cell -> changes.get(cell) != null)
                        .map(cell -> grid.boundsOf(Cells.between(cell, cell)))
                        .reduce(Bounds::union)
                        .map(painted::grownTo)
                        .orElse(painted);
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
