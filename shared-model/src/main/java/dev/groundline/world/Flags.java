package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.scene.Condition;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The flags of a story that are set. The world follows a change at once. */
@Api({"isSet", "set", "clear"})
public final class Flags {
    private final SortedSet<String> set = new TreeSet<>();
    private final Runnable onChange;
    private @Nullable Set<String> snapshot;

    Flags(Collection<String> initial, Runnable onChange) {
        set.addAll(initial);
        this.onChange = onChange;
    }

    public boolean isSet(String flag) {
        return set.contains(flag);
    }

    public void set(String flag) {
        if (set.add(flag)) {
            changed();
        }
    }

    public void clear(String flag) {
        if (set.remove(flag)) {
            changed();
        }
    }

    /** Sets exactly these flags, and clears the rest. */
    public void replaceWith(Collection<String> flags) {
        Set<String> wanted = Set.copyOf(flags);
        if (!set.equals(wanted)) {
            set.clear();
            set.addAll(wanted);
            changed();
        }
    }

    public boolean satisfy(Condition condition) {
        return condition.holds(set);
    }

    /** The flags that are set now, in alphabetical order. */
    public Set<String> snapshot() {
        if (snapshot == null) {
            snapshot = Collections.unmodifiableSet(new TreeSet<>(set));
        }
        return snapshot;
    }

    private void changed() {
        snapshot = null;
        onChange.run();
    }
}
