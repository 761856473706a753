package dev.groundline.editor.document.edit;

import dev.groundline.scene.Band;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.SharedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The edits that apply to any list of a scene. Each leaves the items that it does not touch shared. */
public final class Edits {
    /** Up to this many props are replaced one by one; more are cheaper in one pass. */
    private static final int FEW = 64;

    private Edits() {}

    /** An id that is free in the scene. For many, keep one {@link IdAllocator}. */
    public static String freshId(Scene scene, String wish) {
        return new IdAllocator(scene).next(wish);
    }

    /** Appends an item to its list. A band goes where its top belongs. */
    public static Scene add(Scene scene, Record item) {
        return addAll(scene, List.of(item));
    }

    /** Appends items of any kinds to their lists. */
    public static Scene addAll(Scene scene, Collection<? extends Record> items) {
        Map<ItemKind, List<Record>> lists = new EnumMap<>(ItemKind.class);
        for (Record item : items) {
            lists.computeIfAbsent(ItemKind.of(item.getClass()), kind -> new ArrayList<>(kind.items(scene)))
                    .add(item);
        }
        Scene result = scene;
        for (Map.Entry<ItemKind, List<Record>> list : lists.entrySet()) {
            if (list.getKey() == ItemKind.BAND) {
                list.getValue().sort(Comparator.comparingDouble(band -> ((Band) band).top()));
            }
            result = list.getKey().withItems(result, list.getValue());
        }
        return result;
    }

    /** Puts an item in the place of the one that {@code ref} names. */
    public static Scene replace(Scene scene, ItemRef ref, Record item) {
        return update(scene, List.of(ref), Record.class, old -> item);
    }

    public static <T> Scene update(Scene scene, ItemRef ref, Class<T> type, UnaryOperator<T> change) {
        return update(scene, List.of(ref), type, change);
    }

    /** Changes each named item that is of this type. {@code Record.class} takes them all. */
    public static <T> Scene update(Scene scene, Collection<ItemRef> refs, Class<T> type, UnaryOperator<T> change) {
        return updater(scene, refs, type).apply(change);
    }

    /** Finds the named items once, for a gesture that tries many changes on one scene. */
    public static <T> Function<UnaryOperator<T>, Scene> updater(Scene scene, Collection<ItemRef> refs, Class<T> type) {
        Map<ItemKind, BitSet> found = new EnumMap<>(ItemKind.class);
        Arrays.stream(ItemKind.values())
                .filter(kind -> type.isAssignableFrom(kind.type()))
                .forEach(kind -> found.put(kind, indices(scene, kind, refs)));
        found.values().removeIf(BitSet::isEmpty);
        return change -> {
            UnaryOperator<Record> typed = item -> (Record) change.apply(type.cast(item));
            Scene result = scene;
            for (Map.Entry<ItemKind, BitSet> list : found.entrySet()) {
                ItemKind kind = list.getKey();
                result = kind.withItems(result, changed(kind.items(scene), list.getValue(), typed));
            }
            return result;
        };
    }

    /** The named items that the scene has and that are of this type, in file order. */
    public static <T> List<T> find(Scene scene, Collection<ItemRef> refs, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (ItemKind kind : ItemKind.values()) {
            if (type.isAssignableFrom(kind.type())) {
                List<? extends Record> items = kind.items(scene);
                indices(scene, kind, refs).stream().forEach(index -> found.add(type.cast(items.get(index))));
            }
        }
        return found;
    }

    /** The ids of the planes, props and actors among some items, which are what others can ride on. */
    static Set<String> carriers(Collection<ItemRef> refs) {
        return refs.stream()
                .filter(ref ->
                        ref.kind() == ItemKind.PLANE || ref.kind() == ItemKind.PROP || ref.kind() == ItemKind.ACTOR)
                .map(ItemRef::id)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The named items, the props that ride on or are attached to them, and the lights and emitters that are on any. */
    static Set<ItemRef> withRiders(Scene scene, Collection<ItemRef> refs) {
        Set<ItemRef> all = new HashSet<>(refs);
        if (refs.stream().anyMatch(ref -> ref.kind() == ItemKind.PLANE)) {
            for (Prop prop : scene.props()) {
                if (prop.plane() != null && all.contains(new ItemRef(ItemKind.PLANE, prop.plane()))) {
                    all.add(ItemRef.of(prop));
                }
            }
        }
        all.addAll(ParentEdits.withDescendants(scene, all));
        Set<String> hosts = carriers(all);
        Mount.itemsIn(scene)
                .filter(item -> hosts.contains(Mount.hostOf(item)))
                .forEach(item -> all.add(ItemRef.of(item)));
        return all;
    }

    /** Takes the named items out, and nothing else. {@link ItemDeletion} also mends what refers to them. */
    public static Scene remove(Scene scene, Collection<ItemRef> refs) {
        Scene result = scene;
        for (ItemKind kind : ItemKind.values()) {
            BitSet indices = indices(scene, kind, refs);
            if (!indices.isEmpty()) {
                List<? extends Record> old = kind.items(scene);
                List<Record> items = new ArrayList<>(old.size());
                for (int i = indices.nextClearBit(0); i < old.size(); i = indices.nextClearBit(i + 1)) {
                    items.add(old.get(i));
                }
                result = kind.withItems(result, items);
            }
        }
        return result;
    }

    /** Moves an item to an index of its list, counted after it has been taken out. */
    public static Scene reorder(Scene scene, ItemRef ref, int index) {
        int from = ref.indexIn(scene);
        if (from < 0) {
            return scene;
        }
        List<Record> items = new ArrayList<>(ref.kind().items(scene));
        Record moved = items.remove(from);
        items.add(Math.max(0, Math.min(items.size(), index)), moved);
        return ref.kind().withItems(scene, items);
    }

    /** A scene equal to {@code next} that shares its unchanged props with {@code old}, as an edit's result would. */
    public static Scene sharing(Scene old, Scene next) {
        Map<String, Prop> known = new HashMap<>();
        old.props().forEach(prop -> known.put(prop.id(), prop));
        List<Prop> props = next.props().stream()
                .map(prop -> prop.equals(known.get(prop.id())) ? known.getOrDefault(prop.id(), prop) : prop)
                .toList();
        return next.withProps(SharedList.copyOf(old.props()).revisedTo(props));
    }

    /** Where in the list of one kind the named items are. */
    public static BitSet indices(Scene scene, ItemKind kind, Collection<ItemRef> refs) {
        Set<String> ids = new HashSet<>();
        for (ItemRef ref : refs) {
            if (ref.kind() == kind) {
                ids.add(ref.id());
            }
        }
        List<? extends Record> items = kind.items(scene);
        BitSet indices = new BitSet();
        for (int i = 0; i < items.size() && !ids.isEmpty(); i++) {
            if (ids.remove(ItemRef.idOf(items.get(i), i))) {
                indices.set(i);
            }
        }
        return indices;
    }

    @SuppressWarnings("unchecked") // The change keeps each item's type.
    private static <T extends Record> List<T> changed(List<T> items, BitSet indices, UnaryOperator<Record> change) {
        if (items instanceof SharedList<T> shared && indices.cardinality() <= FEW) {
            SharedList<T> result = shared;
            for (int index : indices.stream().toArray()) {
                result = result.with(index, (T) change.apply(items.get(index)));
            }
            return result;
        }
        List<T> result = new ArrayList<>(items);
        indices.stream().forEach(index -> result.set(index, (T) change.apply(items.get(index))));
        return result;
    }
}
