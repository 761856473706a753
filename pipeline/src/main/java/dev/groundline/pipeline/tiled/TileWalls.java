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

/** Turns the tiles of a layer that block into blocked areas. Rectangles that line up become one. */
final class TileWalls {
    private final Tilesets tilesets;
    private final MapArt art;
    private final Size cell;

    TileWalls(Tilesets tilesets, MapArt art, Size cell) {
        this.tilesets = tilesets;
        this.art = art;
        this.cell = cell;
    }

    /** Whether any tile of a grid says for itself that it blocks. */
    boolean anyIn(TiledCells grid) throws IOException {
        return shapesById(grid, false).values().stream().anyMatch(shapes -> !shapes.isEmpty());
    }

    /** The polygons of a grid whose top left is at {@code corner}. If it is solid, a plain tile blocks its cell. */
    List<List<Point>> of(TiledCells grid, Point corner, boolean solid) throws IOException {
        Map<Integer, List<List<Point>>> shapes = shapesById(grid, solid);
        List<List<Point>> polygons = new ArrayList<>();
        List<Bounds> rectangles = new ArrayList<>();
        for (int y = 0; y < grid.box().height(); y++) {
            for (int x = 0; x < grid.box().width(); x++) {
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

    /** For each id with its flip bits, the shapes from the top left of its cell. */
    private Map<Integer, List<List<Point>>> shapesById(TiledCells grid, boolean solid) throws IOException {
        Map<Integer, List<List<Point>>> shapes = new HashMap<>();
        List<Integer> blank = new ArrayList<>();
        for (int id : grid.distinct()) {
            TiledTile tile = tilesets.find(id);
            if (tile != null && !tile.walls(false).isEmpty()) {
                Point offset = tile.offset();
                shapes.put(
                        id,
                        tile.walls(false).stream()
                                .map(shape -> shape.stream()
                                        .map(point ->
                                                inCell(point, tile.size(), id).plus(offset))
                                        .toList())
                                .toList());
            } else if (solid
                    && (id & TiledTile.ID_BITS) != 0
                    && (tile == null || !tile.walls(true).isEmpty())) {
                shapes.put(id, List.of(new Bounds(0, 0, cell.width(), cell.height()).corners()));
                if (tile != null && art.isBlank(tile.picture())) {
                    blank.add(id);
                }
            }
        }
        // Among markers that can be seen, a blank tile is the one that means "free".
        if (blank.size() < shapes.size()) {
            blank.forEach(shapes::remove);
        }
        return shapes;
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
