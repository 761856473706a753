package dev.groundline.wang;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paints terrains with one Wang set. It changes nothing itself. Use it on one thread at a time. */
public final class WangBrush {
    private final WangTiles tiles;
    private final GridProjection grid;
    private final WangLattice lattice;
    private final long seed;

    /** One seed always gives one cell the same variation. */
    public WangBrush(TileSheet sheet, WangSet set, GridProjection grid, long seed) {
        this.grid = grid;
        this.seed = seed;
        tiles = new WangTiles(sheet, set);
        lattice = new WangLattice(grid.shape(), grid.stagger());
    }

    /**
     * The cells that change, with null for those that become empty. A cell whose tile still fits keeps it.
     *
     * @param terrain counted from 1; 0 erases
     */
    public Map<CellIndex, @Nullable Cell> paint(WangCanvas canvas, Collection<WangSpot> spots, int terrain) {
        Map<CellIndex, @Nullable Cell> changes = new HashMap<>();
        if (terrain > tiles.terrains() || (terrain != 0 && sample(terrain) == null)) {
            return changes;
        }
        Function<CellIndex, @Nullable WangId> old =
                at -> tiles.idOf(canvas.cells().apply(at), lattice);
        Map<CellIndex, WangId> ids = tiles.joinsCells()
                ? new CellStroke(tiles, lattice, old, canvas.isOpen()).paint(spots, terrain)
                : new BorderStroke(tiles, lattice, old, canvas.isOpen(), terrain).paint(spots);
        // A tile of another set has no terrain, so erasing leaves it.
        ids.forEach((at, id) -> {
            if (!id.equals(Objects.requireNonNullElse(old.apply(at), WangId.NONE))) {
                changes.put(at, tiles.pick(id, Seeded.unit(Seeded.hash(seed, at.row()), at.column())));
            }
        });
        return changes;
    }

    /** What a fine brush paints at a point: the nearest corner or edge, or the cell where the set joins whole cells. */
    public WangSpot spotAt(Point point) {
        CellIndex cell = grid.cellAt(point);
        return tiles.joinsCells()
                ? WangSpot.whole(cell)
                : IntStream.of(tiles.places())
                        .mapToObj(place -> new WangSpot(cell, place))
                        .min(Comparator.comparingDouble(spot -> pointOf(spot).distanceTo(point)))
                        .orElseThrow();
    }

    /** Where a spot lies. */
    public Point pointOf(WangSpot spot) {
        CellIndex other = spot.isWhole() ? spot.cell() : lattice.beyond(spot.cell(), spot.place());
        Point near = grid.centre(spot.cell().column(), spot.cell().row());
        Point far = grid.centre(other.column(), other.row());
        return new Point((near.x() + far.x()) / 2, (near.y() + far.y()) / 2);
    }

    /** The cells that meet at a spot. */
    public List<CellIndex> cellsOf(WangSpot spot) {
        return spot.isWhole()
                ? List.of(spot.cell())
                : lattice.sharing(spot.cell(), spot.place()).stream()
                        .map(WangSpot::cell)
                        .toList();
    }

    /** The terrain that a tile shows at a place, or at {@link WangId#MIDDLE} the most of. It is 0 outside the set. */
    public int terrainAt(@Nullable Cell cell, int place) {
        WangId id = Objects.requireNonNullElse(tiles.idOf(cell, lattice), WangId.NONE);
        return place != WangId.MIDDLE || tiles.joinsCells()
                ? id.at(place)
                : IntStream.of(tiles.places())
                        .mapToObj(id::at)
                        .max(Comparator.comparingLong(terrain -> share(id, terrain)))
                        .orElse(0);
    }

    /** Whether the set has a tile for the inside of an area of a terrain. A wall or a road needs none. */
    public boolean canFill(int terrain) {
        return terrain <= tiles.terrains()
                && (tiles.joinsCells() ? sample(terrain) != null : tiles.ids().contains(tiles.only(place -> terrain)));
    }

    /** The tile that shows the most of a terrain, for a swatch. Null where no tile shows it. */
    public @Nullable Cell sample(int terrain) {
        return tiles.ids().stream()
                .filter(id -> share(id, terrain) > 0)
                .max(Comparator.comparingLong(id -> share(id, terrain)))
                .map(id -> tiles.pick(id, 0))
                .orElse(null);
    }

    private static long share(WangId id, int terrain) {
        return IntStream.rangeClosed(0, WangId.MIDDLE)
                .filter(place -> id.at(place) == terrain)
                .count();
    }
}
