package dev.groundline.editor.document.edit;

import dev.groundline.format.FileKind;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Scene;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Hands out ids that nothing in a scene has, nor anything that it handed out before. */
public final class IdAllocator {
    private static final Pattern NUMBERED = Pattern.compile("-\\d+$");

    /** An id with a longer number counts as a stem of its own, which bounds the sets of numbers. */
    private static final int MOST_DIGITS = 7;

    /** By stem, the numbers that are taken: 2 for {@code bush-2}, and 0 for {@code bush} itself. */
    private final Map<String, BitSet> taken = new HashMap<>();

    public IdAllocator(Scene scene) {
        scene.levelIds().forEach(this::take);
        for (ItemKind kind : ItemKind.values()) {
            for (Record item : kind.items(scene)) {
                if (item instanceof Identified identified) {
                    take(identified.id());
                }
            }
        }
    }

    /** A file's name without its ending, be that {@code .png} or {@code .prop.json}. */
    public static String nameOf(FilePath file) {
        return FileKind.of(file).isPresent() ? file.stem() : file.fileName().replaceFirst("\\.[^.]*$", "");
    }

    /** The id that a file suggests: {@code Old Oak.png} and {@code oldOak.png} give {@code old-oak}. */
    public static String stemOf(FilePath file) {
        String stem = nameOf(file)
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
        return stem.isEmpty() ? "item" : stem;
    }

    /** The wish itself where it is free, else the first free of {@code bush-2}, {@code bush-3} and so on. */
    public String next(String wish) {
        if (take(wish)) {
            return wish;
        }
        String stem = NUMBERED.matcher(wish).replaceFirst("");
        String id = stem + "-" + numbersOf(stem).nextClearBit(2);
        take(id);
        return id;
    }

    /** False where the id was taken already. */
    private boolean take(String id) {
        int dash = id.lastIndexOf('-');
        int number = dash < 0 ? 0 : numberAt(id, dash + 1);
        BitSet numbers = numbersOf(number == 0 ? id : id.substring(0, dash));
        boolean free = !numbers.get(number);
        numbers.set(number);
        return free;
    }

    private BitSet numbersOf(String stem) {
        return taken.computeIfAbsent(stem, unused -> new BitSet());
    }

    /** The number that an id ends in, or 0 where it is not one that {@link #next} could have written. */
    private static int numberAt(String id, int start) {
        int number = 0;
        for (int i = start; i < id.length(); i++) {
            int digit = id.charAt(i) - '0';
            if (digit < (i == start ? 1 : 0) || digit > 9 || i - start == MOST_DIGITS) {
                return 0;
            }
            number = 10 * number + digit;
        }
        return number;
    }
}
