package dev.groundline.editor.document.tiles;

import dev.groundline.scene.Cell;
import dev.groundline.scene.TileSheet;
import dev.groundline.scene.Tileset;
import dev.groundline.scene.WangSet;
import dev.groundline.wang.WangId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds, renames and removes the terrains of a sheet. Maps hold plain tiles, so none of this changes a map. */
public final class TerrainEdits {
    private TerrainEdits() {}

    /** Changes a terrain's set. One that has no terrain left goes. */
    public static Tileset change(Tileset tileset, TerrainPaint terrain, UnaryOperator<WangSet> change) {
        return TileEdits.changeSheet(
                tileset,
                terrain.sheet(),
                sheet -> sheet.withTerrains(sheet.terrains().stream()
                        .map(set -> set.id().equals(terrain.set()) ? change.apply(set) : set)
                        .filter(set ->
                                !set.id().equals(terrain.set()) || !set.names().isEmpty())
                        .toList()));
    }

    /** The tiles that show a terrain in their middle, or at half of their places or more. */
    public static List<Cell> tilesOf(Tileset tileset, TerrainPaint terrain) {
        WangSet set = terrain.setIn(tileset);
        int[] places = WangId.placesOf(set.match());
        return set.tiles().keySet().stream()
                .filter(tile -> {
                    WangId id = WangId.in(set, tile);
                    long shown = IntStream.of(places)
                            .filter(place -> id.at(place) == terrain.terrain())
                            .count();
                    boolean alone = set.match() != WangSet.Match.CORNERS
                            && shown > 0
                            && IntStream.of(places)
                                            .filter(place -> id.at(place) != 0)
                                            .count()
                                    == shown;
                    return id.middle() == 0 ? alone || 2 * shown >= places.length : id.middle() == terrain.terrain();
                })
                .map(tile -> Cell.read(tile, terrain.sheet()))
                .filter(Cell::isReadable)
                .toList();
    }

    public static WangSet renamed(WangSet set, int terrain, String name) {
        List<String> names = new ArrayList<>(set.names());
        names.set(terrain - 1, name);
        return set.withNames(names);
    }

    /** Without a terrain, and without the tiles that show it. */
    public static WangSet without(WangSet set, int terrain) {
        List<String> names = new ArrayList<>(set.names());
        names.remove(terrain - 1);
        WangSet rest = set.withNames(names).withTiles(Map.of());
        for (String tile : set.tiles().keySet()) {
            WangId id = WangId.in(set, tile);
            if (IntStream.rangeClosed(0, WangId.MIDDLE).noneMatch(place -> id.at(place) == terrain)) {
                rest = renumbered(id, number -> number > terrain ? number - 1 : number)
                        .putIn(rest, tile);
            }
        }
        return rest;
    }

    /** Adds a set to a sheet. Where one of its kind has a terrain of the same name, the two become one, so that they meet. */
    public static TileSheet join(TileSheet sheet, WangSet added) {
        List<WangSet> sets = new ArrayList<>(sheet.terrains());
        WangSet host = sets.stream()
                .filter(set -> set.match() == added.match() && !Collections.disjoint(set.names(), added.names()))
                .findFirst()
                .orElse(null);
        if (host == null) {
            sets.add(added);
            return sheet.withTerrains(sets);
        }
        List<String> names = Stream.concat(
                        host.names().stream(),
                        added.names().stream().filter(name -> !host.names().contains(name)))
                .toList();
        WangSet joined = host.withNames(names);
        for (String tile : added.tiles().keySet()) {
            joined = renumbered(
                            WangId.in(added, tile),
                            number -> number == 0
                                    ? 0
                                    : names.indexOf(added.names().get(number - 1)) + 1)
                    .putIn(joined, tile);
        }
        sets.set(sets.indexOf(host), joined);
        return sheet.withTerrains(sets);
    }

    private static WangId renumbered(WangId id, IntUnaryOperator number) {
        WangId result = id;
        for (int place = 0; place <= WangId.MIDDLE; place++) {
            result = result.with(place, number.applyAsInt(id.at(place)));
        }
        return result;
    }
}
