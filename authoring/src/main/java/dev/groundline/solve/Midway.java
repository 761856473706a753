package dev.groundline.solve;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Term;
import dev.groundline.solve.StateChange.Write;
import dev.groundline.solve.StoryLogic.OfferedReply;
import dev.groundline.solve.StoryLogic.ReplyMenu;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A point partway through playing one input. It answers with the states, as they were before the input, in which
 * something holds at this point.
 *
 * @param writes what the input has written so far, by variable
 */
record Midway(StoryVariables variables, StateSets sets, SortedMap<Integer, Write> writes) {
    Midway(StoryVariables variables, StateSets sets) {
        this(variables, sets, Collections.emptySortedMap());
    }

    Midway after(Write write) {
        SortedMap<Integer, Write> more = new TreeMap<>(writes);
        more.merge(
                write.variable(),
                write,
                (first, next) ->
                        next.adds() ? new Write(next.variable(), first.operand() + next.operand(), true) : next);
        return new Midway(variables, sets, more);
    }

    int where(Term term) {
        if (term instanceof Condition all) {
            return all.terms().stream().mapToInt(this::where).reduce(StateSets.ALL, sets::and);
        } else if (term instanceof Term.AnyTerm any) {
            return any.terms().stream().mapToInt(this::where).reduce(StateSets.NONE, sets::or);
        } else if (term instanceof Term.NotTerm not) {
            return sets.minus(StateSets.ALL, where(not.term()));
        }
        int variable = variables.numberOf(StoryLogic.keyOf(term));
        if (term instanceof Term.CounterTerm counter
                && variables.domains().get(variable) instanceof CounterRange range) {
            int added =
                    writes.getOrDefault(variable, new Write(variable, 0, true)).operand();
            return sets.where(variable, value -> counter.accepts((int) range.countAt(value) + added));
        }
        return whereValue(variable, term instanceof Term.FlagTerm flag && !flag.set() ? 0 : 1);
    }

    int whereOffered(OfferedReply offered) {
        int unused = offered.reply.once() ? whereValue(variables.numberOf(offered.memory), 0) : StateSets.ALL;
        return sets.and(unused, where(offered.reply.when()));
    }

    int whereAnyIsOffered(ReplyMenu offer) {
        return offer.replies().stream().mapToInt(this::whereOffered).reduce(StateSets.NONE, sets::or);
    }

    int whereValue(int variable, int wanted) {
        Write write = writes.get(variable);
        return write == null
                ? sets.where(variable, value -> value == wanted)
                : write.operand() == wanted ? StateSets.ALL : StateSets.NONE;
    }
}
