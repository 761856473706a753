package dev.groundline.scene;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns names of one kind into those that saved games know them by, and back. */
public final class NameTable {
    /** For where nothing has been renamed. */
    public static final NameTable EMPTY = new NameTable(Map.of());

    /** What an export calls a thing that matters but is never seen. Any others are numbered after it. */
    public static final String STAND_IN = "unseen";

    /** In a save, it marks a name that was taken into use after another thing had given it up. */
    private static final String REUSED = "!";

    private static final String DIGEST = "#";

    /** Each renamed thing's first name, by its present one. */
    private final Map<String, String> first;

    /** The reverse, by digest, since the table or the save may have only that. */
    private final Map<String, String> present = new HashMap<>();

    /** An export also lists things that keep their names. */
    private final boolean hasRenames;

    NameTable(Map<String, String> first) {
        this.first = first;
        hasRenames = first.entrySet().stream().anyMatch(entry -> !entry.getKey().equals(entry.getValue()));
        first.forEach((name, firstName) -> present.putIfAbsent(digestOf(firstName), name));
    }

    /** It stands for a name or a text in a save, and does not give it away. That of a digest is the digest itself. */
    public static String digestOf(String name) {
        return isDigest(name) ? name : DIGEST + Seeded.digest(name);
    }

    public static boolean isDigest(String name) {
        return name.startsWith(DIGEST);
    }

    /** The first names, once something more is renamed. */
    public Map<String, String> renamed(String from, String to) {
        Map<String, String> after = new LinkedHashMap<>(first);
        after.put(to, inSave(from));
        after.remove(from);
        after.remove(to, to);
        return after;
    }

    /** What a save calls the thing that the game calls {@code name}. */
    public String inSave(String name) {
        String saved = name;
        while (presentNameOf(saved) != null) {
            saved = REUSED + saved;
        }
        return first.getOrDefault(name, saved);
    }

    /** As {@link #inSave}, spelled as it is among the keys of a saved object: in full, or as a digest. */
    public String keyAmong(Set<String> keys, String name) {
        String saved = inSave(name);
        return !first.containsKey(name)
                ? saved
                : keys.stream()
                        .filter(key -> name.equals(inGame(key)))
                        .findFirst()
                        .orElse(saved);
    }

    /** The reverse of {@link #inSave}. It is null for a removed thing whose name another now has. */
    public @Nullable String inGame(String saved) {
        String renamed = presentNameOf(saved);
        if (renamed != null) {
            return renamed;
        }
        String name = saved;
        while (hasRenames && name.startsWith(REUSED)) {
            name = name.substring(1);
        }
        // A save from an export that listed no stand-ins has them under their own neutral ids.
        return first.containsKey(name) && !isStandIn(name) ? null : name;
    }

    private static boolean isStandIn(String name) {
        return name.matches(STAND_IN + "(-\\d+)?");
    }

    private @Nullable String presentNameOf(String firstName) {
        return present.isEmpty() ? null : present.get(digestOf(firstName));
    }
}
