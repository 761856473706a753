package dev.groundline.revision;

import dev.groundline.references.FreeNames;
import dev.groundline.scene.Cell;
import dev.groundline.scene.CellGrid;
import dev.groundline.scene.CellIndex;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import dev.groundline.scene.Tileset;
import dev.groundline.tiles.GridProjection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings versions of a painted scene to where an id means one layer or sheet, and a column and a row one cell. */
final class LayerAlignment {
    /** The share of a letter's cells that must have become one tile, for the letter to count as converted to it. */
    private static final double CONVERTED = 0.75;

    /** An origin that is this many cells away is another place, and no room to paint in. */
    private static final int MOST_ROOM = 4096;

    private LayerAlignment() {}

    static SceneVersions of(SceneVersions versions) {
        SceneVersions aligned = versions;
        for (int side = 0; side < 2; side++) {
            aligned = convertedLikeOurs(renamedLikeOurs(SheetAlignment.renamedLikeOurs(aligned)))
                    .swapped();
        }
        return fromOneOrigin(withTheirLayersNumbered(SheetAlignment.withTheirsNumbered(aligned)));
    }

    private static SceneVersions renamedLikeOurs(SceneVersions versions) {
        Map<ValueName, Map<String, String>> renames = new HashMap<>();
        forEach(versions, (old, our, their) -> {
            Map<String, String> ids =
                    Renames.inList(IdentifiedItems.byId(old.layers()), IdentifiedItems.byId(our.layers()));
            ids.entrySet()
                    .removeIf(id -> their.layer(id.getKey()).isPresent()
                            == their.layer(id.getValue()).isPresent());
            renames.put(old.name(), ids);
        });
        return versions.map(scene -> renamed(scene, renames));
    }

    /** No other file names a layer, so two that were added under one id are both kept. */
    private static SceneVersions withTheirLayersNumbered(SceneVersions versions) {
        Map<ValueName, Map<String, String>> renames = new HashMap<>();
        forEach(versions, (old, our, their) -> {
            Set<String> taken = Stream.of(old, our, their)
                    .flatMap(holder -> holder.layers().stream())
                    .map(TileLayer::id)
                    .collect(Collectors.toCollection(HashSet::new));
            for (TileLayer layer : their.layers()) {
                if (old.layer(layer.id()).isEmpty()
                        && !our.layer(layer.id()).orElse(layer).equals(layer)) {
                    renames.computeIfAbsent(their.name(), none -> new HashMap<>())
                            .put(layer.id(), FreeNames.first(layer.id(), taken::add));
                }
            }
        });
        return new SceneVersions(versions.base(), versions.ours(), renamed(versions.theirs(), renames));
    }

    /** Where we replaced letters with a layer and they painted on with letters, their letters are converted too. */
    private static SceneVersions convertedLikeOurs(SceneVersions versions) {
        Map<ValueName, UnaryOperator<TileHolder>> conversions = new HashMap<>();
        forEach(versions, (old, our, their) -> {
            TileLayer layer = our.layers().isEmpty() ? null : our.layers().get(0);
            if (layer == null
                    || old.layer(layer.id()).isPresent()
                    || their.layer(layer.id()).isPresent()
                    || !our.letters().isEmpty()
                    || their.letters().isEmpty()
                    || their.letters().equals(old.letters())) {
                return;
            }
            Map<Integer, Cell> cells = cellsByLetter(new TileGrid(old.letters()), layer.cells());
            if (Stream.of(old, their)
                    .flatMap(holder -> holder.letters().stream())
                    .flatMapToInt(String::codePoints)
                    .allMatch(letter -> letter == TileGrid.EMPTY || cells.containsKey(letter))) {
                conversions.put(old.name(), holder -> converted(holder, layer, cells));
            }
        });
        UnaryOperator<Scene> convert = scene -> TileHolder.update(
                scene,
                holder -> conversions.getOrDefault(holder.name(), same -> same).apply(holder));
        return new SceneVersions(convert.apply(versions.base()), versions.ours(), convert.apply(versions.theirs()));
    }

    private static Map<Integer, Cell> cellsByLetter(TileGrid letters, CellGrid cells) {
        Map<Integer, List<@Nullable Cell>> became = new HashMap<>();
        for (int row = 0; row < letters.height(); row++) {
            for (int column = 0; letters.has(column, row); column++) {
                became.computeIfAbsent(letters.at(column, row), none -> new ArrayList<>())
                        .add(cells.at(column, row));
            }
        }
        became.remove(TileGrid.EMPTY);
        Map<Integer, Cell> found = new HashMap<>();
        became.forEach((letter, all) -> all.stream()
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(cell -> cell, Collectors.counting()))
                .forEach((cell, count) -> {
                    if (count >= CONVERTED * all.size()) {
                        found.put(letter, cell);
                    }
                }));
        return found;
    }

    private static TileHolder converted(TileHolder holder, TileLayer like, Map<Integer, Cell> cells) {
        TileGrid letters = new TileGrid(holder.letters());
        TileLayer layer = like.withCells(CellGrid.of(
                like.sheet(), letters.width(), letters.height(), (column, row) -> cells.get(letters.at(column, row))));
        return holder.with(
                List.of(),
                Stream.concat(Stream.of(layer), holder.layers().stream()).toList());
    }

    /** A map that grows up or to the left moves its origin. Each version is given the room that any has made. */
    private static SceneVersions fromOneOrigin(SceneVersions versions) {
        if (!(versions.base().tileset() instanceof Tileset tileset)) {
            return versions;
        }
        GridProjection grid = GridProjection.of(tileset, versions.base());
        Function<Scene, CellIndex> firstCell =
                scene -> grid.cellAt(GridProjection.of(tileset, scene).centre(0, 0));
        int left = versions.all()
                .mapToInt(scene -> firstCell.apply(scene).column())
                .min()
                .orElseThrow();
        int top = versions.all()
                .mapToInt(scene -> firstCell.apply(scene).row())
                .min()
                .orElseThrow();
        Point origin = grid.origin().plus(grid.centre(left, top).minus(grid.centre(0, 0)));
        boolean isMoved = versions.all().map(firstCell).anyMatch(at -> !at.equals(new CellIndex(0, 0)));
        boolean areWholeCells = versions.all().allMatch(scene -> {
            CellIndex at = firstCell.apply(scene);
            GridProjection own = GridProjection.of(tileset, scene);
            return IntStream.of(0, 1).allMatch(i -> own.centre(i, i).equals(grid.centre(at.column() + i, at.row() + i)))
                    && Math.max(at.column() - left, at.row() - top) < MOST_ROOM;
        });
        return isMoved && areWholeCells
                ? versions.map(scene -> padded(
                                scene,
                                firstCell.apply(scene).column() - left,
                                firstCell.apply(scene).row() - top)
                        .withTileOrigin(origin))
                : versions;
    }

    private static Scene padded(Scene scene, int columns, int rows) {
        return TileHolder.update(scene, holder -> holder.with(
                        holder.letters().isEmpty()
                                ? List.of()
                                : Stream.concat(
                                                Collections.nCopies(rows, "").stream(),
                                                holder.letters().stream()
                                                        .map(row -> row.isEmpty() ? row : " ".repeat(columns) + row))
                                        .toList(),
                        holder.layers())
                .withEach(layer -> {
                    CellGrid cells = layer.cells();
                    return layer.withCells(CellGrid.of(
                            layer.sheet(),
                            cells.columns() + columns,
                            cells.rows() + rows,
                            (column, row) -> cells.at(column - columns, row - rows)));
                }));
    }

    private static Scene renamed(Scene scene, Map<ValueName, Map<String, String>> renames) {
        return TileHolder.update(
                scene,
                holder -> holder.withEach(layer -> layer.withId(
                        renames.getOrDefault(holder.name(), Map.of()).getOrDefault(layer.id(), layer.id()))));
    }

    private static void forEach(SceneVersions versions, HolderVisitor visitor) {
        Map<ValueName, TileHolder> old = TileHolder.allIn(versions.base());
        Map<ValueName, TileHolder> their = TileHolder.allIn(versions.theirs());
        TileHolder.allIn(versions.ours())
                .forEach((name, our) -> visitor.visit(
                        old.getOrDefault(name, our.with(List.of(), List.of())),
                        our,
                        their.getOrDefault(name, TileHolder.NONE)));
    }

    private interface HolderVisitor {
        void visit(TileHolder old, TileHolder our, TileHolder their);
    }
}
