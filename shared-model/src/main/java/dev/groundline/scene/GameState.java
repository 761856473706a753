package dev.groundline.scene;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that a story keeps from scene to scene. It is a value: a world opens from a scene and a state, and gives
 * the state back as it has become.
 *
 * @param flags those that are set, in alphabetical order
 * @param props those that are no longer as their scenes have them, in the order that they first changed
 */
public record GameState(Set<String> flags, List<PropState> props) {
    /** Before anything has happened. */
    public static final GameState NEW = of(List.of());

    public GameState {
        flags = Collections.unmodifiableSet(new TreeSet<>(flags));
        props = List.copyOf(props);
    }

    /** A new game with some flags set. */
    public static GameState of(Collection<String> flags) {
        return new GameState(Set.copyOf(flags), List.of());
    }
}
