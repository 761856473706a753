package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;

/** One level's ground for one radius, as convex cells in a tree of chunks. */
final class Mesh {
    final int level;
    /** In lattice units. */
    final int radius;

    final Chunk root = new Chunk(this, null, Box.ALL);
    private final List<Shape> openAreas = new ArrayList<>();
    private Tiles tiles;

    Mesh(int level, int radius, Tiles tiles) {
        this.level = level;
        this.radius = radius;
        this.tiles = tiles;
    }

    Tiles tiles() {
        return tiles;
    }

    void setTiles(Tiles tiles, Box changed) {
        this.tiles = tiles;
        root.change(changed, shapes -> {});
    }

    void add(Shape shape) {
        if (!shape.blocked) {
            openAreas.add(shape);
        }
        root.change(shape.bounds, shapes -> shapes.add(shape));
    }

    void remove(Shape shape) {
        openAreas.remove(shape);
        root.change(shape.bounds, shapes -> shapes.remove(shape));
    }

    /** A box that holds all the ground. */
    Box extent() {
        Box extent = tiles.bounds;
        for (Shape area : openAreas) {
            extent = extent.union(area.bounds);
        }
        return extent;
    }

    /** The cells whose bounds touch a box. */
    List<Cell> cellsNear(Box box) {
        List<Cell> cells = new ArrayList<>();
        root.any(box, cell -> {
            cells.add(cell);
            return false;
        });
        return cells;
    }

    /** The cells that hold a point: several where it lies on an edge between them. */
    List<Cell> cellsAt(int x, int y) {
        List<Cell> cells = cellsNear(Box.at(x, y));
        cells.removeIf(cell -> !cell.contains(x, y));
        return cells;
    }
}
