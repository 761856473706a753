package dev.groundline.world;

import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Spot;
import dev.groundline.navigation.Terrain;
import dev.groundline.navigation.TileFloor;
import dev.groundline.tiles.CellWalking;
import dev.groundline.tiles.GridProjection;
import dev.groundline.tiles.LoadedLayer;
import dev.groundline.tiles.TileMap;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays one level's tiles on the terrain, and after an edit only the rows that it bears on. */
final class TileGround {
    private final Terrain terrain;
    private final int level;
    private @Nullable TileMap laid;
    private int columns;

    // By row * columns + column.
    private BitSet open = new BitSet();
    private BitSet blocked = new BitSet();
    private final BitSet up = new BitSet();
    private final BitSet down = new BitSet();

    /** How many shapes each cell has on the terrain. */
    private final TreeMap<Integer, Integer> shapeCounts = new TreeMap<>();

    TileGround(Terrain terrain, int level) {
        this.terrain = terrain;
        this.level = level;
    }

    /** Returns whether the map is another than the last. */
    boolean lay(TileMap map) {
        if (map.equals(laid)) {
            return false;
        }
        int spanned =
                map.layers().stream().mapToInt(LoadedLayer::rowsSpanned).max().orElseThrow();
        int width = map.columns() + spanned;
        // The terrain holds the last ones.
        open = (BitSet) open.clone();
        blocked = (BitSet) blocked.clone();
        BitSet rows = new BitSet();
        if (laid == null || width != columns || !map.hasLayersOf(laid)) {
            clear(0, Integer.MAX_VALUE, cell -> 0);
            columns = width;
            rows.set(0, map.rows());
        } else {
            for (int i = 0; i < map.layers().size(); i++) {
                map.layers().get(i).rowsUnlike(laid.layers().get(i)).stream()
                        .forEach(row -> rows.set(Math.max(0, row - spanned), row + 1));
            }
        }
        for (int from = rows.nextSetBit(0); from >= 0; from = rows.nextSetBit(rows.nextClearBit(from))) {
            layRows(map, from, rows.nextClearBit(from));
        }
        laid = map;
        terrain.setTiles(
                level, map.columns() == 0 ? null : new TileFloor(map.grid(), columns, map.rows(), open, blocked));
        return true;
    }

    /** A passage wherever an up tile lies directly under a down tile of the next level. */
    List<Passage> stairsTo(TileGround above) {
        GridProjection grid = Objects.requireNonNull(laid).grid();
        return up.stream()
                .filter(cell -> cell % columns < above.columns
                        && above.down.get(cell / columns * above.columns + cell % columns))
                .mapToObj(cell -> grid.centre(cell % columns, cell / columns))
                .map(centre -> new Passage(
                        new Spot(centre, level),
                        new Spot(centre, level + 1),
                        grid.cell().height(),
                        false))
                .toList();
    }

    private void layRows(TileMap map, int from, int to) {
        int start = from * columns;
        CellWalking walking = new CellWalking(map, columns, from, to);
        clear(start, to * columns, cell -> walking.shapes()
                .getOrDefault(cell - start, List.of())
                .size());
        walking.open().stream().forEach(cell -> open.set(start + cell));
        walking.blocked().stream().forEach(cell -> blocked.set(start + cell));
        walking.up().stream().forEach(cell -> up.set(start + cell));
        walking.down().stream().forEach(cell -> down.set(start + cell));
        walking.shapes().forEach((cell, shapes) -> {
            shapeCounts.put(start + cell, shapes.size());
            for (int i = 0; i < shapes.size(); i++) {
                terrain.put(keyOf(start + cell, i), level, true, shapes.get(i));
            }
        });
    }

    /** Shapes that are about to be put again stay, so that the mesh round those that are the same is kept. */
    private void clear(int fromCell, int toCell, IntUnaryOperator shapesKept) {
        List.of(open, blocked, up, down).forEach(cells -> cells.clear(fromCell, toCell));
        Map<Integer, Integer> gone = shapeCounts.subMap(fromCell, toCell);
        gone.forEach((cell, count) ->
                IntStream.range(shapesKept.applyAsInt(cell), count).forEach(i -> terrain.remove(keyOf(cell, i))));
        gone.clear();
    }

    private String keyOf(int cell, int shape) {
        return "tile " + level + " " + cell + " " + shape;
    }
}
