package dev.groundline.solve;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point at which the game waits for the player, in whatever state. */
final class Situation {
    final int index;
    final Zone zone;

    /** Null where the game takes no more input: it has ended, or it never settles. */
    final @Nullable Bookmark bookmark;

    final List<Transition> transitions = new ArrayList<>();
    final List<Input> inputs;

    /** For each input, the states in which its outcome is not known yet. */
    final int[] untried;

    Situation(int index, Zone zone, @Nullable Bookmark bookmark, StoryModel model) {
        this.index = index;
        this.zone = zone;
        this.bookmark = bookmark;
        inputs = bookmark == null ? List.of() : bookmark.inputs(model);
        Midway now = new Midway(model.variables, model.sets);
        untried = inputs.stream().mapToInt(input -> input.possibleIn(now)).toArray();
    }
}
