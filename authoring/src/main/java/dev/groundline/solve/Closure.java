package dev.groundline.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Grows a set of states for each zone along the edges, forwards or backwards, until none grows.
 *
 * <p>The order decides the cost. One scene's puzzles are played out, and the result is spread over the whole map before
 * the next scene's are, so that each set stays a plain product of independent puzzles.
 */
final class Closure {
    /** A zone that lies deeper in a scene waits for its turn in the list, so that the stack stays small. */
    private static final int MOST_DEPTH = 100;

    private final StateSets sets;
    private final List<Zone> zones;

    /** Null forwards. Backwards, the states to keep within. */
    private final @Nullable Closure within;

    private final Consumer<Zone> beforeLeaving;
    private final BitSet stale = new BitSet();
    private final BitSet playing = new BitSet();
    private final Set<Zone> unspread = new LinkedHashSet<>();

    /** For each zone, its states after each time that they grew. */
    private final Map<Zone, List<Growth>> history = new HashMap<>();

    private int[] states = new int[0];
    private int time;

    private record Growth(int time, int states) {}

    private Closure(StateSets sets, List<Zone> zones, @Nullable Closure within, Consumer<Zone> beforeLeaving) {
        this.sets = sets;
        this.zones = zones;
        this.within = within;
        this.beforeLeaving = beforeLeaving;
    }

    /** {@code findEdges} is called whenever a zone has new states. It may add edges, and zones to the list. */
    static Closure forwards(StateSets sets, List<Zone> zones, Consumer<Zone> findEdges) {
        return new Closure(sets, zones, null, findEdges);
    }

    /** Those of these states from which some goal can be reached. */
    Closure leadingTo(ToIntFunction<Zone> goals) {
        Closure back = new Closure(sets, zones, this, zone -> {});
        zones.forEach(zone -> back.add(zone, goals.applyAsInt(zone)));
        back.complete();
        return back;
    }

    int in(Zone zone) {
        return zone.index < states.length ? states[zone.index] : StateSets.NONE;
    }

    /** When a state was added. Backwards, each but the goals has an edge to one that was added earlier. */
    int timeOf(Zone zone, int[] state) {
        for (Growth growth : history.getOrDefault(zone, List.of())) {
            if (sets.contains(growth.states, state)) {
                return growth.time;
            }
        }
        return Integer.MAX_VALUE;
    }

    /** Returns whether any of them was new. */
    boolean add(Zone zone, int more) {
        int grown = sets.or(in(zone), more);
        if (grown == in(zone)) {
            return false;
        }
        states = zone.index < states.length ? states : Arrays.copyOf(states, 2 * zones.size());
        states[zone.index] = grown;
        history.computeIfAbsent(zone, absent -> new ArrayList<>()).add(new Growth(time++, grown));
        revisit(zone);
        return true;
    }

    void revisit(Zone zone) {
        stale.set(zone.index);
        unspread.add(zone);
    }

    void complete() {
        while (!stale.isEmpty()) {
            for (int i = 0; i < zones.size(); i++) {
                playOut(zones.get(within == null ? i : zones.size() - 1 - i));
                spread();
            }
        }
    }

    private void playOut(Zone zone) {
        playing.set(zone.index);
        while (stale.get(zone.index)) {
            stale.clear(zone.index);
            beforeLeaving.accept(zone);
            unspread.add(zone);
            for (ZoneEdge edge : List.copyOf(edgesOf(zone))) {
                if (!edge.changesScene()
                        && follow(edge)
                        && !playing.get(farEnd(edge).index)
                        && playing.cardinality() < MOST_DEPTH) {
                    playOut(farEnd(edge));
                }
            }
        }
        playing.clear(zone.index);
    }

    private void spread() {
        while (!unspread.isEmpty()) {
            Zone zone = unspread.iterator().next();
            unspread.remove(zone);
            for (ZoneEdge edge : edgesOf(zone)) {
                if (edge.changesScene() || (edge.change.isNone() && !farEnd(edge).offersReplies)) {
                    follow(edge);
                }
            }
        }
    }

    private boolean follow(ZoneEdge edge) {
        if (within == null) {
            return add(edge.to, sets.after(sets.and(in(edge.from), edge.guard), edge.change));
        }
        int sources = sets.and(sets.before(in(edge.to), edge.change), edge.guard);
        return add(edge.from, sets.and(sources, within.in(edge.from)));
    }

    private List<ZoneEdge> edgesOf(Zone zone) {
        return within == null ? zone.outgoing : zone.incoming;
    }

    private Zone farEnd(ZoneEdge edge) {
        return within == null ? edge.to : edge.from;
    }
}
