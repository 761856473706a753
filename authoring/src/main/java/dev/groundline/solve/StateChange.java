package dev.groundline.solve;

import java.util.List;

/** What an input does to a state. Its writes are in the order of their variables, with at most one for each. */
record StateChange(List<Write> writes) {
    static final StateChange NONE = new StateChange(List.of());

    /** Gives a variable a value, or {@code adds} an amount to it. */
    record Write(int variable, int operand, boolean adds) {
        int applyTo(int value, Domain domain) {
            return adds ? domain.plus(value, operand) : operand;
        }
    }

    boolean isNone() {
        return writes.isEmpty();
    }

    boolean alters(int[] state, List<? extends Domain> domains) {
        for (Write write : writes) {
            if (write.applyTo(state[write.variable], domains.get(write.variable)) != state[write.variable]) {
                return true;
            }
        }
        return false;
    }

    int[] applyTo(int[] state, List<? extends Domain> domains) {
        int[] changed = state.clone();
        for (Write write : writes) {
            changed[write.variable] = write.applyTo(state[write.variable], domains.get(write.variable));
        }
        return changed;
    }
}
