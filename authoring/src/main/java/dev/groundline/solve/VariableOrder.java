package dev.groundline.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Orders variables so that those of one chain of puzzles lie together, which is what keeps sets of states small. Each
 * next one is the one most closely tied to those just before it. One that is tied to very many, as money is, counts
 * for little.
 */
final class VariableOrder {
    /** How much of its pull a variable keeps with each further one. */
    private static final double FADING = 0.9;

    private VariableOrder() {}

    /**
     * @param groups each holds variables that are used together
     * @param feeders for each counter, the groups that add to it
     */
    static <T> List<T> of(List<T> variables, Collection<Set<T>> groups, Map<T, List<Set<T>>> feeders) {
        List<T> order = byTies(variables, groups);
        // After its feeders, a counter costs one node for each sum so far. Before them, it costs that for each total.
        feeders.forEach((counter, steps) -> {
            int last = steps.stream()
                    .flatMap(Set::stream)
                    .mapToInt(order::indexOf)
                    .max()
                    .orElseThrow();
            order.remove(counter);
            order.add(last, counter);
        });
        return order;
    }

    private static <T> List<T> byTies(List<T> variables, Collection<Set<T>> groups) {
        Map<T, Integer> numbers = new HashMap<>();
        variables.forEach(variable -> numbers.put(variable, numbers.size()));
        List<List<int[]>> groupsOf = variables.stream()
                .<List<int[]>>map(variable -> new ArrayList<>())
                .toList();
        for (Set<T> group : groups) {
            int[] members = group.stream()
                    .map(numbers::get)
                    .filter(Objects::nonNull)
                    .mapToInt(number -> number)
                    .toArray();
            for (int i = 0; members.length > 1 && i < members.length; i++) {
                groupsOf.get(members[i]).add(members);
            }
        }
        double[] pull = new double[variables.size()];
        BitSet placed = new BitSet();
        List<T> order = new ArrayList<>();
        while (order.size() < variables.size()) {
            int next = placed.nextClearBit(0);
            for (int other = next; other < pull.length; other = placed.nextClearBit(other + 1)) {
                pull[other] *= FADING;
                next = pull[other] > pull[next] ? other : next;
            }
            placed.set(next);
            order.add(variables.get(next));
            for (int[] group : groupsOf.get(next)) {
                for (int member : group) {
                    pull[member] += 1
                            / (Math.pow(group.length, 3)
                                    * groupsOf.get(next).size()
                                    * groupsOf.get(member).size());
                }
            }
        }
        return order;
    }
}
