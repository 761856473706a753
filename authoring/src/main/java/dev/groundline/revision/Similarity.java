package dev.groundline.revision;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import java.util.Objects;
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
            return 0.95 * new LetterPairs(text).likeness(new LetterPairs(reworded));
        }
        return 0;
    }
}
