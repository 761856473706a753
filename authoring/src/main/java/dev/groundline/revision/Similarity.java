package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How much two items of a list without ids look like one item before and after an edit, from 0 to 1. */
final class Similarity {
    private Similarity() {}

    /** Objects are known by their required keys, such as an action's line. */
    static double of(Object one, Object other) {
        if (one.equals(other)) {
            return 1;
        } else if (!Keys.match(one, other)) {
            return 0;
        }
        double likeness = Keys.of((Record) one).all().stream()
                .filter(KeySpec::required)
                .mapToDouble(key -> ofValues(key.get((Record) one), key.get((Record) other)))
                .max()
                .orElse(0);
        return 0.99 * likeness;
    }

    private static double ofValues(@Nullable Object one, @Nullable Object other) {
        if (Objects.equals(one, other)) {
            return 1;
        } else if (one instanceof String text && other instanceof String reworded) {
            Set<String> shared = letterPairs(text);
            Set<String> others = letterPairs(reworded);
            int total = shared.size() + others.size();
            shared.retainAll(others);
            return 1.9 * shared.size() / total;
        }
        return 0;
    }

    private static Set<String> letterPairs(String text) {
        String spaced = " " + text.toLowerCase(Locale.ROOT) + " ";
        Set<String> pairs = new HashSet<>();
        for (int i = 0; i + 2 <= spaced.length(); i++) {
            pairs.add(spaced.substring(i, i + 2));
        }
        return pairs;
    }
}
