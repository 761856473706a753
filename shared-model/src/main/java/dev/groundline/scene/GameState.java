package dev.groundline.scene;

import dev.groundline.scene.Effect.EndGame;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * All that a story keeps from scene to scene. It is a value: a world opens from a scene and a state, and gives
 * the state back as it has become. Paths are located.
 *
 * @param flags those that are set, in alphabetical order
 * @param counters those that are not 0, in alphabetical order
 * @param items the inventory, in the order given
 * @param replies the once-only replies that have been picked
 * @param props those that are no longer as their scenes have them, in the order that they first changed
 * @param actors those that no longer start where their scenes have them
 * @param followers by the ids of the actors that follow, in any scene that has both them and their leaders
 * @param music what a {@code music} action has put in place of the listed track, if one has
 * @param ending null until the game has ended
 */
@RecordBuilder
public record GameState(
        Set<String> flags,
        Map<String, Integer> counters,
        List<String> items,
        Set<UsedReply> replies,
        List<PropState> props,
        List<ActorState> actors,
        Map<String, Following> followers,
        @Nullable MusicTrack music,
        @Nullable EndGame ending)
        implements Facts, GameStateBuilder.With {
    /** Before anything has happened. */
    public static final GameState NEW =
            new GameState(Set.of(), Map.of(), List.of(), Set.of(), List.of(), List.of(), Map.of(), null, null);

    /** A reply, by its script's file and name, and then the {@link Reply#key key} of each reply on the way to it and its own. */
    public record UsedReply(FilePath file, List<String> path) {}

    /** Where an actor of a scene has been left. */
    public record ActorState(FilePath scene, String id, Point at, String level) {}

    /** Whom an actor follows, and how many pixels behind. */
    public record Following(String leader, double distance) {}

    public GameState {
        flags = Collections.unmodifiableSet(new TreeSet<>(flags));
        Map<String, Integer> counted = new TreeMap<>(counters);
        counted.values().removeIf(value -> value == 0);
        counters = Collections.unmodifiableMap(counted);
        items = List.copyOf(items);
        replies = Collections.unmodifiableSet(new LinkedHashSet<>(replies));
        props = List.copyOf(props);
        actors = List.copyOf(actors);
        followers = Collections.unmodifiableMap(new TreeMap<>(followers));
    }

    /** A new game with some flags set. */
    public static GameState of(Collection<String> flags) {
        return NEW.withFlags(Set.copyOf(flags));
    }

    @Override
    public boolean isSet(String flag) {
        return flags.contains(flag);
    }

    @Override
    public boolean has(String item) {
        return items.contains(item);
    }

    @Override
    public int count(String counter) {
        return counters.getOrDefault(counter, 0);
    }

    public GameState withFlag(String flag, boolean set) {
        return isSet(flag) == set ? this : withFlags(new HashSet<>(toggled(flags, flag)));
    }

    public GameState withItem(String item, boolean held) {
        return has(item) == held ? this : withItems(toggled(items, item));
    }

    public GameState withCounter(String counter, int value) {
        Map<String, Integer> changed = new HashMap<>(counters);
        changed.put(counter, value);
        return withCounters(changed);
    }

    public GameState withUsed(UsedReply reply) {
        return replies.contains(reply) ? this : withReplies(new LinkedHashSet<>(toggled(replies, reply)));
    }

    /** In place of any earlier place of that actor. */
    public GameState withActor(ActorState actor) {
        List<ActorState> changed = new ArrayList<>(actors);
        changed.removeIf(other -> other.scene.equals(actor.scene) && other.id.equals(actor.id));
        changed.add(actor);
        return withActors(changed);
    }

    /** With null, the actor follows nobody. */
    public GameState withFollower(String actor, @Nullable Following following) {
        Map<String, Following> changed = new HashMap<>(followers);
        changed.compute(actor, (id, before) -> following);
        return withFollowers(changed);
    }

    private static <T> List<T> toggled(Collection<T> all, T one) {
        List<T> changed = new ArrayList<>(all);
        if (!changed.remove(one)) {
            changed.add(one);
        }
        return changed;
    }
}
