package dev.groundline.editor.edit;

import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out ids that nothing in a scene has, nor anything that it handed out before. */
public final class Ids {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    public Ids(Scene scene) {
        for (Kind kind : Kind.values()) {
            for (Record item : kind.items(scene)) {
                if (item instanceof Identified identified) {
                    taken.add(identified.id());
                }
            }
        }
    }

    /** The id that a file suggests: {@code Old Oak.png} gives {@code old-oak}. */
    public static String stemOf(FilePath file) {
        String stem = file.fileName()
                .replaceFirst("(?i)(\\.(prop|character|scene|tileset))?\\.[^.]*$", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
        return stem.isEmpty() ? "item" : stem;
    }

    /** The wish itself where it is free, else the first free of {@code bush-2}, {@code bush-3} and so on. */
    public String next(String wish) {
        String stem = wish.replaceFirst("-\\d+$", "");
        String id = wish;
        while (!taken.add(id)) {
            id = stem + "-" + lastNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        return id;
    }
}
