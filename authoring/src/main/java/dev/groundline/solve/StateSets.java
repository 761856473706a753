package dev.groundline.solve;

import dev.groundline.solve.StateChange.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Sets of states, each known by a number. A state is a value for every variable. The sets are decision diagrams, in
 * which independent puzzles cost the sum of their sizes where a list of states would cost the product.
 */
final class StateSets {
    static final int NONE = DiagramNodes.NONE;
    static final int ALL = DiagramNodes.ALL;

    private static final int AND = 1;
    private static final int OR = 2;
    private static final int MINUS = 3;
    private static final int AFTER = 4;
    private static final int BEFORE = 5;
    private static final int PROJECT = 6;

    /** A remembered result is its operation, its two operands and itself. */
    private static final int ENTRY = 4;

    private static final int MOST_REMEMBERED = 1 << 21;

    private final DiagramNodes nodes = new DiagramNodes();
    private final List<? extends Domain> domains;
    private final Deadline deadline;

    /** Numbers for the operands that are not sets. */
    private final Map<Object, Integer> operands = new HashMap<>();

    /** Recent results. A new one takes the place of any other with its hash. */
    private int[] results = new int[ENTRY << 10];

    private int steps;

    StateSets(List<? extends Domain> domains, Deadline deadline) {
        this.domains = domains;
        this.deadline = deadline;
    }

    List<? extends Domain> domains() {
        return domains;
    }

    int where(int variable, IntPredicate value) {
        int[] children = new int[domains.get(variable).size()];
        Arrays.setAll(children, each -> value.test(each) ? ALL : NONE);
        return nodes.of(variable, children);
    }

    int only(int[] state) {
        int set = ALL;
        for (int variable = state.length - 1; variable >= 0; variable--) {
            int value = state[variable];
            set = and(where(variable, each -> each == value), set);
        }
        return set;
    }

    int and(int one, int other) {
        if (one == NONE || other == ALL || one == other) {
            return one;
        }
        return other == NONE || one == ALL ? other : combine(AND, Math.min(one, other), Math.max(one, other));
    }

    int or(int one, int other) {
        if (one == ALL || other == NONE || one == other) {
            return one;
        }
        return other == ALL || one == NONE ? other : combine(OR, Math.min(one, other), Math.max(one, other));
    }

    int minus(int one, int other) {
        if (one == NONE || other == NONE) {
            return one;
        }
        return other == ALL || one == other ? NONE : combine(MINUS, one, other);
    }

    boolean contains(int set, int[] state) {
        int node = set;
        while (node > ALL) {
            int variable = nodes.variable(node);
            node = nodes.child(node, variable, state[variable]);
        }
        return node == ALL;
    }

    /** The least state of a set that is not empty. */
    int[] first(int set) {
        int[] state = new int[domains.size()];
        for (int node = set; node > ALL; ) {
            int variable = nodes.variable(node);
            while (nodes.child(node, variable, state[variable]) == NONE) {
                state[variable]++;
            }
            node = nodes.child(node, variable, state[variable]);
        }
        return state;
    }

    /** What a change makes of these states. */
    int after(int set, StateChange change) {
        return rewrite(AFTER, set, change.writes(), 0, numberOf(change));
    }

    /** The states that a change turns into these. */
    int before(int set, StateChange change) {
        return rewrite(BEFORE, set, change.writes(), 0, numberOf(change));
    }

    /** The states that agree with one of these on the {@code kept} variables. */
    int project(int set, BitSet kept) {
        return project(set, kept, numberOf(kept));
    }

    /** The values that some variables take together in a set, as states with all else 0. It stops after {@code most}. */
    List<int[]> combinations(int set, BitSet variables, int most) {
        List<int[]> found = new ArrayList<>();
        list(project(set, variables), variables, variables.nextSetBit(0), new int[domains.size()], most, found);
        return found;
    }

    /** The variables that decide whether a state is in a set. */
    BitSet support(int set) {
        BitSet variables = new BitSet();
        Set<Integer> seen = new HashSet<>();
        for (Deque<Integer> open = new ArrayDeque<>(List.of(set)); !open.isEmpty(); ) {
            int node = open.remove();
            if (node > ALL && seen.add(node)) {
                int variable = nodes.variable(node);
                variables.set(variable);
                IntStream.range(0, nodes.width(node, variable))
                        .forEach(value -> open.add(nodes.child(node, variable, value)));
            }
        }
        return variables;
    }

    private void list(int set, BitSet variables, int variable, int[] state, int most, List<int[]> found) {
        if (set != NONE && variable < 0) {
            found.add(state.clone());
        }
        for (int value = 0;
                set != NONE && variable >= 0 && value < domains.get(variable).size() && found.size() < most;
                value++) {
            state[variable] = value;
            list(nodes.child(set, variable, value), variables, variables.nextSetBit(variable + 1), state, most, found);
        }
    }

    private int combine(int operation, int one, int other) {
        int known = recall(operation, one, other);
        if (known >= 0) {
            return known;
        }
        int variable = Math.min(nodes.variable(one), nodes.variable(other));
        int[] children = new int[Math.max(nodes.width(one, variable), nodes.width(other, variable))];
        for (int value = 0; value < children.length; value++) {
            int left = nodes.child(one, variable, value);
            int right = nodes.child(other, variable, value);
            children[value] =
                    operation == AND ? and(left, right) : operation == OR ? or(left, right) : minus(left, right);
        }
        return remember(operation, one, other, nodes.of(variable, children));
    }

    /** Makes the writes from {@code next} on, forwards or backwards. */
    private int rewrite(int direction, int set, List<Write> writes, int next, int change) {
        if (set == NONE || next == writes.size()) {
            return set;
        }
        int operation = direction | next << 3;
        int known = recall(operation, set, change);
        if (known >= 0) {
            return known;
        }
        Write write = writes.get(next);
        int variable = Math.min(nodes.variable(set), write.variable());
        Domain domain = domains.get(variable);
        int[] children = new int[variable == write.variable() ? domain.size() : nodes.width(set, variable)];
        for (int value = 0; value < children.length; value++) {
            if (variable != write.variable()) {
                children[value] = rewrite(direction, nodes.child(set, variable, value), writes, next, change);
            } else if (direction == AFTER) {
                int target = write.applyTo(value, domain);
                int rest = rewrite(direction, nodes.child(set, variable, value), writes, next + 1, change);
                children[target] = or(children[target], rest);
            } else {
                int rest = nodes.child(set, variable, write.applyTo(value, domain));
                children[value] = rewrite(direction, rest, writes, next + 1, change);
            }
        }
        return remember(operation, set, change, nodes.of(variable, children));
    }

    private int project(int set, BitSet kept, int keptNumber) {
        int variable = nodes.variable(set);
        if (variable >= kept.length()) {
            return set == NONE ? NONE : ALL;
        }
        int known = recall(PROJECT, set, keptNumber);
        if (known >= 0) {
            return known;
        }
        int[] children = new int[nodes.width(set, variable)];
        int union = NONE;
        for (int value = 0; value < children.length; value++) {
            children[value] = project(nodes.child(set, variable, value), kept, keptNumber);
            union = kept.get(variable) ? NONE : or(union, children[value]);
        }
        return remember(PROJECT, set, keptNumber, kept.get(variable) ? nodes.of(variable, children) : union);
    }

    private int numberOf(Object operand) {
        return operands.computeIfAbsent(operand, absent -> operands.size());
    }

    /** The result, or -1. */
    private int recall(int operation, int one, int other) {
        int at = entryOf(operation, one, other);
        return results[at] == operation && results[at + 1] == one && results[at + 2] == other ? results[at + 3] : -1;
    }

    private int remember(int operation, int one, int other, int result) {
        if (++steps % (1 << 12) == 0) {
            deadline.check();
            if (results.length < ENTRY * Math.min(nodes.count(), MOST_REMEMBERED)) {
                results = new int[4 * results.length];
            }
        }
        int at = entryOf(operation, one, other);
        results[at] = operation;
        results[at + 1] = one;
        results[at + 2] = other;
        results[at + 3] = result;
        return result;
    }

    private int entryOf(int operation, int one, int other) {
        int hash = (one * 0x9e3779b9 + other) * 0x85ebca6b + operation * 0x27d4eb2f;
        return ((hash ^ hash >>> 15) * ENTRY) & (results.length - 1);
    }
}
