package dev.groundline.pipeline.work;

import dev.groundline.platform.WindowsNames;
import dev.groundline.scene.FilePath;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Hands out ids and file names, none twice. Names that differ only in case count as one, as they do on most disks. */
public final class UniqueNames {
    private static final int LONGEST = 60;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    /** An id from a name as an artist typed it: letters and digits of any script, with hyphens between. */
    public static String id(String name, String fallback) {
        return tidy(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-"), fallback);
    }

    /** A part of a file name that is safe on every system, and cannot lead to another folder. */
    public static String safe(String name, String fallback) {
        String unaccented = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        String plain = tidy(unaccented.replaceAll("[^A-Za-z0-9_]+", "-"), fallback);
        return WindowsNames.allows(plain) ? plain : plain + "_";
    }

    /** A file's name up to its first dot. */
    public static String stem(FilePath file) {
        return file.fileName().replaceFirst("(?s)(?<=.)\\..*", "");
    }

    public void reserve(String name) {
        taken.add(name.toLowerCase(Locale.ROOT));
    }

    public String claim(String wanted) {
        return claim(wanted, "");
    }

    /** {@code wanted + ending}, with "-2", "-3" and so on between them where that is taken. */
    public String claim(String wanted, String ending) {
        String name = wanted + ending;
        while (!taken.add(name.toLowerCase(Locale.ROOT))) {
            name = wanted + "-" + (lastNumber.merge(wanted + ending, 1, Integer::sum) + 1) + ending;
        }
        return name;
    }

    private static String tidy(String name, String fallback) {
        int end = name.offsetByCodePoints(0, Math.min(LONGEST, name.codePointCount(0, name.length())));
        String trimmed = name.substring(0, end).replaceAll("^-|-$", "");
        return trimmed.isEmpty() ? fallback : trimmed;
    }
}
