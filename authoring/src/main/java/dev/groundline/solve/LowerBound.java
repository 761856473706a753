package dev.groundline.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The least number of inputs that a goal can be from a state. The variables are split into patterns, about one for each
 * chain of puzzles. The steps that the chains need are added up. A way between two scenes must be taken as often as the
 * chain that needs it most takes it, and those are added too, unless a tree through the scenes that are still needed is longer. No input is counted twice.
 */
final class LowerBound {
    /** Patterns are joined while their values have no more combinations than this. */
    private static final int MOST_COMBINATIONS = 300;

    /** Entries in all the tables. Past it, ways between scenes are not told apart; a pattern that alone is past it is left out. */
    private static final long MOST_ENTRIES = 40_000_000;

    /** What a node costs while its table is made, in entries. */
    private static final int NODE_ENTRIES = 20;

    /** Of the measures in a table, the first counts the pattern's own steps, and the second all travel. */
    private static final int ALL_TRAVEL = 1;

    private final StateSets sets;
    private final List<PatternTable> tables = new ArrayList<>();

    private final List<Destination> arrivals = new ArrayList<>();

    private final SceneDistances map;

    private final int[] most;

    /** {@code steps} of them change the story. */
    record Estimate(int inputs, int steps) {}

    /** A scene's number or -1, and the measure of arriving there. Those after it, up to {@code end}, are for each place that it is come to from. */
    private record Destination(int scene, int arriving, int end) {}

    /** {@code useful} holds the states that can be reached and lead to a goal. It is asked about no others. */
    LowerBound(StateSets sets, List<Zone> zones, Closure useful, ToIntFunction<Zone> goals, Deadline deadline) {
        this.sets = sets;
        map = new SceneDistances(zones);
        List<ZoneEdge> edges =
                zones.stream().flatMap(zone -> zone.outgoing.stream()).toList();
        int[] sources = edges.stream()
                .mapToInt(edge -> sets.and(
                        sets.and(useful.in(edge.from), edge.guard), sets.before(useful.in(edge.to), edge.change)))
                .toArray();
        int all = zones.stream().mapToInt(useful::in).reduce(StateSets.NONE, sets::or);
        int anyGoal = zones.stream().mapToInt(goals).reduce(StateSets.NONE, sets::or);
        List<BitSet> patterns = patterns(edges, all, anyGoal);
        patterns.removeIf(pattern -> !isMinded(pattern, all, anyGoal));
        // With no variables, a pattern is the bare map.
        patterns.add(0, new BitSet());

        List<BitSet> travel = travelMeasures(edges);
        most = new int[1 + travel.size()];
        BitSet owned = (BitSet) travel.get(0).clone();
        long room = MOST_ENTRIES;
        for (BitSet pattern : patterns) {
            List<int[]> states = sets.combinations(all, pattern, Integer.MAX_VALUE);
            long nodes = (long) states.size() * zones.size();
            if (nodes * NODE_ENTRIES > room) {
                continue;
            }
            PatternTable table = new PatternTable(pattern, states, zones.size());
            BitSet own = new BitSet();
            for (int i = 0; i < edges.size(); i++) {
                table.add(edges.get(i), i, sets.project(sources[i], pattern), sets);
                own.set(
                        i,
                        !owned.get(i)
                                && edges.get(i).change.writes().stream()
                                        .anyMatch(write -> pattern.get(write.variable())));
            }
            zones.forEach(zone -> table.addGoals(zone, sets.project(goals.applyAsInt(zone), pattern), sets));
            owned.or(own);
            List<BitSet> measures = new ArrayList<>(List.of(own));
            measures.addAll(nodes * most.length > room ? travel.subList(0, 1) : travel);
            room -= nodes * measures.size();
            table.measure(measures, deadline);
            tables.add(table);
        }
    }

    /** What one estimate costs, where looking at one transition is 1. */
    int work() {
        return tables.size() * (20 + most.length / 4) + Math.min(arrivals.size(), 100) * 10;
    }

    Estimate from(Zone zone, int[] state) {
        Arrays.fill(most, 0);
        int steps = 0;
        for (PatternTable table : tables) {
            steps += table.lookUp(zone, state, most);
        }
        int exits = 0;
        int others = 0;
        int[] needed = new int[arrivals.size()];
        int count = 0;
        for (Destination place : arrivals) {

            int byWays = 0;
            for (int way = place.arriving + 1; way < place.end; way++) {
                byWays += most[way];
            }
            int times = Math.max(most[place.arriving], byWays);
            if (place.scene < 0) {
                others += times;
            } else if (times > 0) {
                exits += times;
                needed[count++] = place.scene;
            }
        }
        int travel = others + Math.max(exits, map.spanning(map.numberOf(zone.scene), needed, count));
        return new Estimate(steps + Math.max(travel, most[ALL_TRAVEL]), steps);
    }

    /** Joins the variables that an edge reads and writes together, unless they are independent of each other. */
    private List<BitSet> patterns(List<ZoneEdge> edges, int all, int anyGoal) {
        BitSet[] patternOf = new BitSet[sets.domains().size()];
        Arrays.setAll(patternOf, variable -> new BitSet());
        IntStream.range(0, patternOf.length).forEach(variable -> patternOf[variable].set(variable));
        List<BitSet> together = edges.stream()
                .filter(edge -> !edge.change.isNone())
                .map(edge -> {
                    BitSet used = sets.support(edge.guard);
                    edge.change.writes().forEach(write -> used.set(write.variable()));
                    return used;
                })
                .distinct()
                .sorted(Comparator.comparingInt(BitSet::cardinality))
                .toList();
        Map<BitSet, Integer> sizes = new HashMap<>();
        ToIntFunction<BitSet> size = pattern ->
                sizes.computeIfAbsent(pattern, absent -> sets.combinations(all, pattern, MOST_COMBINATIONS + 1)
                        .size());
        for (BitSet used : together) {
            for (int one = used.nextSetBit(0), other; (other = used.nextSetBit(one + 1)) >= 0; one = other) {
                BitSet joined = (BitSet) patternOf[one].clone();
                joined.or(patternOf[other]);
                int apart = size.applyAsInt(patternOf[one]) * size.applyAsInt(patternOf[other]);
                if (size.applyAsInt(joined) < Math.min(MOST_COMBINATIONS + 1, apart)) {
                    joined.stream().forEach(variable -> patternOf[variable] = joined);
                }
            }
        }
        // Where either of two chains will do, the goal says nothing about one alone.
        for (int next = 1; next < patternOf.length; next++) {
            BitSet one = patternOf[next - 1];
            BitSet other = patternOf[next];
            BitSet joined = (BitSet) one.clone();
            joined.or(other);
            if (!one.equals(other)
                    && !isMinded(one, all, anyGoal)
                    && !isMinded(other, all, anyGoal)
                    && size.applyAsInt(joined) <= MOST_COMBINATIONS
                    && isMinded(joined, all, anyGoal)) {
                joined.stream().forEach(variable -> patternOf[variable] = joined);
            }
        }
        return Stream.of(patternOf).distinct().collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean isMinded(BitSet pattern, int all, int anyGoal) {
        return sets.project(anyGoal, pattern) != sets.project(all, pattern);
    }

    /** The numbers of the edges that each measure of travel counts, from {@link #ALL_TRAVEL} on. */
    private List<BitSet> travelMeasures(List<ZoneEdge> edges) {
        BitSet all = new BitSet();
        Map<Object, Map<Object, BitSet>> ways = new LinkedHashMap<>();
        for (int i = 0; i < edges.size(); i++) {
            ZoneEdge edge = edges.get(i);
            if (edge.changesScene() || (edge.change.isNone() && !edge.from.equals(edge.to))) {
                Function<Zone, Object> place = zone -> edge.changesScene() && zone.scene != null ? zone.scene : zone;
                ways.computeIfAbsent(place.apply(edge.to), absent -> new LinkedHashMap<>())
                        .computeIfAbsent(place.apply(edge.from), absent -> new BitSet())
                        .set(i);
                all.set(i);
            }
        }
        List<BitSet> measures = new ArrayList<>(List.of(all));
        for (Map.Entry<Object, Map<Object, BitSet>> place : ways.entrySet()) {
            Map<Object, BitSet> byOrigin = place.getValue();
            int first = ALL_TRAVEL + measures.size();
            BitSet arriving = new BitSet();
            byOrigin.values().forEach(arriving::or);
            measures.add(arriving);
            measures.addAll(byOrigin.size() > 1 ? byOrigin.values() : List.of());
            arrivals.add(new Destination(map.numberOf(place.getKey()), first, ALL_TRAVEL + measures.size()));
        }
        return measures;
    }
}
