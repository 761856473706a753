package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.List;

/** One level's ground for one radius, as convex cells in a tree of chunks. */
final class NavMesh {
    final int level;
    /** In lattice units. */
    final int radius;

    final Chunk root = new Chunk(this, null, LatticeBox.ALL);
    private final List<GroundShape> openAreas = new ArrayList<>();
    private final boolean isExact;
    private TileRects tiles;

    /** @param isExact false where it need only join and part the same places */
    NavMesh(int level, int radius, boolean isExact, TileRects tiles) {
        this.isExact = isExact;
        this.level = level;
        this.radius = radius;
        this.tiles = tiles;
    }

    /** Whether tiles alone may be taken as they are. Feet that fit in a cell can go wherever cells join. */
    boolean ignoresRadius() {
        return radius == 0 || (!isExact && 2L * radius <= Math.min(tiles.width, tiles.height));
    }

    TileRects tiles() {
        return tiles;
    }

    void setTiles(TileRects tiles, LatticeBox changed) {
        this.tiles = tiles;
        root.change(changed, shapes -> {});
    }

    void add(GroundShape shape) {
        if (!shape.blocked) {
            openAreas.add(shape);
        }
        root.change(shape.bounds, shapes -> shapes.add(shape));
    }

    void remove(GroundShape shape) {
        openAreas.remove(shape);
        root.change(shape.bounds, shapes -> shapes.remove(shape));
    }

    /** A box that holds all the ground. */
    LatticeBox extent() {
        LatticeBox extent = tiles.bounds;
        for (GroundShape area : openAreas) {
            extent = extent.union(area.bounds);
        }
        return extent;
    }

    /** The cells whose bounds touch a box. */
    List<MeshCell> cellsNear(LatticeBox box) {
        List<MeshCell> cells = new ArrayList<>();
        root.collect(box, cells);
        return cells;
    }

    /** The cells that hold a point: several where it lies on an edge between them. */
    List<MeshCell> cellsAt(int x, int y) {
        List<MeshCell> cells = cellsNear(LatticeBox.at(x, y));
        cells.removeIf(cell -> !cell.contains(x, y));
        return cells;
    }
}
