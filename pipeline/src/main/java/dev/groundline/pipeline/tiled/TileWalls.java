package dev.groundline.pipeline.tiled;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Turns the collision shapes of a layer's tiles into blocked areas. Rectangles that line up become one. */
final class TileWalls {
    private final Tilesets tilesets;
    private final Size cell;

    /** For each id with its flip bits, the shapes from the top left of its cell. */
    private final Map<Integer, List<List<Point>>> shapes = new HashMap<>();

    TileWalls(Tilesets tilesets, Size cell) {
        this.tilesets = tilesets;
        this.cell = cell;
    }

    /** The polygons of a grid whose top left is at {@code corner}. */
    List<List<Point>> of(TiledCells grid, Point corner) throws IOException {
        List<List<Point>> polygons = new ArrayList<>();
        List<Bounds> rectangles = new ArrayList<>();
        for (int y = 0; y < grid.box().height(); y++) {
            for (int x = 0; x < grid.box().width(); x++) {
                for (List<Point> shape : shapesOf(grid.at(x, y))) {
                    Point origin = corner.plus(1.0 * x * cell.width(), 1.0 * y * cell.height());
                    List<Point> placed = shape.stream()
                            .map(point -> MapObject.tidy(point.plus(origin)))
                            .toList();
                    Bounds box = Bounds.of(placed);
                    if (Set.copyOf(placed).equals(Set.copyOf(box.corners()))) {
                        rectangles.add(box);
                    } else {
                        polygons.add(placed);
                    }
                }
            }
        }
        List<Bounds> rows = joined(
                rectangles,
                box -> List.of(box.left(), box.top(), box.bottom()),
                box -> List.of(box.right(), box.top(), box.bottom()));
        joined(
                        rows,
                        box -> List.of(box.top(), box.left(), box.right()),
                        box -> List.of(box.bottom(), box.left(), box.right()))
                .forEach(box -> polygons.add(box.corners()));
        return polygons;
    }

    /** Joins each box to an earlier one whose far edge is the same line as its own near edge. */
    private static List<Bounds> joined(
            List<Bounds> boxes, Function<Bounds, List<Double>> nearEdge, Function<Bounds, List<Double>> farEdge) {
        List<Bounds> joined = new ArrayList<>();
        Map<List<Double>, Integer> byFarEdge = new HashMap<>();
        for (Bounds box : boxes) {
            Integer index = byFarEdge.remove(nearEdge.apply(box));
            if (index == null) {
                index = joined.size();
                joined.add(box);
            } else {
                joined.set(index, joined.get(index).union(box));
            }
            byFarEdge.put(farEdge.apply(box), index);
        }
        return joined;
    }

    private List<List<Point>> shapesOf(int id) throws IOException {
        List<List<Point>> known = shapes.get(id);
        if (known == null) {
            known = new ArrayList<>();
            TiledTile tile = tilesets.find(id);
            if (tile != null) {
                Point offset = tile.offset();
                for (List<Point> shape : tile.collisionShapes()) {
                    known.add(shape.stream()
                            .map(point -> inCell(point, tile.size(), id).plus(offset))
                            .toList());
                }
            }
            shapes.put(id, known);
        }
        return known;
    }

    /** Tiled swaps the axes, then flips, and stands the tile on its cell's bottom left. */
    private Point inCell(Point point, Size tile, int flipBits) {
        boolean swapped = (flipBits & TiledTile.FLIP_DIAGONAL) != 0;
        double x = swapped ? point.y() : point.x();
        double y = swapped ? point.x() : point.y();
        int width = swapped ? tile.height() : tile.width();
        int height = swapped ? tile.width() : tile.height();
        return new Point(
                (flipBits & TiledTile.FLIP_X) != 0 ? width - x : x,
                ((flipBits & TiledTile.FLIP_Y) != 0 ? height - y : y) + cell.height() - height);
    }
}
