package dev.groundline.wang;

import dev.groundline.scene.CellIndex;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stroke with a set whose tiles join like neighbours. Each cell keeps its terrain, and only its outline changes. */
record CellStroke(
        WangTiles tiles, WangLattice lattice, Function<CellIndex, @Nullable WangId> old, Predicate<CellIndex> isOpen) {
    /** Where the set lacks a tile, one wrong edge is worse than four wrong corners. */
    private static final int EDGE_COST = 5;

    /** The id of each painted cell and of its neighbours. */
    Map<CellIndex, WangId> paint(Collection<WangSpot> spots, int terrain) {
        Set<CellIndex> painted =
                spots.stream().map(WangSpot::cell).filter(isOpen).collect(Collectors.toSet());
        ToIntFunction<CellIndex> terrainOf = at -> painted.contains(at)
                ? terrain
                : Objects.requireNonNullElse(old.apply(at), WangId.NONE).middle();
        Map<WangId, WangId> nearest = new HashMap<>();
        Map<CellIndex, WangId> ids = new HashMap<>();
        for (CellIndex cell : painted) {
            for (int place = 0; place <= WangId.MIDDLE; place++) {
                CellIndex at = place == WangId.MIDDLE ? cell : lattice.beyond(cell, place);
                if (!ids.containsKey(at) && isOpen.test(at)) {
                    ids.put(at, nearest.computeIfAbsent(wanted(at, terrainOf), this::nearest));
                }
            }
        }
        return ids;
    }

    private WangId wanted(CellIndex cell, ToIntFunction<CellIndex> terrainOf) {
        int own = terrainOf.applyAsInt(cell);
        boolean[] alike = new boolean[WangId.PLACES];
        for (int place = 0; place < WangId.PLACES; place++) {
            alike[place] = terrainOf.applyAsInt(lattice.beyond(cell, place)) == own;
        }
        return tiles.only(place ->
                        alike[place] && (place % 2 == 0 || (alike[place - 1] && alike[(place + 1) % WangId.PLACES]))
                                ? own
                                : 0)
                .with(WangId.MIDDLE, own);
    }

    private WangId nearest(WangId wanted) {
        return tiles.ids().stream()
                .filter(id -> id.middle() == wanted.middle())
                .min(Comparator.comparingInt(id -> IntStream.of(tiles.places())
                        .filter(place -> (id.at(place) == id.middle()) != (wanted.at(place) == id.middle()))
                        .map(place -> place % 2 == 0 ? EDGE_COST : 1)
                        .sum()))
                .orElse(WangId.NONE);
    }
}
