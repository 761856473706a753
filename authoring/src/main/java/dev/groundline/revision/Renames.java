package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.references.Namespace;
import dev.groundline.references.References;
import dev.groundline.revision.IdentifiedItems.ScopedId;
import dev.groundline.scene.Document;
import dev.groundline.scene.Refers;
import dev.groundline.scene.SheetTile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the objects that a side has given another id, and tells them from one that was deleted and another added. */
final class Renames {
    private Renames() {}

    /**
     * The new id of each renamed object. It is one that has gone while a single one like it has come in its place,
     * and has taken over its uses.
     */
    static Map<ScopedId, String> between(Document base, Document side) {
        Map<ScopedId, String> renames = new LinkedHashMap<>();
        // An object may be like its old self only once the renames of those that it names are known.
        for (Map<ScopedId, String> found = find(base, side);
                !found.isEmpty();
                found = find(apply(base, renames), side)) {
            renames.putAll(found);
        }
        return renames;
    }

    static Document apply(Document document, Map<ScopedId, String> renames) {
        return renames.isEmpty()
                ? document
                : References.rewrite(
                        document,
                        named -> renames.getOrDefault(new ScopedId(Namespace.of(named), named.text()), named.text()));
    }

    /** The old name of each object that one side has renamed in a map, where the other still has it under that name. */
    static Map<Object, Object> inMap(Map<?, ?> base, Map<?, ?> side, Map<?, ?> other) {
        Map<Object, Object> oldNames = new HashMap<>();
        pairUp(onlyIn(base, side), onlyIn(side, base), base::get, side::get, (old, now) -> {
            if (side.get(now) instanceof Record value
                    && Keys.describes(value)
                    && !(value instanceof SheetTile)
                    && other.containsKey(old)
                    && !other.containsKey(now)) {
                oldNames.put(now, old);
            }
        });
        return oldNames;
    }

    private static Map<ScopedId, String> find(Document base, Document side) {
        Map<ScopedId, String> found = new LinkedHashMap<>();
        for (KeySpec key : Keys.of(base.getClass()).all()) {
            if (IdentifiedItems.listed(key) && !Objects.equals(key.get((Record) base), key.get((Record) side))) {
                Namespace namespace = Namespace.ofIdsIn(key.type().item().javaType());
                inList(IdentifiedItems.byId(key.get((Record) base)), IdentifiedItems.byId(key.get((Record) side)))
                        .forEach((old, now) -> found.put(new ScopedId(namespace, old), now));
            }
        }
        if (!found.isEmpty()) {
            Set<ScopedId> taken = IdentifiedItems.declaredIn(base).keySet();
            Set<ScopedId> declared = IdentifiedItems.declaredIn(side).keySet();
            Set<ScopedId> usedBefore = Uses.in(base).names();
            Set<ScopedId> used = Uses.in(side).names();
            found.entrySet().removeIf(rename -> {
                ScopedId old = rename.getKey();
                ScopedId now = new ScopedId(old.namespace(), rename.getValue());
                return !taken.contains(old)
                        || taken.contains(now)
                        || declared.contains(old)
                        || (usedBefore.contains(old) && !used.contains(now) && !used.contains(old));
            });
        }
        return found;
    }

    static Map<String, String> inList(Map<String, Object> before, Map<String, Object> after) {
        Map<String, String> found = new LinkedHashMap<>();
        Set<String> gone = onlyIn(before, after);
        Set<String> come = onlyIn(after, before);
        // An id that byId has numbered, as a repeat, is not the object's own.
        gone.removeIf(id -> !id.equals(IdentifiedItems.of(before.get(id))));
        come.removeIf(id -> !id.equals(IdentifiedItems.of(after.get(id))));
        for (int pass = 0; pass < 4 && !gone.isEmpty() && !come.isEmpty(); pass++) {
            boolean whole = pass < 2;
            Map<String, String> oldNeighbours = neighbours(before, after, pass % 2 == 0);
            Map<String, String> newNeighbours = neighbours(after, before, pass % 2 == 0);
            pairUp(
                    gone,
                    come,
                    id -> Arrays.asList(oldNeighbours.get(id), outline(before.get(id), whole)),
                    id -> Arrays.asList(newNeighbours.get(id), outline(after.get(id), whole)),
                    (old, now) -> {
                        if (whole || keepsMostLines(before.get(old), after.get(now))) {
                            found.put(old, now);
                            gone.remove(old);
                            come.remove(now);
                        }
                    });
        }
        return found;
    }

    /** Joins each two names that have a signature which no other has. */
    private static <T> void pairUp(
            Set<? extends T> gone,
            Set<? extends T> come,
            Function<T, ?> oldSignature,
            Function<T, ?> newSignature,
            BiConsumer<T, T> join) {
        Map<?, List<T>> arrivals = come.stream().collect(Collectors.groupingBy(newSignature));
        Map<?, List<T>> departures = gone.stream().collect(Collectors.groupingBy(oldSignature));
        departures.forEach((signature, old) -> {
            List<T> now = arrivals.getOrDefault(signature, List.of());
            if (old.size() == 1 && now.size() == 1) {
                join.accept(old.get(0), now.get(0));
            }
        });
    }

    /** For each id that only one list has, the nearest id before it, or after it, that both have. */
    private static Map<String, String> neighbours(Map<String, Object> list, Map<String, Object> other, boolean before) {
        List<String> ids = new ArrayList<>(list.keySet());
        if (!before) {
            Collections.reverse(ids);
        }
        Map<String, String> neighbours = new HashMap<>();
        String neighbour = "";
        for (String id : ids) {
            if (other.containsKey(id)) {
                neighbour = id;
            } else {
                neighbours.put(id, neighbour);
            }
        }
        return neighbours;
    }

    /** An object without its id or those within it, and unless {@code whole}, without the rows, actions or states that it holds. */
    private static Record outline(@Nullable Object item, boolean whole) {
        Record outline = References.rewrite(
                (Record) Objects.requireNonNull(item), named -> named.refers() == Refers.SELF ? "" : named.text());
        for (KeySpec key : Keys.of(outline).all()) {
            outline = !whole && holdsLines(key) ? key.with(outline, null) : outline;
        }
        return outline;
    }

    private static boolean keepsMostLines(@Nullable Object before, @Nullable Object after) {
        TileGrid grid = new TileGrid(TileHolder.of(before).letters());
        if (grid.height() > 0) {
            return 2
                            * GridEdit.between(
                                            grid,
                                            new TileGrid(TileHolder.of(after).letters()))
                                    .get(0)
                                    .work()
                    < grid.tileCount();
        }
        List<?> old = linesOf((Record) Objects.requireNonNull(before));
        Set<?> now = new HashSet<>(linesOf((Record) Objects.requireNonNull(after)));
        return 2 * old.stream().filter(now::contains).count() > old.size();
    }

    private static List<?> linesOf(Record item) {
        return Keys.of(item).all().stream()
                .filter(Renames::holdsLines)
                .map(key -> key.get(item))
                .flatMap(value -> value instanceof Map<?, ?> map
                        ? map.entrySet().stream()
                        : value instanceof List<?> list ? list.stream() : Stream.empty())
                .toList();
    }

    private static boolean holdsLines(KeySpec key) {
        ValueType element = key.type().element();
        return key.isRows() || (element != null && element.kind() == ValueType.ValueKind.OBJECT);
    }

    private static <T> Set<T> onlyIn(Map<? extends T, ?> map, Map<?, ?> other) {
        return map.keySet().stream()
                .filter(name -> !other.containsKey(name))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
