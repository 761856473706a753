package dev.groundline.check;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Mood;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds flags under which one mood shows: its own condition holds, and that of no later mood does. */
public final class MoodFlags {
    /** The search is exponential at worst. After this many steps it takes the later moods that are left to be no obstacle. */
    private static final int MOST_STEPS = 2000;

    private final List<Mood> moods;
    private final Set<String> near;

    private final Map<String, Boolean> chosen = new HashMap<>();
    private int steps;

    private MoodFlags(List<Mood> moods, Set<String> near) {
        this.moods = moods;
        this.near = near;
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
        Set<String> flags = new HashSet<>(near);
        search.chosen.forEach((flag, set) -> {
            if (set) {
                flags.add(flag);
            } else {
                flags.remove(flag);
            }
        });
        return Optional.of(flags);
    }

    /** Makes a term hold, unless that goes against a choice that was made before. */
    private boolean choose(Condition.Term term) {
        return chosen.computeIfAbsent(term.flag(), flag -> term.set()) == term.set();
    }

    /** Chooses, for each mood from an index on, one of its terms to fail. Those that fail already are tried first. */
    private boolean breaksFrom(int index) {
        if (index == moods.size() || ++steps > MOST_STEPS) {
            return true;
        }
        List<Condition.Term> terms = new ArrayList<>(moods.get(index).when().terms());
        terms.sort(Comparator.comparing(
                term -> chosen.getOrDefault(term.flag(), near.contains(term.flag())) == term.set()));
        for (Condition.Term term : terms) {
            boolean open = !chosen.containsKey(term.flag());
            if (choose(term.opposite()) && breaksFrom(index + 1)) {
                return true;
            } else if (open) {
                chosen.remove(term.flag());
            }
        }
        return false;
    }
}
