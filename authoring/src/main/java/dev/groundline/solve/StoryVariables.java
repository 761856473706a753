package dev.groundline.solve;

import dev.groundline.format.Words;
import dev.groundline.scene.Effect;
import dev.groundline.scene.GameState;
import dev.groundline.scene.GameState.ActorState;
import dev.groundline.scene.GameState.Following;
import dev.groundline.scene.GameState.UsedReply;
import dev.groundline.scene.PropState;
import dev.groundline.scene.Term;
import dev.groundline.solve.MovingThings.ActorKey;
import dev.groundline.solve.MovingThings.FollowerKey;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the part of a game's state that matters into a row of small numbers, and back. A flag, an item and a once-only
 * reply are 0 or 1. The places of a thing that moves are numbered as they are met.
 */
final class StoryVariables {
    /** A set of states is walked by recursion, one call for each variable. */
    private static final int MOST = 2000;

    private static final int MOST_PLACES = 2000;
    private static final Domain YES_OR_NO = () -> 2;

    private final List<Object> keys;
    private final MovingThings things;
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final List<Domain> domains = new ArrayList<>();

    /** What the game's state holds of one thing that moves. At 0 that is nothing. */
    private static final class PlacesMet implements Domain {
        final List<List<Object>> records = new ArrayList<>(List.of(List.of()));
        final Map<Set<Object>, Integer> values = new HashMap<>(Map.of(Set.of(), 0));

        @Override
        public int size() {
            return records.size() + 1;
        }

        int valueOf(List<Object> held) {
            return values.computeIfAbsent(held.stream().map(PlacesMet::essence).collect(Collectors.toSet()), absent -> {
                if (records.size() == MOST_PLACES) {
                    throw new SearchCutShort("one thing can be left in more than " + Words.count(MOST_PLACES, "place"));
                }
                records.add(held);
                return records.size() - 1;
            });
        }

        /** What the player carries is the same thing in every scene. */
        static Object essence(Object held) {
            if (held instanceof PropState prop) {
                PropState.Carrier carry = prop.carry();
                return prop.scene() == null && carry != null
                        ? Arrays.asList(prop.origin(), carry.offset())
                        : Arrays.asList(prop.origin(), prop.scene(), prop.placement(), carry);
            }
            return held;
        }
    }

    StoryVariables(StoryScripts story, StoryLogic logic, MovingThings things, int generosity) {
        this.keys = logic.keys();
        this.things = things;
        if (keys.size() > MOST) {
            throw new SearchCutShort(
                    "more than " + Words.count(MOST) + " flags, items, counters and once-only replies matter");
        }
        List<Effect.AddToCounter> additions = story.effects(Effect.AddToCounter.class);
        for (Object key : keys) {
            numbers.put(key, numbers.size());
            if (key instanceof Term.CounterTerm term) {
                List<Integer> amounts = additions.stream()
                        .filter(add -> add.counter().equals(term.counter()))
                        .map(Effect.AddToCounter::by)
                        .toList();
                domains.add(new CounterRange(term.counter(), amounts, logic.comparedWith(term.counter()), generosity));
            } else {
                domains.add(key instanceof Term || key instanceof UsedReply ? YES_OR_NO : new PlacesMet());
            }
        }
    }

    List<Domain> domains() {
        return domains;
    }

    /** -1 for one that does not matter. */
    int numberOf(@Nullable Object key) {
        return numbers.getOrDefault(key, -1);
    }

    boolean isPlace(int variable) {
        return domains.get(variable) instanceof PlacesMet;
    }

    int[] of(World world) {
        GameState state = world.stateOnLeaving();
        Map<Object, List<Object>> placed = new HashMap<>();
        BiConsumer<@Nullable Object, Object> place = (key, held) ->
                placed.computeIfAbsent(key, absent -> new ArrayList<>()).add(held);
        state.props().forEach(prop -> place.accept(things.familyOf(prop.origin()), prop));
        state.actors().forEach(actor -> place.accept(new ActorKey(actor.scene(), actor.id()), actor));
        state.followers().forEach((id, following) -> place.accept(new FollowerKey(id), following));
        int[] values = new int[keys.size()];
        for (int variable = 0; variable < values.length; variable++) {
            Object key = keys.get(variable);
            if (domains.get(variable) instanceof CounterRange range) {
                values[variable] = range.valueOf(state.count(((Term.CounterTerm) key).counter()));
            } else if (domains.get(variable) instanceof PlacesMet places) {
                values[variable] = places.valueOf(placed.getOrDefault(key, List.of()));
            } else {
                values[variable] = (key instanceof Term term
                                ? term.holds(state)
                                : state.replies().contains(key))
                        ? 1
                        : 0;
            }
        }
        return values;
    }

    /** A state for a scene to open with. */
    GameState toState(int[] values) {
        Map<String, Integer> counters = new HashMap<>();
        Map<String, Following> followers = new HashMap<>();
        List<Object> held = new ArrayList<>();
        for (int variable = 0; variable < values.length; variable++) {
            Object key = keys.get(variable);
            if (domains.get(variable) instanceof CounterRange range) {
                counters.put(((Term.CounterTerm) key).counter(), (int) range.countAt(values[variable]));
            } else if (values[variable] > 0 && domains.get(variable) instanceof PlacesMet places) {
                List<Object> records = places.records.get(values[variable]);
                held.addAll(records);
                if (key instanceof FollowerKey follower) {
                    followers.put(follower.id(), (Following) records.get(0));
                }
            } else if (values[variable] > 0) {
                held.add(key);
            }
        }
        return GameState.NEW
                .with()
                .flags(only(Term.FlagTerm.class, held).map(Term.FlagTerm::flag).collect(Collectors.toSet()))
                .items(only(Term.HasTerm.class, held).map(Term.HasTerm::item).toList())
                .counters(counters)
                .replies(only(UsedReply.class, held).collect(Collectors.toSet()))
                .props(only(PropState.class, held).toList())
                .actors(only(ActorState.class, held).toList())
                .followers(followers)
                .build();
    }

    private static <T> Stream<T> only(Class<T> kind, List<Object> all) {
        return all.stream().filter(kind::isInstance).map(kind::cast);
    }
}
