package dev.groundline.check;

import dev.groundline.scene.GameState;
import dev.groundline.scene.Mood;
import dev.groundline.scene.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds flags under which one mood shows: its own condition holds, and that of no later mood does. */
public final class MoodFlags {
    /** The search is exponential at worst. After this many steps it takes the later moods that are left to be no obstacle. */
    private static final int MOST_STEPS = 2000;

    private final List<Mood> moods;
    private final GameState near;

    private final Set<Term> chosen = new HashSet<>();
    private int steps;

    private MoodFlags(List<Mood> moods, Set<String> near) {
        this.moods = moods;
        this.near = GameState.of(near);
    }

    /**
     * The flags that are set while the mood at an index shows, or nothing where it never can.
     *
     * @param near the flags to start from, which are left alone where they can be
     */
    public static Optional<Set<String>> showing(List<Mood> moods, int index, Set<String> near) {
        MoodFlags search = new MoodFlags(moods, near);
        if (!moods.get(index).when().terms().stream().allMatch(search::choose) || !search.breaksFrom(index + 1)) {
            return Optional.empty();
        }
        GameState state = search.near;
        for (Term term : search.chosen) {
            if (term instanceof Term.FlagTerm flag) {
                state = state.withFlag(flag.flag(), flag.set());
            }
        }
        return Optional.of(state.flags());
    }

    /** Makes a term hold, unless that goes against a choice that was made before. */
    private boolean choose(Term term) {
        if (chosen.contains(term.opposite())) {
            return false;
        }
        chosen.add(term);
        return true;
    }

    /** Chooses, for each mood from an index on, one of its terms to fail. Those that fail already are tried first. */
    private boolean breaksFrom(int index) {
        if (index == moods.size() || ++steps > MOST_STEPS) {
            return true;
        }
        List<Term> terms = new ArrayList<>(moods.get(index).when().terms());
        terms.sort(Comparator.comparing(
                term -> chosen.contains(term) || (!chosen.contains(term.opposite()) && term.holds(near))));
        for (Term term : terms) {
            boolean open = !chosen.contains(term.opposite());
            if (choose(term.opposite()) && breaksFrom(index + 1)) {
                return true;
            } else if (open) {
                chosen.remove(term.opposite());
            }
        }
        return false;
    }
}
