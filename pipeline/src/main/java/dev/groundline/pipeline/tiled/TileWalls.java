package dev.groundline.pipeline.tiled;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Turns the tiles that block, in a square layer that is shifted off the grid, into areas. Rectangles that line up become one. */
final class TileWalls {
    private final Size cell;

    TileWalls(Size cell) {
        this.cell = cell;
    }

    /** The polygons of the global ids that block, where the map's first cell is at {@code corner}. */
    List<List<Point>> of(TiledCells grid, Map<Integer, TiledTile> tiles, Set<Integer> blocking, Point corner)
            throws IOException {
        Map<Integer, List<List<Point>>> shapes = new HashMap<>();
        for (int id : blocking) {
            shapes.put(id, shapesOf(Objects.requireNonNull(tiles.get(id)), id));
        }
        List<List<Point>> polygons = new ArrayList<>();
        List<Bounds> rectangles = new ArrayList<>();
        for (int y = grid.box().y(); y < grid.box().bottom(); y++) {
            for (int x = grid.box().x(); x < grid.box().right(); x++) {
                for (List<Point> shape : shapes.getOrDefault(grid.at(x, y), List.of())) {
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

    /** From the top left of its cell. A tile that has none of its own blocks all of that. */
    private List<List<Point>> shapesOf(TiledTile tile, int flipBits) throws IOException {
        Point offset = tile.offset();
        return tile.walls(false).isEmpty()
                ? List.of(new Bounds(0, 0, cell.width(), cell.height()).corners())
                : tile.walls(false).stream()
                        .map(shape -> shape.stream()
                                .map(point ->
                                        inCell(point, tile.size(), flipBits).plus(offset))
                                .toList())
                        .toList();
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
