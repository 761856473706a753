package dev.groundline.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How many inputs of each kind it takes to reach the goal, if only a few variables are minded: a pattern database. A
 * node is a zone together with values of those variables.
 */
final class PatternTable {
    private static final short NEVER = Short.MAX_VALUE;

    private final int[] variables;
    private final Combinations combinations = new Combinations();
    private final List<int[]> states;
    private final List<List<Arc>> arcsInto = new ArrayList<>();
    private final List<Integer> goals = new ArrayList<>();

    /** By node, and then by measure. */
    private short[] distances = new short[0];

    private int measures;

    private record Arc(int from, int edge) {}

    /** A tree with a level for each variable, whose leaves number the combinations. */
    private static final class Combinations {
        Combinations[] next = {};
        int number;

        Combinations grow(int value) {
            next = Arrays.copyOf(next, Math.max(next.length, value + 1));
            if (next[value] == null) {
                next[value] = new Combinations();
            }
            return next[value];
        }
    }

    /** {@code states} holds each combination of values that the variables take. */
    PatternTable(BitSet variables, List<int[]> states, int zones) {
        this.variables = variables.stream().toArray();
        this.states = states;
        for (int number = 0; number < states.size(); number++) {
            Combinations node = combinations;
            for (int variable : this.variables) {
                node = node.grow(states.get(number)[variable]);
            }
            node.number = number;
        }
        IntStream.range(0, zones * states.size()).forEach(node -> arcsInto.add(new ArrayList<>(0)));
    }

    int nodes() {
        return arcsInto.size();
    }

    /** Takes an edge, with its number, from the states of a set that tests no other variables than these. */
    void add(ZoneEdge edge, int number, int sources, StateSets sets) {
        boolean changes =
                edge.change.writes().stream().anyMatch(write -> Arrays.binarySearch(variables, write.variable()) >= 0);
        for (int from = 0; from < states.size(); from++) {
            if ((changes || !edge.from.equals(edge.to)) && sets.contains(sources, states.get(from))) {
                int to = changes ? combinationOf(edge.change.applyTo(states.get(from), sets.domains())) : from;
                arcsInto.get(node(edge.to, to)).add(new Arc(node(edge.from, from), number));
            }
        }
    }

    void addGoals(Zone zone, int goal, StateSets sets) {
        for (int combination = 0; combination < states.size(); combination++) {
            if (sets.contains(goal, states.get(combination))) {
                goals.add(node(zone, combination));
            }
        }
    }

    /** For each measure, counts the fewest edges of those that it holds the numbers of. Other edges are free. */
    void measure(List<BitSet> counted, Deadline deadline) {
        measures = counted.size();
        distances = new short[nodes() * measures];
        Arrays.fill(distances, NEVER);
        for (int measure = 0; measure < measures; measure++) {
            deadline.check();
            Deque<Integer> open = new ArrayDeque<>(goals);
            for (int goal : goals) {
                distances[goal * measures + measure] = 0;
            }
            while (!open.isEmpty()) {
                int node = open.remove();
                for (Arc arc : arcsInto.get(node)) {
                    boolean costs = counted.get(measure).get(arc.edge);
                    int distance = Math.min(NEVER - 1, distances[node * measures + measure] + (costs ? 1 : 0));
                    if (distance < distances[arc.from * measures + measure]) {
                        distances[arc.from * measures + measure] = (short) distance;
                        if (costs) {
                            open.addLast(arc.from);
                        } else {
                            open.addFirst(arc.from);
                        }
                    }
                }
            }
        }
        arcsInto.clear();
    }

    /** Returns the first measure, and raises each later entry of {@code most} to its own. */
    int lookUp(Zone zone, int[] state, int[] most) {
        int start = node(zone, combinationOf(state)) * measures;
        for (int measure = 1; measure < measures; measure++) {
            most[measure] = Math.max(most[measure], distances[start + measure]);
        }
        return distances[start];
    }

    private int node(Zone zone, int combination) {
        return zone.index * states.size() + combination;
    }

    private int combinationOf(int[] state) {
        Combinations node = combinations;
        for (int variable : variables) {
            node = node.next[state[variable]];
        }
        return node.number;
    }
}
