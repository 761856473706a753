package dev.groundline.editor.io.repair;

import dev.groundline.editor.controls.form.FormLabels;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.scene.Document;
import dev.groundline.scene.Identified;
import dev.groundline.writing.DocumentWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value that two versions of a file disagree on. A side that lacks it has null.
 *
 * @param optional whether it is a whole item or entry that only one side has
 */
record ValueConflict(ValuePath path, @Nullable Object mine, @Nullable Object theirs, boolean optional) {
    private static final int LONGEST_VALUE = 60;

    /** Everything that two files of one kind disagree on, down to single keys. Items are matched by id. */
    static List<ValueConflict> between(Document mine, Document theirs) {
        return inValue(ValuePath.FILE, mine, theirs).toList();
    }

    Document withMine(Document content) {
        return path.set(content, mine);
    }

    Document withTheirs(Document content) {
        return path.set(content, theirs);
    }

    /** As a sentence. Of two lists it quotes only the stretch in which they differ, since the rest may be long. */
    String describe() {
        if (optional) {
            return "Only " + (mine == null ? "their" : "your") + " version has the " + path.subject() + ".";
        } else if (!(mine instanceof List<?> my && theirs instanceof List<?> their)) {
            return "The " + path.subject() + " is " + inBoth(mine, theirs);
        } else {
            int shorter = Math.min(my.size(), their.size());
            int head = 0;
            while (head < shorter && my.get(head).equals(their.get(head))) {
                head++;
            }
            int tail = 0;
            while (head + tail < shorter && my.get(my.size() - 1 - tail).equals(their.get(their.size() - 1 - tail))) {
                tail++;
            }
            return "The " + path.subject() + ", from item " + (head + 1) + ", has "
                    + inBoth(my.subList(head, my.size() - tail), their.subList(head, their.size() - tail));
        }
    }

    private static String inBoth(@Nullable Object mine, @Nullable Object theirs) {
        return spell(mine) + " in yours, and " + spell(theirs) + " in theirs.";
    }

    private static String spell(@Nullable Object value) {
        String text = value == null ? "not set" : value.equals(List.of()) ? "nothing" : DocumentWriter.inline(value);
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
    }

    private static Stream<ValueConflict> inValue(ValuePath path, @Nullable Object mine, @Nullable Object theirs) {
        if (Objects.equals(mine, theirs)) {
            return Stream.empty();
        } else if (mine instanceof Record my && theirs instanceof Record their && Keys.match(my, their)) {
            return Keys.of(my).all().stream().flatMap(key -> inKey(path, key, my, their));
        } else if (mine instanceof Map<?, ?> my && theirs instanceof Map<?, ?> their) {
            return inMembers(my, their, path::entry);
        }
        return Stream.of(new ValueConflict(path, mine, theirs, false));
    }

    private static Stream<ValueConflict> inKey(ValuePath owner, KeySpec key, Record mine, Record theirs) {
        if (key.type().kind() != ValueType.ValueKind.LIST
                || !Identified.class.isAssignableFrom(key.type().item().javaType())) {
            return inValue(owner.key(FormLabels.label(key), key, mine), key.get(mine), key.get(theirs));
        }
        ValuePath list = owner.key("", key, mine);
        Map<String, Object> my = byId(key.get(mine));
        Map<String, Object> their = byId(key.get(theirs));
        List<String> myIds = List.copyOf(my.keySet());
        List<String> theirIds = List.copyOf(their.keySet());
        // The order comes first, so that items which are put back find their places.
        return Stream.concat(
                inValue(
                        list.order("order of " + key.name()),
                        myIds.stream().filter(their::containsKey).toList(),
                        theirIds.stream().filter(my::containsKey).toList()),
                inMembers(
                        my,
                        their,
                        id -> list.item(
                                key.type().item().javaType(), (String) id, their.containsKey(id) ? theirIds : myIds)));
    }

    private static Stream<ValueConflict> inMembers(
            Map<?, ?> mine, Map<?, ?> theirs, Function<Object, ValuePath> pathOf) {
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(mine.get(name), theirs.get(name)))
                .flatMap(name -> mine.containsKey(name) && theirs.containsKey(name)
                        ? inValue(pathOf.apply(name), mine.get(name), theirs.get(name))
                        : Stream.of(new ValueConflict(pathOf.apply(name), mine.get(name), theirs.get(name), true)));
    }

    private static Map<String, Object> byId(@Nullable Object list) {
        Map<String, Object> items = new LinkedHashMap<>();
        ((List<?>) Objects.requireNonNull(list)).forEach(item -> items.putIfAbsent(ValuePath.idOf(item), item));
        return items;
    }
}
