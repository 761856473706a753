package dev.groundline.format;

import com.fasterxml.jackson.core.JsonPointer;
import dev.groundline.scene.SharedList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and replaces the values in a record by their JSON pointers, such as {@code /props/3/image}. */
public final class Pointers {
    private Pointers() {}

    /** The pointer of a member, whose name may hold any character. */
    public static String child(String pointer, String name) {
        return pointer + "/" + name.replace("~", "~0").replace("/", "~1");
    }

    /** The value at a pointer that goes through keys, lists and maps; null where there is none. */
    public static @Nullable Object get(Object root, String pointer) {
        Object value = root;
        for (JsonPointer rest = JsonPointer.compile(pointer); value != null && !rest.matches(); rest = rest.tail()) {
            value = childOf(value, rest);
        }
        return value;
    }

    /**
     * The root with another value at a pointer that goes through keys, lists and maps. Null puts a key back to its
     * default, and removes an item of a list or a map.
     */
    @SuppressWarnings("unchecked") // A record is rebuilt as its own class.
    public static <T> T with(T root, String pointer, @Nullable Object value) {
        return (T) Objects.requireNonNull(replace(root, JsonPointer.compile(pointer), value));
    }

    private static @Nullable Object childOf(Object holder, JsonPointer step) {
        int index = step.getMatchingIndex();
        if (holder instanceof List<?> items) {
            return index >= 0 && index < items.size() ? items.get(index) : null;
        } else if (holder instanceof Map<?, ?> entries) {
            return entries.get(step.getMatchingProperty());
        }
        KeySpec key = Keys.describes(holder) ? Keys.of((Record) holder).find(step.getMatchingProperty()) : null;
        return key == null ? null : key.get((Record) holder);
    }

    private static @Nullable Object replace(@Nullable Object holder, JsonPointer rest, @Nullable Object value) {
        if (rest.matches()) {
            return value;
        }
        Object child =
                replace(childOf(Objects.requireNonNull(holder, "nothing holds " + rest), rest), rest.tail(), value);
        if (holder instanceof List<?> items) {
            List<Object> copy = new ArrayList<>(items);
            if (child == null) {
                copy.remove(rest.getMatchingIndex());
            } else {
                copy.set(rest.getMatchingIndex(), child);
            }
            return revised(items, copy);
        } else if (holder instanceof Map<?, ?> entries) {
            Map<Object, Object> copy = new LinkedHashMap<>(entries);
            copy.compute(rest.getMatchingProperty(), (name, old) -> child);
            return copy;
        }
        Record record = (Record) holder;
        return Keys.of(record).get(rest.getMatchingProperty()).with(record, child);
    }

    /** A new version of a list, which shares what it can with the old. */
    @SuppressWarnings("unchecked") // The items are of the old list's type.
    public static List<Object> revised(List<?> old, List<Object> items) {
        return old instanceof SharedList<?> shared ? ((SharedList<Object>) shared).revisedTo(items) : items;
    }
}
