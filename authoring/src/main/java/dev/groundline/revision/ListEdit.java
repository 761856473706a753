package dev.groundline.revision;

import dev.groundline.format.Keys;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One account of what a side did to a list whose items have no ids. */
final class ListEdit {
    /** Below this {@link Similarity}, an item may as well be a new one. */
    private static final double ALIKE = 0.5;

    private final List<?> before;
    private final List<?> after;
    private final Alignment alignment;
    private final List<List<Integer>> insertions;

    private ListEdit(List<?> before, List<?> after, Alignment alignment) {
        this.before = before;
        this.after = after;
        this.alignment = alignment;
        insertions = alignment.insertions();
    }

    /** The {@link Alignment#extremes extreme} accounts. Equal items count first, and alike ones decide the rest. */
    static List<ListEdit> between(List<?> before, List<?> after) {
        IntBinaryOperator cost = (i, j) -> before.get(i).equals(after.get(j))
                ? 0
                : (int) (Alignment.GAP_COST * (1.99 - Similarity.of(before.get(i), after.get(j)) / 2));
        return Alignment.extremes(before.size(), after.size(), cost).stream()
                .map(alignment -> new ListEdit(before, after, alignment))
                .toList();
    }

    /** What stands in an old item's place; null where it was deleted. */
    @Nullable
    Object replacement(int index) {
        int target = alignment.target(index);
        return target == Alignment.NONE ? null : after.get(target);
    }

    List<?> insertedBefore(int index) {
        return insertions.get(index).stream().map(after::get).toList();
    }

    /** Whether an old item is surely still in its place, edited or not, rather than gone or swapped for another. */
    boolean holds(int index) {
        Object old = before.get(index);
        Object now = replacement(index);
        if (keeps(index)) {
            return true;
        } else if (now == null || !Keys.match(old, now)) {
            return false;
        }
        double likeness = Similarity.of(old, now);
        double rival = 0;
        for (int i = 0; i <= before.size(); i++) {
            for (Object inserted : insertedBefore(i)) {
                rival = Math.max(rival, Similarity.of(old, inserted));
            }
            if (i != index && i < before.size() && !keeps(i)) {
                Object other = replacement(i);
                rival = Math.max(rival, Similarity.of(before.get(i), now));
                rival = Math.max(rival, other == null ? 0 : Similarity.of(old, other));
            }
        }
        // A changed number has no likeness to go by, but a line of speech with none is another line.
        boolean isSpeech = old instanceof Action action && action.effect() instanceof Effect.Say;
        return likeness >= ALIKE ? likeness > rival : rival < ALIKE && !isSpeech && isOnlyChangeNear(index);
    }

    /** Whether something like an old item has turned up at a place where the other side does not have it. */
    boolean mayHaveMoved(int index, ListEdit other) {
        for (int i = 0; i <= before.size(); i++) {
            List<Object> arrivals = new ArrayList<>(insertedBefore(i));
            arrivals.removeAll(other.insertedBefore(i));
            Object now = i == index || i == before.size() || keeps(i) ? null : replacement(i);
            if (now != null && !now.equals(other.replacement(i)) && !holds(i)) {
                arrivals.add(now);
            }
            if (arrivals.stream().anyMatch(item -> Similarity.of(before.get(index), item) >= ALIKE)) {
                return true;
            }
        }
        return false;
    }

    private boolean keeps(int index) {
        return before.get(index).equals(replacement(index));
    }

    private boolean isOnlyChangeNear(int index) {
        return insertions.get(index).isEmpty()
                && insertions.get(index + 1).isEmpty()
                && (index == 0 || keeps(index - 1))
                && (index + 1 == before.size() || keeps(index + 1));
    }
}
