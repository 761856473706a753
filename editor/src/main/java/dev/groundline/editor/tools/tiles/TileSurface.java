package dev.groundline.editor.tools.tiles;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import dev.groundline.world.PlacedPlane;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the tile tools paint on: the selected plane if it is one of tiles, else the active level.
 *
 * @param grid where its cells are in the scene
 * @param room the columns and rows that may be painted
 */
record TileSurface(ItemRef ref, List<String> rows, GridProjection grid, Size room) {
    /** Null in a scene with no kinds of tile. */
    static @Nullable TileSurface of(ToolContext context) {
        Tileset tileset = context.world().tiles().palette().tileset();
        if (tileset.kinds().isEmpty()) {
            return null;
        }
        GridProjection grid = context.world().tiles().palette().grid();
        Plane plane = context.selected().only(Plane.class).orElse(null);
        if (plane != null && plane.content() instanceof PlaneContent.Tiles tiles) {
            Point needed = PlacedPlane.neededSize(plane, context.scene()).minus(plane.at());
            return of(
                    ItemRef.of(plane),
                    tiles.tiles(),
                    grid,
                    context.shapes().originOf(plane),
                    context.canvasView().extent().union(Bounds.of(List.of(needed))));
        }
        Level level = context.scene().allLevels().get(context.reach().level());
        return of(
                ItemRef.of(level),
                level.tiles(),
                grid,
                Point.ZERO,
                context.canvasView().extent());
    }

    private static TileSurface of(ItemRef ref, List<String> rows, GridProjection grid, Point origin, Bounds reach) {
        int widest = rows.stream()
                .mapToInt(row -> row.codePointCount(0, row.length()))
                .max()
                .orElse(0);
        Region cells = grid.cellsIn(reach);
        Size room = new Size(Math.max(widest, cells.right()), Math.max(rows.size(), cells.bottom()));
        return new TileSurface(ref, rows, grid.movedBy(origin), room);
    }

    TileRows open() {
        return new TileRows(rows, room);
    }

    Scene withRows(Scene scene, List<String> painted) {
        if (painted.equals(rows)) {
            return scene;
        }
        if (ref.kind() == ItemKind.PLANE) {
            return Edits.update(scene, ref, Plane.class, plane -> plane.withContent(new PlaneContent.Tiles(painted)));
        }
        return Edits.update(scene.withLevels(scene.allLevels()), ref, Level.class, level -> level.withTiles(painted));
    }

    TileCell cellAt(Point point) {
        return new TileCell(grid.columnAt(point.x(), point.y()), grid.rowAt(point.x(), point.y()));
    }

    /** As {@link #cellAt}, but never outside the room. */
    TileCell nearestCell(Point point) {
        TileCell under = cellAt(point);
        return new TileCell((int) Pixels.clamp(under.column(), 0, room.width() - 1), (int)
                Pixels.clamp(under.row(), 0, room.height() - 1));
    }
}
