package dev.groundline.editor.controls.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changed copies of immutable lists and maps. An index outside the list changes nothing. */
public final class ImmutableEdits {
    private ImmutableEdits() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return inserted(list, list.size(), item);
    }

    static <T> List<T> inserted(List<T> list, int index, T item) {
        List<T> copy = new ArrayList<>(list);
        copy.add(Math.min(index, list.size()), item);
        return copy;
    }

    static <T> List<T> without(List<T> list, int index) {
        List<T> copy = new ArrayList<>(list);
        if (index < list.size()) {
            copy.remove(index);
        }
        return copy;
    }

    static <T> List<T> moved(List<T> list, int from, int to) {
        return from >= list.size() || to < 0 ? list : inserted(without(list, from), to, list.get(from));
    }

    /** The binding of one item. */
    public static <T> FieldBinding<T> item(FieldBinding<List<T>> binding, int index) {
        return binding.part(
                list -> index < list.size() ? list.get(index) : null,
                (list, item) ->
                        item == null || index >= list.size() ? list : inserted(without(list, index), index, item));
    }

    /** The map with a value put in, or taken out where it is null. The other keys keep their order. */
    public static <T> Map<String, T> put(Map<String, T> map, String key, @Nullable T value) {
        Map<String, T> copy = new LinkedHashMap<>(map);
        copy.compute(key, (same, old) -> value);
        return copy;
    }

    /** The map with one key renamed in its place. */
    public static <T> Map<String, T> renamed(Map<String, T> map, String from, String to) {
        Map<String, T> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put(key.equals(from) ? to : key, value));
        return copy;
    }
}
