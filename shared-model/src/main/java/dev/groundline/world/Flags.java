package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Facts;
import dev.groundline.scene.GameState;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** A story's flags, with the rest of its state but its props. The world follows a change at once. */
@Api({"isSet", "set", "clear", "has", "count"})
public final class Flags implements Facts {
    private final Runnable onChange;
    private GameState state;

    Flags(GameState initial, Runnable onChange) {
        this.state = initial.withProps(List.of());
        this.onChange = onChange;
    }

    @Override
    public boolean isSet(String flag) {
        return state.isSet(flag);
    }

    @Override
    public boolean has(String item) {
        return state.has(item);
    }

    @Override
    public int count(String counter) {
        return state.count(counter);
    }

    public void set(String flag) {
        setState(state.withFlag(flag, true));
    }

    public void clear(String flag) {
        setState(state.withFlag(flag, false));
    }

    /** Sets exactly these flags, and clears the rest. */
    public void replaceWith(Collection<String> flags) {
        Set<String> wanted = Set.copyOf(flags);
        setState(wanted.equals(state.flags()) ? state : state.withFlags(wanted));
    }

    public boolean satisfy(Condition condition) {
        return condition.holds(state);
    }

    /** The flags that are set now, in alphabetical order. */
    public Set<String> snapshot() {
        return state.flags();
    }

    /** With no props. It is the same object until something changes. */
    public GameState state() {
        return state;
    }

    /** Takes a changed {@link #state}. */
    @SuppressWarnings("ReferenceEquality") // A shortcut, for an action that changed nothing.
    public void setState(GameState changed) {
        GameState before = state;
        state = changed;
        if (changed != before
                && !(changed.flags().equals(before.flags())
                        && changed.items().equals(before.items())
                        && changed.counters().equals(before.counters()))) {
            onChange.run();
        }
    }
}
