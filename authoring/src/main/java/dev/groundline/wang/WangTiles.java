package dev.groundline.wang;

import dev.groundline.scene.Cell;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.WangSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Wang set, indexed for painting. Tiles that cannot be read, or that name a terrain which it lacks, are left out. */
final class WangTiles {
    private final Map<WangId, List<Variation>> variations = new LinkedHashMap<>();
    private final Map<Cell, WangId> ids = new HashMap<>();
    private final int[] places;
    private final int terrains;
    private final boolean isSeeThrough;
    private final boolean joinsCells;
    private final Map<Integer, int[]> steps = new HashMap<>();

    private record Variation(Cell cell, double weight) {}

    WangTiles(TileSheet sheet, WangSet set) {
        places = WangId.placesOf(set.match());
        terrains = Math.min(set.names().size(), WangId.MOST_TERRAINS);
        Map<String, WangId> usable = new LinkedHashMap<>();
        for (String name : set.tiles().keySet()) {
            WangId written = WangId.in(set, name);
            WangId id = only(written::at).with(WangId.MIDDLE, written.middle());
            if (!id.equals(WangId.NONE)
                    && Cell.named(sheet.id(), name) != null
                    && IntStream.rangeClosed(0, WangId.MIDDLE).allMatch(place -> id.at(place) <= terrains)) {
                usable.put(name, id);
            }
        }
        joinsCells =
                set.match() != WangSet.Match.CORNERS && usable.values().stream().allMatch(id -> id.body() != 0);
        usable.forEach((name, written) -> {
            WangId id = written.with(WangId.MIDDLE, joinsCells ? written.body() : 0);
            Cell cell = Cell.read(name, sheet.id());
            ids.put(cell, id);
            variations
                    .computeIfAbsent(id, none -> new ArrayList<>())
                    .add(new Variation(cell, sheet.tile(cell).weight()));
        });
        isSeeThrough =
                variations.keySet().stream().anyMatch(id -> IntStream.of(places).anyMatch(place -> id.at(place) == 0));
    }

    int[] places() {
        return places;
    }

    int terrains() {
        return terrains;
    }

    /** Whether terrains border on nothing, as on a layer that lies over another. Otherwise they fill each tile. */
    boolean isSeeThrough() {
        return isSeeThrough;
    }

    /** Whether each tile is of one terrain, which it joins to like neighbours, as walls, roads and blobs do. */
    boolean joinsCells() {
        return joinsCells;
    }

    Set<WangId> ids() {
        return variations.keySet();
    }

    /** Null for an empty cell, and for a tile that is not of this set. */
    @Nullable
    WangId idOf(@Nullable Cell cell, WangLattice lattice) {
        WangId id = cell == null ? null : ids.get(cell.plain());
        return cell == null || id == null || cell.flips() == 0
                ? id
                : WangId.of(place -> id.at(lattice.unflipped(place, cell))).with(WangId.MIDDLE, id.middle());
    }

    /** An id with nothing at the places that do not count. */
    WangId only(IntUnaryOperator terrainAt) {
        WangId id = WangId.NONE;
        for (int place : places) {
            id = id.with(place, terrainAt.applyAsInt(place));
        }
        return id;
    }

    /** One of the tiles with an id, by weight; null where there is none. {@code chance} is from 0 up to 1. */
    @Nullable
    Cell pick(WangId id, double chance) {
        List<Variation> choices = variations.getOrDefault(id, List.of());
        double left = 0;
        for (Variation choice : choices) {
            left += chance * choice.weight();
        }
        for (Variation choice : choices) {
            left -= choice.weight();
            if (left < 0) {
                return choice.cell();
            }
        }
        return choices.isEmpty() ? null : choices.get(0).cell();
    }

    /** How many borders lie between two terrains at the least: two from water to grass, where only sand meets both. */
    int steps(int from, int to) {
        return steps.computeIfAbsent(from, this::stepsFrom)[to];
    }

    private int[] stepsFrom(int from) {
        int[] found = new int[terrains + 1];
        Arrays.fill(found, terrains + 1);
        found[from] = 0;
        for (int step = 1; step <= terrains; step++) {
            int last = step - 1;
            for (WangId id : ids()) {
                if (IntStream.of(places).anyMatch(place -> found[id.at(place)] == last)) {
                    IntStream.of(places)
                            .map(id::at)
                            .forEach(terrain -> found[terrain] = Math.min(found[terrain], last + 1));
                }
            }
        }
        return found;
    }
}
