package dev.groundline.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest list of inputs to a goal, by anytime column search. One move of the search is a shortest walk
 * followed by an input that changes the state. Each pass takes the most promising state at each number of steps left, so
 * each pass may shorten the best way, until none is left that could.
 *
 * <p>Where a needed step can be taken without leaving the scene, all other moves are put off until nothing else is left
 * to try. They seldom help, but a proof needs them.
 */
final class WaySearch {
    /** Once it has a way, it stops after this much work: some seconds' worth, and the same on every machine. */
    private static final long MOST_WORK = 250_000_000;

    /** The share of that which the moves that were put off may take. */
    private static final int PUT_OFF_SHARE = 4;

    /** The work of weighing a state, where looking at one transition is 1. */
    private static final int WEIGHING = 300;

    private static final Comparator<Visit> MOST_PROMISING =
            Comparator.comparingInt(Visit::least).thenComparingInt(Visit::length);

    private final StateSets sets;
    private final Closure useful;
    private final ToIntFunction<Zone> goals;
    private final Deadline deadline;
    private final LowerBound bound;
    private final NavigableMap<Integer, Queue<Visit>> columns = new TreeMap<>();
    private final List<Visit> putOff = new ArrayList<>();
    private final Map<Seen, Integer> lengths = new HashMap<>();
    private final Walks walks;
    private @Nullable Finish best;
    private boolean putsOff = true;
    private long work;

    /** No way has fewer inputs than {@code least}. It is their number once this one is proved a shortest. */
    record FoundWay(List<Transition> transitions, int least) {}

    /**
     * It shares the state {@code before} its last transition with its siblings. No way through it has fewer inputs than
     * {@code least}, and it has {@code steps} left at least.
     */
    private record Visit(
            @Nullable Visit parent,
            String before,
            Situation from,
            @Nullable Transition last,
            int length,
            int least,
            int steps) {
        Situation situation() {
            return last == null ? from : last.to();
        }
    }

    private record Seen(Situation situation, String state) {}

    private record Finish(Visit visit, Situation goal, int length) {}

    WaySearch(StateSpace space, ToIntFunction<Zone> goals, Closure useful, Deadline deadline) {
        this.sets = space.sets();
        this.useful = useful;
        this.goals = goals;
        this.deadline = deadline;
        this.bound = new LowerBound(sets, space.zones(), useful, goals, deadline);
        this.walks = new Walks(space.situations().size());
    }

    /** Null where no clicks lead to a goal. */
    @Nullable
    FoundWay from(Situation start, int[] opening) {
        LowerBound.Estimate left = bound.from(start.zone, opening);
        Visit first = new Visit(null, packed(opening), start, null, 0, left.inputs(), left.steps());
        retrace(first);
        add(first);
        search(MOST_WORK, left.inputs());
        putsOff = false;
        lengths.clear();
        putOff.forEach(this::add);
        search(Math.min(MOST_WORK, work + MOST_WORK / PUT_OFF_SHARE), left.inputs());
        if (best == null) {
            deadline.check();
        }
        int least = columns.values().stream()
                .mapToInt(column -> column.element().least)
                .reduce(bestLength(), Math::min);
        return best == null ? null : new FoundWay(transitionsTo(best), least);
    }

    /** Finds some way at once, however little the estimates say, by going back along the order in which states were found useful. */
    private void retrace(Visit first) {
        List<Visit> trail = new ArrayList<>(List.of(first));
        for (int i = 0; i < trail.size() && best == null; i++) {
            deadline.check();
            Visit visit = trail.get(i);
            int[] state = stateAt(visit);
            Seen seen = new Seen(visit.situation(), packed(state));
            int time = useful.timeOf(visit.situation().zone, state);
            walks.from(visit.situation(), state, (situation, transition) -> false);
            finishFrom(visit, state);
            walks.from(
                    visit.situation(),
                    state,
                    (situation, transition) -> useful.timeOf(
                                            transition.to().zone,
                                            transition.change().applyTo(state, sets.domains()))
                                    < time
                            && trail.add(Objects.requireNonNull(follow(visit, seen, state, situation, transition))));
        }
    }

    private void search(long mostWork, int least) {
        while (!columns.isEmpty()
                && bestLength() > least
                && (best == null || work < mostWork)
                && !deadline.hasPassed()) {
            for (Integer steps = columns.lastKey(); steps != null; steps = columns.lowerKey(steps)) {

                Queue<Visit> column = Objects.requireNonNull(columns.get(steps));
                boolean expanded = false;
                while (!expanded && !column.isEmpty()) {
                    expanded = expand(column.remove());
                }
                if (column.isEmpty()) {
                    columns.remove(steps);
                }
            }
        }
    }

    private int bestLength() {
        return best == null ? Integer.MAX_VALUE : best.length;
    }

    private boolean expand(Visit visit) {
        if (visit.least >= bestLength()) {
            return false;
        }
        int[] state = stateAt(visit);
        Seen seen = new Seen(visit.situation(), packed(state));
        work += WEIGHING;
        if (lengths.getOrDefault(seen, Integer.MAX_VALUE) <= visit.length) {
            return false;
        }
        lengths.put(seen, visit.length);
        Set<List<Object>> outcomes = new HashSet<>();
        List<Visit> next = new ArrayList<>();
        boolean tookOne = walks.from(visit.situation(), state, (situation, transition) -> {
            Visit child = outcomes.add(List.of(transition.change(), transition.to()))
                    ? follow(visit, seen, state, situation, transition)
                    : null;
            if (child != null) {
                next.add(child);
            }
            return putsOff
                    && child != null
                    && child.steps < visit.steps
                    && child.least == visit.least
                    && Objects.equals(child.situation().zone.scene, visit.situation().zone.scene);
        });
        (tookOne ? next.subList(next.size() - 1, next.size()) : next).forEach(this::add);
        putOff.addAll(tookOne ? List.of(visit) : List.of());
        finishFrom(visit, state);
        return true;
    }

    /** Looks for a goal among the walks that were found last. */
    private void finishFrom(Visit visit, int[] state) {
        for (Situation situation : walks.found) {
            int length = visit.length + walks.lengths[situation.index];
            if (length < bestLength() && sets.contains(goals.applyAsInt(situation.zone), state)) {
                best = new Finish(visit, situation, length);
            }
        }
    }

    /** Null where no goal lies that way. */
    private @Nullable Visit follow(Visit visit, Seen seen, int[] state, Situation from, Transition transition) {
        int[] after = transition.change().applyTo(state, sets.domains());
        work += WEIGHING + bound.work();
        if (!sets.contains(useful.in(transition.to().zone), after)) {
            return null;
        }
        LowerBound.Estimate left = bound.from(transition.to().zone, after);
        int length = visit.length + walks.lengths[from.index] + 1;
        return new Visit(
                visit,
                seen.state,
                from,
                transition,
                length,
                Math.max(visit.least, length + left.inputs()),
                left.steps());
    }

    private void add(Visit visit) {
        if (visit.least < bestLength()) {
            columns.computeIfAbsent(visit.steps, absent -> new PriorityQueue<>(MOST_PROMISING))
                    .add(visit);
        }
    }

    /** A state as a text with a letter for each value, which is small and quick to compare. */
    private static String packed(int[] state) {
        return new String(state, 0, state.length);
    }

    private int[] stateAt(Visit visit) {
        int[] before = visit.before.chars().toArray();
        return visit.last == null ? before : visit.last.change().applyTo(before, sets.domains());
    }

    private static Deque<Visit> pathTo(Visit visit) {
        Deque<Visit> path = new ArrayDeque<>();
        for (Visit step = visit; step != null; step = step.parent) {
            path.addFirst(step);
        }
        return path;
    }

    private List<Transition> transitionsTo(Finish finish) {
        List<Transition> way = new ArrayList<>();
        for (Visit step : pathTo(finish.visit)) {
            if (step.parent != null && step.last != null) {
                way.addAll(walks.between(step.parent.situation(), step.from, stateAt(step.parent)));
                way.add(step.last);
            }
        }
        way.addAll(walks.between(finish.visit.situation(), finish.goal, stateAt(finish.visit)));
        return way;
    }

    /** The shortest ways from one situation to the others that leave the state as it is. */
    private final class Walks {
        final List<Situation> found = new ArrayList<>();
        final int[] lengths;
        private final Situation[] origins;
        private final Transition[] arrivals;

        Walks(int situations) {
            lengths = new int[situations];
            origins = new Situation[situations];
            arrivals = new Transition[situations];
        }

        /** Hands on each transition along them that would change the state, the nearest first. True if one was {@code enough}. */
        boolean from(Situation start, int[] state, BiPredicate<Situation, Transition> enough) {
            Arrays.fill(lengths, -1);
            lengths[start.index] = 0;
            found.clear();
            found.add(start);
            for (int next = 0; next < found.size(); next++) {
                Situation situation = found.get(next);
                work += situation.transitions.size();
                for (Transition transition : situation.transitions) {
                    int to = transition.to().index;
                    if ((lengths[to] >= 0 && transition.change().isNone())
                            || !sets.contains(transition.guard(), state)) {
                        continue;
                    }
                    if (transition.change().alters(state, sets.domains())) {
                        if (enough.test(situation, transition)) {
                            return true;
                        }
                    } else if (lengths[to] < 0) {
                        lengths[to] = lengths[situation.index] + 1;
                        origins[to] = situation;
                        arrivals[to] = transition;
                        found.add(transition.to());
                    }
                }
            }
            return false;
        }

        Deque<Transition> between(Situation start, Situation end, int[] state) {
            from(start, state, (situation, transition) -> false);
            Deque<Transition> walk = new ArrayDeque<>();
            for (Situation at = end; !at.equals(start); at = origins[at.index]) {
                walk.addFirst(arrivals[at.index]);
            }
            return walk;
        }
    }
}
