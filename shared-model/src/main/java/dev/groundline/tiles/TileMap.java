package dev.groundline.tiles;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All the tiles of a level or a plane: its letters, and its painted layers over them. It never changes. */
public final class TileMap {
    private final TilePalette palette;
    private final List<LoadedLayer> layers;

    /** A map with no tiles. */
    public TileMap(TilePalette palette) {
        this(palette, List.of(new LoadedLayer(palette, TileLayer.DEFAULT, true, null)));
    }

    private TileMap(TilePalette palette, List<LoadedLayer> layers) {
        this.palette = palette;
        this.layers = layers;
    }

    /** A map of other tiles, which shares the layers and rows that have not changed. It is this one where none has. */
    public TileMap revisedTo(List<String> letters, List<TileLayer> painted) {
        List<LoadedLayer> revised = new ArrayList<>();
        revised.add(revised(TileLayer.DEFAULT.withRows(letters), true));
        painted.forEach(layer -> revised.add(revised(layer, false)));
        return revised.equals(layers) ? this : new TileMap(palette, List.copyOf(revised));
    }

    private LoadedLayer revised(TileLayer source, boolean letters) {
        LoadedLayer earlier = layers.stream()
                .filter(layer ->
                        layer.isLetters() == letters && layer.source().id().equals(source.id()))
                .findFirst()
                .orElse(null);
        return earlier != null && earlier.source().equals(source)
                ? earlier
                : new LoadedLayer(palette, source, letters, earlier);
    }

    public GridProjection grid() {
        return palette.grid();
    }

    /** From the bottom up. The first is always the letters. */
    public List<LoadedLayer> layers() {
        return layers;
    }

    public int columns() {
        return layers.stream().mapToInt(LoadedLayer::columns).max().orElseThrow();
    }

    public int rows() {
        return layers.stream().mapToInt(LoadedLayer::rows).max().orElseThrow();
    }

    /** The rectangle round all its cells. */
    public Bounds bounds() {
        return grid().boundsOf(new Region(0, 0, columns(), rows()));
    }

    /** The rectangle round all that it may draw. */
    public Bounds drawnBounds() {
        Region all = new Region(0, 0, columns(), rows());
        return layers.stream().map(layer -> layer.drawnBounds(all)).reduce(bounds(), Bounds::union);
    }

    /** The topmost tile that is drawn in a cell. */
    public @Nullable Tile at(int column, int row) {
        for (int i = layers.size() - 1; i >= 0; i--) {
            Tile tile = layers.get(i).at(column, row);
            if (tile != null && layers.get(i).source().visible()) {
                return tile;
            }
        }
        return null;
    }

    /** The topmost tile that is drawn in the cell that holds a point. */
    public @Nullable Tile under(double x, double y) {
        return at(grid().columnAt(x, y), grid().rowAt(x, y));
    }

    /** Whether a cell has stairs that lead up. */
    public boolean leadsUp(int column, int row) {
        return anyWalked(column, row, Tile::leadsUp);
    }

    public boolean leadsDown(int column, int row) {
        return anyWalked(column, row, Tile::leadsDown);
    }

    private boolean anyWalked(int column, int row, Predicate<Tile> test) {
        return layers.stream().anyMatch(layer -> {
            Tile tile = layer.at(column, row);
            return tile != null && layer.source().walk() != TileLayer.WalkRule.NONE && test.test(tile);
        });
    }

    /** Whether a flat tile under the actors lets nothing show through a cell. */
    public boolean hidesCell(int column, int row) {
        for (int i = 0; i < layers.size(); i++) {
            LoadedLayer layer = layers.get(i);
            TileLayer keys = layer.source();
            Tile tile = layer.at(column, row);
            if (tile != null
                    && keys.visible()
                    && keys.place() == TileLayer.Place.UNDER
                    && !layer.sorts(tile)
                    && keys.offset().equals(Point.ZERO)
                    && keys.look().staysSolid()
                    && tile.hidesCell()) {
                return true;
            }
        }
        return false;
    }

    /** Whether another differs in nothing but the cells of its layers. */
    public boolean hasLayersOf(TileMap other) {
        return layers.size() == other.layers.size()
                && IntStream.range(0, layers.size()).allMatch(i -> layers.get(i).hasKeysOf(other.layers.get(i)));
    }

    /** The areas in which it is drawn otherwise than an earlier version, shadows aside. Null where that may be anywhere. */
    public @Nullable List<Bounds> changedSince(TileMap earlier) {
        if (!hasLayersOf(earlier)) {
            return null;
        }
        List<Bounds> areas = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            LoadedLayer now = layers.get(i);
            LoadedLayer before = earlier.layers.get(i);
            BitSet rows = now.rowsUnlike(before);
            for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
                BitSet cells = new BitSet();
                for (int column = 0; column < Math.max(now.columnsIn(row), before.columnsIn(row)); column++) {
                    cells.set(column, !Objects.equals(now.at(column, row), before.at(column, row)));
                }
                if (!cells.isEmpty()) {
                    int first = cells.nextSetBit(0);
                    Bounds area = now.drawnBounds(new Region(first, row, cells.length() - first, 1));
                    // The rest of a stamp in these cells is sorted anew. It is taken to be at most twice as wide as it
                    // is high.
                    double height = now.rowsToBase() / 2.0 * grid().cell().height();
                    areas.add(area.widened(2 * height));
                }
            }
        }
        return areas;
    }

    /** Picks the tiles to draw. */
    @FunctionalInterface
    public interface Filter {
        Filter ALL = (layer, tile, column, row) -> true;

        boolean accepts(LoadedLayer layer, Tile tile, int column, int row);
    }
}
