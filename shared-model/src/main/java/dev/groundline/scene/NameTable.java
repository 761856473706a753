package dev.groundline.scene;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Turns names of one kind into those that saved games know them by, and back. {@code first} maps each to its first name. */
public record NameTable(Map<String, String> first) {
    /** In a save, it marks a name that was taken into use after another thing had given it up. */
    private static final String REUSED = "!";

    private static final String DIGEST = "#";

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
        while (heirOf(saved).isPresent()) {
            saved = REUSED + saved;
        }
        return first.getOrDefault(name, saved);
    }

    /** The reverse of {@link #inSave}. It is the empty name for a removed thing whose name another now has. */
    public String inGame(String saved) {
        String name = saved;
        while (!first.isEmpty() && name.startsWith(REUSED)) {
            name = name.substring(1);
        }
        return heirOf(saved).orElse(first.containsKey(name) ? "" : name);
    }

    /** The thing whose first name this was. Either side may have only the digest of that. */
    private Optional<String> heirOf(String saved) {
        for (Map.Entry<String, String> entry : first.entrySet()) {
            if (digestOf(entry.getValue()).equals(digestOf(saved))) {
                return Optional.of(entry.getKey());
            }
        }
        return Optional.empty();
    }
}
