package dev.groundline.revision;

import static dev.groundline.revision.Alignment.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row or a column of a merged grid, by its index in each version, or {@code NONE}.
 *
 * @param ourNext the index in ours of the first line that is not before this one
 */
record GridLine(int base, int ours, int theirs, int ourNext, int theirNext) {
    /**
     * Null where both sides inserted at one place, and not as many. A ragged grid grows and shrinks at its far edges by
     * painting, as does one that both sides extended: it goes on, empty, and indices may lie beyond a version's size.
     */
    static @Nullable List<GridLine> merge(Alignment our, Alignment their, boolean isRagged) {
        int length = our.targets().size();
        if (!isRagged && Math.min(our.reach(), their.reach()) == length) {
            return merge(our, their);
        }
        int reach = Math.max(our.reach(), their.reach());
        return merge(our.continuedTo(reach), their.continuedTo(reach));
    }

    boolean isDeleted() {
        return base != NONE && (ours == NONE || theirs == NONE);
    }

    int next(boolean inOurs) {
        return inOurs ? ourNext : theirNext;
    }

    private static @Nullable List<GridLine> merge(Alignment our, Alignment their) {
        List<List<Integer>> weInserted = our.insertions();
        List<List<Integer>> theyInserted = their.insertions();
        List<GridLine> lines = new ArrayList<>();
        GridLine last = new GridLine(NONE, NONE, NONE, 0, 0);
        for (int i = 0; i < weInserted.size(); i++) {
            List<Integer> ourNew = weInserted.get(i);
            List<Integer> theirNew = theyInserted.get(i);
            if (ourNew.size() != theirNew.size() && !ourNew.isEmpty() && !theirNew.isEmpty()) {
                return null;
            }
            for (int k = 0; k < Math.max(ourNew.size(), theirNew.size()); k++) {
                last = last.then(
                        NONE, ourNew.isEmpty() ? NONE : ourNew.get(k), theirNew.isEmpty() ? NONE : theirNew.get(k));
                lines.add(last);
            }
            if (i < our.targets().size()) {
                last = last.then(i, our.target(i), their.target(i));
                lines.add(last);
            }
        }
        return lines;
    }

    private GridLine then(int inBase, int inOurs, int inTheirs) {
        return new GridLine(
                inBase, inOurs, inTheirs, ourNext + (ours == NONE ? 0 : 1), theirNext + (theirs == NONE ? 0 : 1));
    }
}
