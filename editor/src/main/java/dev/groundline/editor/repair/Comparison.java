package dev.groundline.editor.repair;

import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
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

/** Walks two versions of a file side by side, and lists where they differ. */
final class Comparison {
    private final boolean ofScene;
    private final List<Dispute> disputes = new ArrayList<>();

    /** Changes one value of a file. Null stands for a value that is not there. */
    private interface Lens {
        Document update(Document content, UnaryOperator<@Nullable Object> change);
    }

    /** A place in the file. */
    private record Spot(String subject, @Nullable Ref item, Lens lens) {
        /** A place within this one, given how a change to it changes this one. */
        Spot inner(String name, BiFunction<Object, UnaryOperator<@Nullable Object>, Object> revise) {
            return new Spot(
                    subject.isEmpty() || name.isEmpty() ? subject + name : subject + ": " + name,
                    item,
                    (content, change) ->
                            lens.update(content, holder -> holder == null ? null : revise.apply(holder, change)));
        }
    }

    Comparison(boolean ofScene) {
        this.ofScene = ofScene;
    }

    List<Dispute> of(Document mine, Document theirs) {
        compare(
                new Spot("", null, (content, change) -> (Document) Objects.requireNonNull(change.apply(content))),
                mine,
                theirs,
                false);
        return disputes;
    }

    private void compare(Spot spot, @Nullable Object mine, @Nullable Object theirs, boolean member) {
        if (Objects.equals(mine, theirs)) {
            return;
        } else if (mine instanceof Record my && theirs instanceof Record their && Keys.match(my, their)) {
            Keys.of(my).all().forEach(key -> compareKey(spot, key, my, their));
        } else if (mine instanceof Map<?, ?> my && theirs instanceof Map<?, ?> their) {
            Stream.concat(my.keySet().stream(), their.keySet().stream())
                    .distinct()
                    .forEach(name -> compare(
                            spot.inner(name.toString(), (map, change) -> withEntry((Map<?, ?>) map, name, change)),
                            my.get(name),
                            their.get(name),
                            true));
        } else {
            boolean optional = member && (mine == null || theirs == null);
            disputes.add(
                    new Dispute(spot.subject(), spot.item(), mine, theirs, optional, (content, value) -> spot.lens()
                            .update(content, old -> value)));
        }
    }

    private void compareKey(Spot owner, KeySpec key, Record mine, Record theirs) {
        boolean byId = key.type().kind() == ValueType.Kind.LIST
                && Identified.class.isAssignableFrom(key.type().item().javaType());
        Spot spot = owner.inner(
                byId ? "" : key.name(),
                (holder, change) -> holder instanceof Record record && Keys.match(record, mine)
                        ? key.with(record, change.apply(key.get(record)))
                        : holder);
        if (byId) {
            compareItems(spot, key, byId(key.get(mine)), byId(key.get(theirs)));
        } else {
            compare(spot, key.get(mine), key.get(theirs), false);
        }
    }

    private void compareItems(Spot list, KeySpec key, Map<String, Identified> mine, Map<String, Identified> theirs) {
        Class<?> type = key.type().item().javaType();
        List<String> myOrder = List.copyOf(mine.keySet());
        List<String> theirOrder = List.copyOf(theirs.keySet());
        List<String> myShared = myOrder.stream().filter(theirs::containsKey).toList();
        List<String> theirShared = theirOrder.stream().filter(mine::containsKey).toList();
        Spot stacking = list.inner(
                "order of " + key.name(),
                (items, change) -> inOrder(items, (List<?>) Objects.requireNonNull(change.apply(null))));
        compare(stacking, myShared, theirShared, false);
        Stream.concat(myOrder.stream(), theirOrder.stream())
                .distinct()
                .filter(id -> !Objects.equals(mine.get(id), theirs.get(id)))
                .forEach(id -> {
                    List<String> order = theirs.containsKey(id) ? theirOrder : myOrder;
                    Spot item = list.inner(
                            Keys.of(type).noun() + " " + Words.quote(id),
                            (items, change) -> withItem(items, id, order, change));
                    compare(
                            new Spot(item.subject(), ofScene ? new Ref(Kind.of(type), id) : null, item.lens()),
                            mine.get(id),
                            theirs.get(id),
                            true);
                });
    }

    private static Object withEntry(Map<?, ?> map, Object name, UnaryOperator<@Nullable Object> change) {
        Map<Object, Object> entries = new LinkedHashMap<>(map);
        entries.compute(name, (same, old) -> change.apply(old));
        return entries;
    }

    /** An item that is put back goes before the nearest of those that followed it in {@code order}. */
    private static Object withItem(Object list, String id, List<String> order, UnaryOperator<@Nullable Object> change) {
        List<Object> items = new ArrayList<>((List<?>) list);
        List<String> ids = items.stream().map(item -> ((Identified) item).id()).toList();
        int index = ids.indexOf(id);
        Object changed = change.apply(index < 0 ? null : items.remove(index));
        if (changed != null) {
            items.add(
                    index >= 0
                            ? index
                            : order.stream()
                                    .skip(order.indexOf(id) + 1L)
                                    .mapToInt(ids::indexOf)
                                    .filter(next -> next >= 0)
                                    .findFirst()
                                    .orElse(ids.size()),
                    changed);
        }
        return items;
    }

    /** The items with these ids take, in this order, the places that they have between them. */
    private static Object inOrder(Object list, List<?> order) {
        Map<Object, Integer> ranks = new HashMap<>();
        order.forEach(id -> ranks.put(id, ranks.size()));
        List<Identified> items =
                ((List<?>) list).stream().map(Identified.class::cast).toList();
        Iterator<Identified> next = items.stream()
                .filter(item -> ranks.containsKey(item.id()))
                .sorted(Comparator.comparing(item -> ranks.getOrDefault(item.id(), 0)))
                .iterator();
        return items.stream()
                .map(item -> ranks.containsKey(item.id()) ? next.next() : item)
                .toList();
    }

    private static Map<String, Identified> byId(@Nullable Object list) {
        Map<String, Identified> items = new LinkedHashMap<>();
        ((List<?>) Objects.requireNonNull(list))
                .forEach(item -> items.putIfAbsent(((Identified) item).id(), (Identified) item));
        return items;
    }
}
