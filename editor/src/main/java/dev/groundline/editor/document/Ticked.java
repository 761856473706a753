package dev.groundline.editor.document;

import dev.groundline.scene.GameState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The names of what can be ticked in the Flags panel: a flag, an item in the inventory, or the value of a counter. The
 * last two start with a mark that no flag can.
 */
public final class Ticked {
    private static final String MARK = "!";
    private static final String ITEM = MARK + "has ";
    private static final String COUNTER = MARK + "counter ";
    private static final String EQUALS = " = ";

    private Ticked() {}

    public static String item(String id) {
        return ITEM + id;
    }

    public static String counter(String name, int value) {
        return COUNTER + name + EQUALS + value;
    }

    public static boolean isFlag(String name) {
        return !name.startsWith(MARK);
    }

    public static String inWords(String name) {
        return name.startsWith(COUNTER)
                ? name.substring(COUNTER.length())
                : isFlag(name) ? name : name.substring(MARK.length());
    }

    /** The flag, the item or the counter that it is about. */
    public static String subjectOf(String name) {
        return name.startsWith(COUNTER)
                ? name.substring(COUNTER.length(), name.lastIndexOf(EQUALS))
                : name.startsWith(ITEM) ? name.substring(ITEM.length()) : name;
    }

    /** The same name, about another flag, item or counter. */
    public static String about(String name, String subject) {
        return isCounter(name)
                ? COUNTER + subject + name.substring(name.lastIndexOf(EQUALS))
                : isFlag(name) ? subject : item(subject);
    }

    public static boolean isCounter(String name) {
        return name.startsWith(COUNTER);
    }

    /** The ticks with one more or one fewer. A counter has one value at a time. */
    public static Set<String> toggled(Set<String> names, String name) {
        Set<String> others = new TreeSet<>(names);
        others.removeIf(each -> each.equals(name)
                || (isCounter(each) && isCounter(name) && subjectOf(each).equals(subjectOf(name))));
        if (!names.contains(name)) {
            others.add(name);
        }
        return others;
    }

    public static GameState stateOf(Collection<String> names) {
        return applied(names, GameState.NEW);
    }

    /** A state with just these flags, items and counters. Items that it has already keep their order. */
    public static GameState applied(Collection<String> names, GameState base) {
        GameState state = base.withFlags(
                        Set.copyOf(names.stream().filter(Ticked::isFlag).toList()))
                .withItems(base.items().stream()
                        .filter(id -> names.contains(item(id)))
                        .toList())
                .withCounters(GameState.NEW.counters());
        for (String name : new TreeSet<>(names)) {
            if (isCounter(name)) {
                state = state.withCounter(
                        subjectOf(name), Integer.parseInt(name.substring(name.lastIndexOf(EQUALS) + EQUALS.length())));
            } else if (!isFlag(name)) {
                state = state.withItem(subjectOf(name), true);
            }
        }
        return state;
    }

    public static List<String> namesOf(GameState state) {
        List<String> names = new ArrayList<>(state.flags());
        state.items().forEach(id -> names.add(item(id)));
        state.counters().forEach((name, value) -> names.add(counter(name, value)));
        return names;
    }
}
