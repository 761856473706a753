package dev.groundline.navigation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * A rectangle of a mesh. When first looked into, it either makes its cells or, if too much is in it, splits in two. So
 * the cost of a route or of a change follows what is near it, and not the size of the scene.
 */
final class Chunk {
    private static final int MOST_VERTICES = 128;
    private static final int MOST_CORNERS = 2000;
    /** Tiles a side. Tiles alone become cells directly, while tiles with polygons or a radius take far more work. */
    private static final int MOST_PLAIN_TILES = 64;

    private static final int MOST_MIXED_TILES = 16;

    private final NavMesh mesh;
    private final @Nullable Chunk parent;
    private final LatticeBox box;
    /** The box, with the margin from which shapes and tiles can affect the ground inside it. */
    private final LatticeBox window;

    /** The long outlines as far as they lie in the window, kept until something in it changes. */
    private final Map<GroundShape, LongOutline> outlines = new HashMap<>();

    private List<GroundShape> shapes = new ArrayList<>();
    private List<Chunk> halves = List.of();
    private MeshCell @Nullable [] cells;

    Chunk(NavMesh mesh, @Nullable Chunk parent, LatticeBox box) {
        this.parent = parent;
        this.mesh = mesh;
        this.box = box;
        window = box.grown(mesh.radius + (long) Lattice.UNITS_PER_PIXEL);
    }

    /** Drops the cells that a change may affect, and edits the list of shapes that they are made from. */
    void change(LatticeBox changed, Consumer<List<GroundShape>> edit) {
        if (!window.touches(changed)) {
            return;
        }
        outlines.clear();
        if (halves.isEmpty()) {
            edit.accept(shapes);
            if (cells != null) {
                for (MeshCell cell : cells) {
                    cell.unlink();
                }
                cells = null;
            }
        }
        for (Chunk half : halves) {
            half.change(changed, edit);
        }
    }

    /** The least chunk, of this one and those that it is part of, that holds every cell that touches a box. */
    Chunk around(LatticeBox inner) {
        return parent == null || box.surrounds(inner) ? this : parent.around(inner);
    }

    /** Whether a cell near a box passes a test. It stops at the first that does, and opens no more chunks. */
    boolean any(LatticeBox near, Predicate<MeshCell> test) {
        if (!box.touches(near)) {
            return false;
        }
        for (MeshCell cell : open()) {
            if (cell.bounds.touches(near) && test.test(cell)) {
                return true;
            }
        }
        return !halves.isEmpty()
                && (halves.get(0).any(near, test) || halves.get(1).any(near, test));
    }

    /** Adds the cells whose bounds touch a box. */
    void collect(LatticeBox near, List<MeshCell> found) {
        any(near, cell -> !found.add(cell));
    }

    /** A chunk of the pixels round a point, which is no part of the mesh and costs little to look into. */
    Chunk sample(LatticeBox point) {
        if (cells == null && split()) {
            cells = MeshCell.NONE;
        }
        if (!halves.isEmpty()) {
            return halves.get(halves.get(0).box.touches(point) ? 0 : 1).sample(point);
        }
        return cells == null ? half(point.grown(Lattice.UNITS_PER_PIXEL)) : this;
    }

    /** Whether open areas alone decide its ground. */
    boolean hasOnlyOpenAreas() {
        return !mesh.tiles().bounds.touches(window) && shapes.stream().noneMatch(shape -> shape.blocked);
    }

    /** Offers every cell that could be nearer than the best so far. */
    void offerTo(Nearest nearest) {
        if (!nearest.mayBeIn(box)) {
            return;
        }
        for (MeshCell cell : open()) {
            nearest.offer(cell);
        }
        if (!halves.isEmpty()) {
            int first = nearest.distanceTo(halves.get(0).box) <= nearest.distanceTo(halves.get(1).box) ? 0 : 1;
            halves.get(first).offerTo(nearest);
            halves.get(1 - first).offerTo(nearest);
        }
    }

    /** This chunk's own cells: none once it has split. */
    private MeshCell[] open() {
        if (cells == null) {
            cells = split() ? MeshCell.NONE : makeCells();
        }
        return cells;
    }

    /** Splits if too much is in it, and says whether it did. */
    private boolean split() {
        shapes.stream().filter(shape -> shape.longOutline != null).forEach(this::outline);
        return splitTiles() || splitShapes();
    }

    private boolean isPlain() {
        return shapes.isEmpty() && mesh.ignoresRadius() && mesh.tiles().isUpright();
    }

    private MeshCell[] makeCells() {
        TileRects tiles = mesh.tiles();
        if (isPlain()) {
            return tiles.rings(tiles.floor.walkable(), box).stream()
                    .map(ring -> new MeshCell(mesh, this, ring))
                    .toArray(MeshCell[]::new);
        }
        Geometry ground = GroundClipper.ground(shapes, outlines, tiles, mesh.radius, window, box);
        // Long shapes that cross each other make far more corners than they have vertices.
        if (ground.getNumPoints() > MOST_CORNERS && splitCrowded(GroundClipper.bounds(ground))) {
            return MeshCell.NONE;
        }
        return ConvexPieces.of(ground).stream()
                .map(ring -> new MeshCell(mesh, this, ring))
                .toArray(MeshCell[]::new);
    }

    private LongOutline outline(GroundShape shape) {
        return outlines.computeIfAbsent(
                shape,
                unused -> parent == null
                        ? Objects.requireNonNull(shape.longOutline)
                        : parent.outline(shape).within(window));
    }

    private boolean splitTiles() {
        TileRects tiles = mesh.tiles();
        LatticeBox part = box.intersection(tiles.bounds);
        if (!part.hasArea()) {
            return false;
        }
        long columns = part.width() / tiles.width;
        long rows = part.height() / tiles.height;
        long side = Math.max(columns, rows);
        if (side <= MOST_MIXED_TILES
                || (isPlain() && side <= MOST_PLAIN_TILES && tiles.corners(part) <= MOST_VERTICES)) {
            return false;
        }
        split(part, columns >= rows, columns >= rows ? tiles.width : tiles.height);
        return true;
    }

    private boolean splitShapes() {
        int vertices = 0;
        LatticeBox part = LatticeBox.EMPTY;
        for (GroundShape shape : shapes) {
            int[] corners =
                    shape.longOutline == null ? shape.ring : outline(shape).corners();
            for (int i = 0; i < corners.length; i += 2) {
                if (box.contains(corners[i], corners[i + 1])) {
                    vertices++;
                    part = part.union(LatticeBox.at(corners[i], corners[i + 1]));
                }
            }
        }
        return vertices > MOST_VERTICES && splitCrowded(part);
    }

    private boolean splitCrowded(LatticeBox part) {
        // Halves much smaller than their margins would only repeat each other's work.
        if (Math.max(part.width(), part.height()) <= 4L * (mesh.radius + Lattice.UNITS_PER_PIXEL)) {
            return false;
        }
        split(part, part.width() >= part.height(), Lattice.UNITS_PER_PIXEL);
        return true;
    }

    /** Splits through the middle of the crowded part, at a multiple of {@code step}. */
    private void split(LatticeBox crowded, boolean acrossX, long step) {
        long twiceMiddle = acrossX ? (long) crowded.minX() + crowded.maxX() : (long) crowded.minY() + crowded.maxY();
        int at = (int) (twiceMiddle / 2 / step * step);
        halves = List.of(
                half(new LatticeBox(box.minX(), box.minY(), acrossX ? at : box.maxX(), acrossX ? box.maxY() : at)),
                half(new LatticeBox(acrossX ? at : box.minX(), acrossX ? box.minY() : at, box.maxX(), box.maxY())));
        shapes = List.of();
    }

    private Chunk half(LatticeBox part) {
        Chunk half = new Chunk(mesh, this, part);
        for (GroundShape shape : shapes) {
            if (half.window.touches(shape.bounds)) {
                half.shapes.add(shape);
            }
        }
        return half;
    }
}
