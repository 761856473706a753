package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.references.Namespace;
import dev.groundline.scene.Document;
import dev.groundline.scene.Refers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects of a file that have ids. */
final class IdentifiedItems {
    private IdentifiedItems() {}

    /** Whether the key holds a list of objects with ids. */
    static boolean listed(KeySpec key) {
        ValueType type = key.type();
        return type.kind() == ValueType.ValueKind.LIST
                && type.item().kind() == ValueType.ValueKind.OBJECT
                && Keys.of(type.item().javaType()).all().stream().anyMatch(member -> member.refers() == Refers.SELF);
    }

    static String of(@Nullable Object item) {
        Record record = (Record) Objects.requireNonNull(item);
        return (String) Objects.requireNonNull(Keys.of(record).get("id").get(record));
    }

    /** Such a list by id, in its order. Where an id is repeated, each later one gets a number, so that none is lost. */
    static Map<String, Object> byId(@Nullable Object list) {
        Map<String, Object> items = new LinkedHashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (Object item : list == null ? List.of() : (List<?>) list) {
            String id = of(item);
            items.put(items.containsKey(id) ? id + " (" + (1 + repeats.merge(id, 1, Integer::sum)) + ")" : id, item);
        }
        return items;
    }

    /** Every object of a file that has an id. */
    static Map<ScopedId, Object> declaredIn(Document document) {
        Map<ScopedId, Object> declared = new LinkedHashMap<>();
        for (KeySpec key : Keys.of(document.getClass()).all()) {
            if (listed(key)) {
                Namespace namespace = Namespace.ofIdsIn(key.type().item().javaType());
                byId(key.get((Record) document)).forEach((id, item) -> declared.put(new ScopedId(namespace, id), item));
            }
        }
        return declared;
    }

    /** An id, which means one thing within its namespace. */
    record ScopedId(Namespace namespace, String id) {}
}
