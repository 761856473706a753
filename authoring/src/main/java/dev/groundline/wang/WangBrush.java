package dev.groundline.wang;

import dev.groundline.scene.Cell;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.WangSet;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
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
        // The inside of an area is all one id, so only its rim is worked out.
        WangId full = tiles.only(place -> terrain).with(WangId.MIDDLE, tiles.joinsCells() ? terrain : 0);
        Set<CellIndex> inside =
                terrain == 0 || tiles.ids().contains(full) ? insideOf(spots, canvas.isOpen()) : Set.of();
        List<WangSpot> rim =
                spots.stream().filter(spot -> !inside.contains(spot.cell())).toList();
        Function<CellIndex, @Nullable WangId> known = at -> inside.contains(at) ? full : old.apply(at);
        Predicate<CellIndex> isOpen =
                at -> !inside.contains(at) && canvas.isOpen().test(at);
        Map<CellIndex, WangId> ids = tiles.joinsCells()
                ? new CellStroke(tiles, lattice, known, isOpen).paint(rim, terrain)
                : new BorderStroke(tiles, lattice, known, isOpen, terrain).paint(rim);
        // A tile of another set has no terrain, so erasing leaves it.
        BiConsumer<CellIndex, WangId> change = (at, id) -> {
            if (!id.equals(Objects.requireNonNullElse(old.apply(at), WangId.NONE))) {
                changes.put(at, tiles.pick(id, Seeded.unit(Seeded.hash(seed, at.row()), at.column())));
            }
        };
        ids.forEach(change);
        inside.forEach(at -> change.accept(at, full));
        return changes;
    }

    /** The cells that are painted whole, as all round them are. */
    private Set<CellIndex> insideOf(Collection<WangSpot> spots, Predicate<CellIndex> isOpen) {
        Set<CellIndex> whole = new HashSet<>(2 * spots.size());
        spots.stream()
                .filter(WangSpot::isWhole)
                .map(WangSpot::cell)
                .filter(isOpen)
                .forEach(whole::add);
        List<CellIndex> rim = new ArrayList<>();
        for (CellIndex cell : whole) {
            int place = 0;
            while (place < WangId.PLACES && whole.contains(lattice.beyond(cell, place))) {
                place++;
            }
            if (place < WangId.PLACES) {
                rim.add(cell);
            }
        }
        rim.forEach(whole::remove);
        return whole;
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
