package dev.groundline.scene;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The names that saved games know renamed flags, counters and items by. */
@RecordBuilder
public record SavedNames(
        @Key("For each renamed flag, its name in saved games.") Map<String, String> flags,
        @Key("For each renamed counter, its name in saved games.") Map<String, String> counters,
        @Key("For each renamed item, its id in saved games.") Map<String, String> items)
        implements SavedNamesBuilder.With {
    public static final SavedNames DEFAULT = new SavedNames(Map.of(), Map.of(), Map.of());
    /** Starts no name. In a save, it marks one that was taken into use after another thing had given it up. */
    private static final String REUSED = "!";

    public SavedNames {
        flags = Collections.unmodifiableMap(new LinkedHashMap<>(flags));
        counters = Collections.unmodifiableMap(new LinkedHashMap<>(counters));
        items = Collections.unmodifiableMap(new LinkedHashMap<>(items));
    }

    /** One of the three tables, once something is renamed. */
    public static Map<String, String> renamed(Map<String, String> table, String from, String to) {
        Map<String, String> after = new LinkedHashMap<>(table);
        after.put(to, inSave(table, from));
        after.remove(from);
        after.remove(to, to);
        return after;
    }

    /** What a save calls the thing that the game calls {@code name}. */
    public static String inSave(Map<String, String> table, String name) {
        String saved = name;
        while (table.containsValue(saved)) {
            saved = REUSED + saved;
        }
        return table.getOrDefault(name, saved);
    }

    /** The reverse of {@link #inSave}. Empty for a removed thing whose name another now has. */
    public static Optional<String> inGame(Map<String, String> table, String saved) {
        for (Map.Entry<String, String> entry : table.entrySet()) {
            if (entry.getValue().equals(saved)) {
                return Optional.of(entry.getKey());
            }
        }
        String name = saved;
        while (!table.isEmpty() && name.startsWith(REUSED)) {
            name = name.substring(1);
        }
        return table.containsKey(name) ? Optional.empty() : Optional.of(name);
    }
}
