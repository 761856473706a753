package dev.groundline.wang;

import dev.groundline.scene.CellIndex;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stroke with a set whose borders run through its tiles. It marks the painted corners and edges. Where the set has no
 * tile for a cell, the cell's other places give way as little as they can, and the cells that share them follow. So
 * water that is painted on grass gets a beach, if only sand meets both.
 */
final class BorderStroke {
    /** A place that has given way is this many times as slow to do so again. */
    private static final int STIFFENING = 4;

    /** A place of this firmness gives way no more, which ends every stroke. */
    private static final int FIRM = 1024;

    /** Of a place that nothing is known of, against 1 for a place of a tile that was there. */
    private static final int GUESSED = 0;

    private final WangTiles tiles;
    private final WangLattice lattice;
    private final Function<CellIndex, @Nullable WangId> old;
    private final Predicate<CellIndex> isOpen;
    private final int terrain;
    private final Map<CellIndex, Draft> drafts = new HashMap<>();
    private final Deque<CellIndex> unsettled = new ArrayDeque<>();

    /** A cell that the stroke has reached. */
    private static final class Draft {
        WangId wanted = WangId.NONE;
        final short[] firmness = new short[WangId.PLACES];
        /** In cells, from the nearest that was painted. */
        int distance;

        boolean isQueued;
    }

    BorderStroke(
            WangTiles tiles,
            WangLattice lattice,
            Function<CellIndex, @Nullable WangId> old,
            Predicate<CellIndex> isOpen,
            int terrain) {
        this.tiles = tiles;
        this.lattice = lattice;
        this.old = old;
        this.isOpen = isOpen;
        this.terrain = terrain;
    }

    /** The id of each cell that the stroke reaches. */
    Map<CellIndex, WangId> paint(Collection<WangSpot> spots) {
        List<CellIndex> touched = spots.stream()
                .flatMap(spot -> spot.isWhole() ? Stream.of(spot) : lattice.sharing(spot.cell(), spot.place()).stream())
                .map(WangSpot::cell)
                .filter(isOpen)
                .toList();
        Map<CellIndex, WangId> ids = new HashMap<>();
        if (terrain == 0 && !tiles.isSeeThrough()) {
            touched.forEach(at -> ids.put(at, WangId.NONE));
            return ids;
        }
        touched.forEach(at -> drafts.computeIfAbsent(at, same -> draft(at, 0)));
        for (WangSpot spot : spots) {
            for (int place : tiles.places()) {
                if (spot.isWhole() || spot.place() == place) {
                    mark(spot.cell(), place, terrain, FIRM, 0);
                }
            }
        }
        while (!unsettled.isEmpty()) {
            settle(unsettled.remove());
        }
        drafts.forEach((at, draft) -> ids.put(at, nearest(draft)));
        return ids;
    }

    private void mark(CellIndex cell, int place, int to, int firmness, int distance) {
        for (WangSpot spot : lattice.sharing(cell, place)) {
            CellIndex at = spot.cell();
            Draft draft = drafts.get(at);
            // A set that fills its tiles has no border with nothing, so it does not spread into empty cells.
            if (draft == null && isOpen.test(at) && (tiles.isSeeThrough() || old.apply(at) != null)) {
                draft = draft(at, distance);
                drafts.put(at, draft);
            }
            if (draft != null) {
                draft.wanted = draft.wanted.with(spot.place(), to);
                draft.firmness[spot.place()] = (short) firmness;
                if (!draft.isQueued) {
                    draft.isQueued = unsettled.add(at);
                }
            }
        }
    }

    private Draft draft(CellIndex cell, int distance) {
        Draft draft = new Draft();
        draft.distance = distance;
        for (int place : tiles.places()) {
            int known = knownAt(cell, place);
            boolean isGuess = known == 0 && !tiles.isSeeThrough();
            draft.wanted = draft.wanted.with(place, isGuess ? terrain : known);
            draft.firmness[place] = (short) (isGuess ? GUESSED : 1);
        }
        return draft;
    }

    /** What a cell shows at a place; for one that is not of the set, what a neighbour shows there. */
    private int knownAt(CellIndex cell, int place) {
        for (WangSpot spot : lattice.sharing(cell, place)) {
            WangId id = old.apply(spot.cell());
            if (id != null) {
                return id.at(spot.place());
            }
        }
        return 0;
    }

    private void settle(CellIndex cell) {
        Draft draft = Objects.requireNonNull(drafts.get(cell));
        WangId nearest = nearest(draft);
        for (int place : tiles.places()) {
            int firmness = draft.firmness[place];
            if (nearest.at(place) != draft.wanted.at(place) && firmness < FIRM && draft.distance <= tiles.terrains()) {
                mark(cell, place, nearest.at(place), Math.max(1, firmness) * STIFFENING, draft.distance + 1);
            }
        }
        draft.isQueued = false;
    }

    private WangId nearest(Draft draft) {
        if (tiles.ids().contains(draft.wanted) || draft.wanted.equals(WangId.NONE)) {
            return draft.wanted;
        }
        return Stream.concat(tiles.ids().stream(), tiles.isSeeThrough() ? Stream.of(WangId.NONE) : Stream.empty())
                .min(Comparator.<WangId>comparingInt(id -> misfit(id, draft)).thenComparingInt(this::strangeness))
                .orElse(WangId.NONE);
    }

    private int misfit(WangId id, Draft draft) {
        int misfit = 0;
        for (int place : tiles.places()) {
            misfit += draft.firmness[place] * tiles.steps(draft.wanted.at(place), id.at(place));
        }
        return misfit;
    }

    /** Of tiles that fit equally, the one that is most like what is being painted wins. */
    private int strangeness(WangId id) {
        return IntStream.of(tiles.places())
                .map(place -> tiles.steps(terrain, id.at(place)))
                .sum();
    }
}
