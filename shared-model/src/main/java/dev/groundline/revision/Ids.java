package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Namespace;
import dev.groundline.format.References;
import dev.groundline.format.ValueType;
import dev.groundline.scene.Document;
import dev.groundline.scene.Refers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The objects of a file that have ids. */
final class Ids {
    private Ids() {}

    /** Whether the key holds a list of objects with ids. */
    static boolean listed(KeySpec key) {
        ValueType type = key.type();
        return type.kind() == ValueType.Kind.LIST
                && type.item().kind() == ValueType.Kind.OBJECT
                && Keys.of(type.item().javaType()).find("id") != null;
    }

    /** Such a list by id, in its order. Where an id is repeated, each later one gets a number, so that none is lost. */
    static Map<String, Object> byId(@Nullable Object list) {
        Map<String, Object> items = new LinkedHashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (Object item : list == null ? List.of() : (List<?>) list) {
            String id = (String)
                    Objects.requireNonNull(Keys.of((Record) item).get("id").get((Record) item));
            items.put(items.containsKey(id) ? id + " (" + (1 + repeats.merge(id, 1, Integer::sum)) + ")" : id, item);
        }
        return items;
    }

    /** Every object of a file that has an id. */
    static Map<Name, Object> declaredIn(Document document) {
        Map<Name, Object> declared = new LinkedHashMap<>();
        for (KeySpec key : Keys.of(document.getClass()).all()) {
            if (listed(key)) {
                Namespace namespace = Namespace.ofIdsIn(key.type().item().javaType());
                byId(key.get((Record) document)).forEach((id, item) -> declared.put(new Name(namespace, id), item));
            }
        }
        return declared;
    }

    /** The names that a file uses and does not declare. */
    static Set<Name> danglingIn(Document document) {
        Set<Name> used = new HashSet<>();
        References.forEach(document, named -> {
            if (named.refers() != Refers.SELF && !named.isFile()) {
                used.add(new Name(Namespace.of(named), named.text()));
            }
        });
        used.removeAll(declaredIn(document).keySet());
        return used;
    }

    /** An id, which means one thing within its namespace. */
    record Name(Namespace namespace, String id) {}
}
