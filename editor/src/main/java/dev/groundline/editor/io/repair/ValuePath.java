package dev.groundline.editor.io.repair;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.scene.Document;
import dev.groundline.scene.Identified;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The place of a value in a file. Unlike a JSON pointer, it finds an item by its id, and so still holds after edits.
 *
 * @param subject names it for people, as in {@code prop "oak": Position}
 * @param item the item of a scene that it is in
 */
record ValuePath(String subject, @Nullable ItemRef item, BiFunction<Document, Replacement, Document> update) {
    static final ValuePath FILE =
            new ValuePath("", null, (file, change) -> (Document) Objects.requireNonNull(change.apply(file)));

    /** Gives a value's replacement. Null stands for a value that is not there. */
    interface Replacement extends UnaryOperator<@Nullable Object> {}

    /** A file with another value here. Where what held the value has gone, it stays as it is. */
    Document set(Document file, @Nullable Object value) {
        return update.apply(file, old -> value);
    }

    /** A key of the object here, for as long as that has the form of {@code like}. */
    ValuePath key(String label, KeySpec key, Record like) {
        return inner(
                label,
                item,
                (holder, change) -> holder instanceof Record record && Keys.match(record, like)
                        ? key.with(record, change.apply(key.get(record)))
                        : holder);
    }

    /** An entry of the map here. */
    ValuePath entry(Object name) {
        return inner(name.toString(), item, (map, change) -> {
            Map<Object, Object> entries = new LinkedHashMap<>((Map<?, ?>) map);
            entries.compute(name, (same, old) -> change.apply(old));
            return entries;
        });
    }

    /** An item of the list here. If it has to be put back, it goes before the ids that follow it in {@code order}. */
    ValuePath item(Class<?> type, String id, List<String> order) {
        // Variants, sheets and layers cannot be selected. What holds them can, or nothing.
        boolean isSelectable = Stream.of(ItemKind.values()).anyMatch(kind -> kind.type() == type);
        ItemRef ref = isSelectable ? new ItemRef(ItemKind.of(type), id) : item;
        return inner(Keys.of(type).noun() + " " + Words.quote(id), ref, (list, change) -> {
            List<Object> items = new ArrayList<>((List<?>) list);
            List<String> ids = items.stream().map(ValuePath::idOf).toList();
            int index = ids.indexOf(id);
            Object changed = change.apply(index < 0 ? null : items.remove(index));
            if (changed != null) {
                items.add(index >= 0 ? index : firstOf(order.subList(order.indexOf(id), order.size()), ids), changed);
            }
            return items;
        });
    }

    /** The order of the list here. Given ids, their items take in that order the places that they have between them. */
    ValuePath order(String label) {
        return inner(label, item, (list, change) -> {
            Map<Object, Integer> ranks = new HashMap<>();
            ((List<?>) Objects.requireNonNull(change.apply(null))).forEach(id -> ranks.put(id, ranks.size()));
            List<?> items = (List<?>) list;
            Iterator<?> next = items.stream()
                    .filter(each -> ranks.containsKey(idOf(each)))
                    .sorted(Comparator.comparing(each -> ranks.getOrDefault(idOf(each), 0)))
                    .iterator();
            return items.stream()
                    .map(each -> ranks.containsKey(idOf(each)) ? next.next() : each)
                    .toList();
        });
    }

    static String idOf(Object item) {
        return ((Identified) item).id();
    }

    /** {@code revise} gives the value here, after a change to the inner one. */
    private ValuePath inner(String label, @Nullable ItemRef within, BiFunction<Object, Replacement, Object> revise) {
        return new ValuePath(
                subject.isEmpty() || label.isEmpty() ? subject + label : subject + ": " + label,
                within,
                (file, change) -> update.apply(file, holder -> holder == null ? null : revise.apply(holder, change)));
    }

    /** Where the first of some ids is among others, or else the end. */
    private static int firstOf(List<String> wanted, List<String> ids) {
        return wanted.stream()
                .mapToInt(ids::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(ids.size());
    }
}
