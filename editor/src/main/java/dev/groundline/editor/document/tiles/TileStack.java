package dev.groundline.editor.document.tiles;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Level;
import dev.groundline.scene.Plane;
import dev.groundline.scene.PlaneContent;
import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one level or tile plane.
 *
 * @param letters the rows of letters, which lie lowest
 * @param layers from the bottom up
 */
public record TileStack(List<String> letters, List<TileLayer> layers) {
    /** Stands for the letters wherever a layer is asked for. No real layer has its empty id. */
    public static final TileLayer LETTERS = TileLayer.DEFAULT;

    /** It is empty where the item is neither a level nor a tile plane. */
    public static TileStack of(Scene scene, ItemRef owner) {
        return of(owner.find(scene.withLevels(scene.allLevels())));
    }

    /** Changes the tiles of every level and tile plane. */
    public static Scene changeAll(Scene scene, UnaryOperator<TileStack> change) {
        return scene.withLevels(scene.levels().stream()
                        .map(level -> (Level) change.apply(of(level)).putIn(level))
                        .toList())
                .withPlanes(scene.planes().stream()
                        .map(plane -> (Plane) change.apply(of(plane)).putIn(plane))
                        .toList());
    }

    /** Whether any level or plane has a tile in it. */
    public static boolean isAnyPainted(Scene scene) {
        return allOf(scene).anyMatch(TileStack::isPainted);
    }

    /** The length of the rows that one version of a scene does not share with an earlier one. */
    public static long charactersAdded(Scene before, Scene after) {
        Set<String> shared = Collections.newSetFromMap(new IdentityHashMap<>());
        rowsOf(before).forEach(shared::add);
        return rowsOf(after)
                .filter(row -> !shared.contains(row))
                .mapToLong(String::length)
                .sum();
    }

    private static Stream<String> rowsOf(Scene scene) {
        return allOf(scene)
                .flatMap(stack -> Stream.concat(
                        stack.letters.stream(), stack.layers.stream().flatMap(layer -> layer.rows().stream())));
    }

    private static Stream<TileStack> allOf(Scene scene) {
        return Stream.<Record>concat(scene.levels().stream(), scene.planes().stream())
                .map(TileStack::of);
    }

    public static TileStack of(@Nullable Record item) {
        if (item instanceof Level level) {
            return new TileStack(level.tiles(), level.layers());
        }
        return item instanceof Plane plane && plane.content() instanceof PlaneContent.Tiles tiles
                ? new TileStack(tiles.tiles(), tiles.layers())
                : new TileStack(List.of(), List.of());
    }

    public Scene putIn(Scene scene, ItemRef owner) {
        return Edits.update(
                owner.kind() == ItemKind.LEVEL ? scene.withLevels(scene.allLevels()) : scene,
                owner,
                Record.class,
                this::putIn);
    }

    public boolean isPainted() {
        return letters.stream().anyMatch(row -> !row.isBlank())
                || layers.stream().anyMatch(layer -> !layer.rows().isEmpty());
    }

    /** The layers from the top down, and last the letters if there are any. */
    public List<TileLayer> topDown() {
        List<TileLayer> all = new ArrayList<>(layers);
        all.sort(Comparator.comparing(TileLayer::place));
        Collections.reverse(all);
        if (!letters.isEmpty()) {
            all.add(LETTERS);
        }
        return all;
    }

    public Optional<TileLayer> find(@Nullable String id) {
        return Stream.concat(layers.stream(), Stream.of(LETTERS))
                .filter(layer -> layer.id().equals(id))
                .findFirst();
    }

    /** The index of a layer, or -1. */
    public int indexOf(String id) {
        return layers.stream().map(TileLayer::id).toList().indexOf(id);
    }

    /** Replaces the layer of the same id. A new one goes on top of those that are drawn no later than it. */
    public TileStack with(TileLayer layer) {
        List<TileLayer> all = new ArrayList<>(layers);
        int index = indexOf(layer.id());
        if (index >= 0) {
            all.set(index, layer);
        } else {
            all.add(
                    (int) layers.stream()
                            .filter(other -> other.place().compareTo(layer.place()) <= 0)
                            .count(),
                    layer);
        }
        return new TileStack(letters, all);
    }

    public TileStack without(String id) {
        return id.equals(LETTERS.id())
                ? new TileStack(List.of(), layers)
                : new TileStack(
                        letters,
                        layers.stream().filter(layer -> !layer.id().equals(id)).toList());
    }

    public TileStack changeLayers(UnaryOperator<TileLayer> change) {
        return new TileStack(letters, layers.stream().map(change).toList());
    }

    /** With empty columns and rows put before the first. */
    TileStack padded(int columns, int rows) {
        String empties = columns == 0 ? "" : ".*" + columns + " ";
        return new TileStack(padded(letters, " ".repeat(columns), rows), layers).changeLayers(layer -> {
            TileLayer moved = layer.withRows(padded(layer.rows(), empties, rows));
            return moved.withCells(moved.cells().map(layer.sheet(), cell -> cell));
        });
    }

    private static List<String> padded(List<String> text, String start, int rows) {
        return text.isEmpty()
                ? text
                : Stream.concat(
                                Collections.nCopies(rows, "").stream(),
                                text.stream().map(row -> row.isEmpty() ? row : start + row))
                        .toList();
    }

    private Record putIn(Record item) {
        if (item instanceof Level level) {
            return level.withTiles(letters).withLayers(layers);
        }
        return item instanceof Plane plane && plane.content() instanceof PlaneContent.Tiles tiles
                ? plane.withContent(tiles.withTiles(letters).withLayers(layers))
                : item;
    }
}
