package dev.groundline.revision;

import dev.groundline.scene.Scene;
import dev.groundline.scene.TileLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges the rows of a scene that has painted layers. Layers lie on one grid, so rows and columns are followed through
 * all of them at once: the ground shows how a sparse layer has moved, and that an empty or a new one must move with it.
 */
final class LayerMerge {
    /** By the key that holds them. */
    final Map<ValueName, List<Conflict>> conflicts = new LinkedHashMap<>();

    /** The versions with their rows merged: they differ in them only at the conflicts. */
    final SceneVersions merged;

    private final CellLetters alphabet = new CellLetters();
    private final TilePiles piles = new TilePiles();
    private final Map<ValueName, LetterRows> base;
    private final Map<ValueName, LetterRows> ours;
    private final Map<ValueName, LetterRows> theirs;
    private final Map<ValueName, MergedValue> rows = new HashMap<>();

    /**
     * The letters of a level or a plane, or one of its layers.
     *
     * @param stack the same for all that move together
     */
    private record LetterRows(ValueName stack, @Nullable TileLayer layer, List<String> text) {}

    LayerMerge(SceneVersions versions) {
        base = read(versions.base());
        ours = read(versions.ours());
        theirs = read(versions.theirs());
        List<Conflict> whole = new ArrayList<>();
        Stream.of(ours, theirs)
                .flatMap(side -> side.entrySet().stream())
                .collect(Collectors.groupingBy(
                        grid -> grid.getValue().stack(),
                        LinkedHashMap::new,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toCollection(LinkedHashSet::new))))
                .forEach((stack, names) -> {
                    List<GridEdit> our = accounts(names, ours);
                    List<GridEdit> their = accounts(names, theirs);
                    if (stack.equals(ValueName.FILE)) {
                        whole.addAll(TileShifts.lostBy(our, versions, true));
                        whole.addAll(TileShifts.lostBy(their, versions.swapped(), false));
                    }
                    names.forEach(name -> merge(name, our, their));
                    if (!isStill(our, their)) {
                        // Choosing either side of a layer that cannot follow the others would leave it out of step.
                        names.stream()
                                .flatMap(name -> conflicts.getOrDefault(name, List.of()).stream())
                                .filter(conflict -> names.contains(conflict.subject()))
                                .forEach(whole::add);
                    }
                });
        if (whole.isEmpty()) {
            merged = new SceneVersions(
                    write(versions.base(), true), write(versions.ours(), true), write(versions.theirs(), false));
        } else {
            // The choice is between the two maps, whole.
            merged = versions;
            conflicts.clear();
            Conflict first = whole.get(0);
            Stream.of("levels", "planes", "tileOrigin")
                    .map(ValueName.FILE::key)
                    .forEach(key -> conflicts.put(key, List.of(new Conflict(key, first.ours(), first.theirs()))));
        }
    }

    private Map<ValueName, LetterRows> read(Scene scene) {
        Map<ValueName, LetterRows> grids = new LinkedHashMap<>();
        TileHolder.allIn(scene).forEach((name, holder) -> {
            ValueName stack = holder.isOnGround() ? ValueName.FILE : name;
            grids.put(holder.lettersName(), new LetterRows(stack, null, holder.letters()));
            holder.layers()
                    .forEach(layer ->
                            grids.put(holder.rowsName(layer), new LetterRows(stack, layer, alphabet.of(layer))));
        });
        return grids;
    }

    private List<GridEdit> accounts(Set<ValueName> names, Map<ValueName, LetterRows> side) {
        List<ValueName> kept = names.stream()
                .filter(name ->
                        !textOf(base, name).isEmpty() && !textOf(side, name).isEmpty())
                .toList();

        TileGrid before = stackOf(kept, base);
        return kept.stream().allMatch(name -> textOf(base, name).equals(textOf(side, name)))
                ? GridEdit.painted(before, before)
                : GridEdit.between(before, stackOf(kept, side));
    }

    private TileGrid stackOf(List<ValueName> names, Map<ValueName, LetterRows> version) {
        return piles.stack(names.stream().map(name -> textOf(version, name)).toList());
    }

    private void merge(ValueName name, List<GridEdit> ourStack, List<GridEdit> theirStack) {
        boolean isInBoth = ours.containsKey(name) && theirs.containsKey(name);
        List<String> old = textOf(base, name);
        List<String> our = textOf(ours, name);
        List<String> their = textOf(theirs, name);

        // What one side deleted, or both added, is left to be merged whole.
        if (base.containsKey(name) != isInBoth || (our.isEmpty() && their.isEmpty())) {
            return;
        }
        MergedValue value = isStill(ourStack, theirStack) ? MergedValue.ifUndisputed(old, our, their) : null;
        if (value == null) {
            TileGrid before = new TileGrid(old);
            boolean isLayer = name.keys().equals("rows");
            value = GridMerge.ofLayer(
                    name,
                    GridEdit.within(ourStack, before, new TileGrid(our)),
                    GridEdit.within(theirStack, before, new TileGrid(their)),
                    letter -> isLayer ? alphabet.spell(letter, sheetOf(name)) : GridMerge.quote(letter));
        }
        rows.put(name, value);
        if (!value.isClean()) {
            conflicts.put(name, value.conflicts());
        }
    }

    private static boolean isStill(List<GridEdit> our, List<GridEdit> their) {
        return Stream.concat(our.stream(), their.stream()).allMatch(GridEdit::isInPlace);
    }

    private Scene write(Scene scene, boolean withOurs) {
        Function<ValueName, Optional<List<?>>> result = name -> Optional.ofNullable(rows.get(name))
                .map(value -> (List<?>) (withOurs ? value.withOurs() : value.withTheirs()));
        return TileHolder.update(scene, holder -> holder.with(
                        result.apply(holder.lettersName())
                                .map(text ->
                                        text.stream().map(String.class::cast).toList())
                                .orElse(holder.letters()),
                        holder.layers())
                .withEach(layer -> {
                    ValueName name = holder.rowsName(layer);
                    return result.apply(name)
                            .map(text -> layer.withCells(alphabet.cellsOf(text, sheetOf(name))))
                            .orElse(layer);
                }));
    }

    /** A layer's sheet only says how its cells are spelled, so no two are a conflict. */
    private @Nullable String sheetOf(ValueName name) {
        String our = sheetIn(ours, name);
        return our == null || (our.equals(sheetIn(base, name)) && theirs.containsKey(name))
                ? sheetIn(theirs, name)
                : our;
    }

    private static @Nullable String sheetIn(Map<ValueName, LetterRows> version, ValueName name) {
        return Optional.ofNullable(version.get(name))
                .map(LetterRows::layer)
                .map(TileLayer::sheet)
                .orElse(null);
    }

    private static List<String> textOf(Map<ValueName, LetterRows> version, ValueName name) {
        return Optional.ofNullable(version.get(name)).map(LetterRows::text).orElse(List.of());
    }
}
