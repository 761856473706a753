package dev.groundline.scene;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One test of a {@link Condition}. Those that ask about one flag, item or counter are <i>leaves</i>. */
public sealed interface Term
        permits Term.FlagTerm, Term.HasTerm, Term.CounterTerm, Term.AnyTerm, Term.NotTerm, Condition {
    /** It allocates nothing, since the frame loop asks. */
    boolean holds(Facts facts);

    /** The term that holds whenever this one does not. */
    default Term opposite() {
        return new NotTerm(this);
    }

    /** As people read it, such as {@code not has key}. */
    String inWords();

    /** All that it reads. */
    default List<Term> leaves() {
        return List.of(this);
    }

    /** Whether it could hold, if just those leaves and opposites of leaves that are {@code possible} could, and together. */
    default boolean mayHold(Predicate<Term> possible) {
        return possible.test(this);
    }

    /** Asks for a flag to be set, or to be unset: {@code "open"} or {@code "!open"}. */
    record FlagTerm(String flag, boolean set) implements Term {
        private static final String MARK = "!";

        /** Reads a term as files write it. */
        public static FlagTerm parse(String written) {
            return written.startsWith(MARK) ? new FlagTerm(written.substring(1), false) : new FlagTerm(written, true);
        }

        /** Whether a condition could test a flag of this name. */
        public static boolean isFlagName(String name) {
            return !name.isBlank() && !name.startsWith(MARK);
        }

        @Override
        public boolean holds(Facts facts) {
            return facts.isSet(flag) == set;
        }

        @Override
        public FlagTerm opposite() {
            return new FlagTerm(flag, !set);
        }

        public String written() {
            return set ? flag : MARK + flag;
        }

        @Override
        public String inWords() {
            return set ? flag : "not " + flag;
        }
    }

    /** Asks for an item to be in the inventory: {@code {"has": "key"}}. */
    record HasTerm(String item) implements Term {
        @Override
        public boolean holds(Facts facts) {
            return facts.has(item);
        }

        @Override
        public String inWords() {
            return "has " + item;
        }
    }

    /** Asks for a counter to be within each bound that is given. {@code exactly} is {@code equals} in a file. */
    record CounterTerm(String counter, @Nullable Integer atLeast, @Nullable Integer atMost, @Nullable Integer exactly)
            implements Term {
        @Override
        public boolean holds(Facts facts) {
            return accepts(facts.count(counter));
        }

        public boolean accepts(int value) {
            return (atLeast == null || value >= atLeast)
                    && (atMost == null || value <= atMost)
                    && (exactly == null || value == exactly);
        }

        @Override
        public String inWords() {
            return counter
                    + (atLeast == null ? "" : " >= " + atLeast)
                    + (atMost == null ? "" : " <= " + atMost)
                    + (exactly == null ? "" : " = " + exactly);
        }
    }

    /** Asks for one or more of some terms to hold: {@code {"any": [...]}}. */
    record AnyTerm(List<Term> terms) implements Term {
        public AnyTerm {
            terms = List.copyOf(terms);
        }

        @Override
        public boolean holds(Facts facts) {
            for (int i = 0; i < terms.size(); i++) {
                if (terms.get(i).holds(facts)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Term opposite() {
            return new Condition(terms.stream().map(Term::opposite).toList());
        }

        @Override
        public String inWords() {
            return terms.isEmpty() ? "never" : Condition.join(terms, " or ");
        }

        @Override
        public List<Term> leaves() {
            return new Condition(terms).leaves();
        }

        @Override
        public boolean mayHold(Predicate<Term> possible) {
            return terms.stream().anyMatch(term -> term.mayHold(possible));
        }
    }

    /** Asks for a term not to hold: {@code {"not": ...}}. */
    record NotTerm(Term term) implements Term {
        @Override
        public boolean holds(Facts facts) {
            return !term.holds(facts);
        }

        @Override
        public Term opposite() {
            return term;
        }

        @Override
        public String inWords() {
            return "not " + Condition.join(List.of(term), "");
        }

        @Override
        public List<Term> leaves() {
            return term.leaves();
        }

        @Override
        public boolean mayHold(Predicate<Term> possible) {
            return (term instanceof HasTerm || term instanceof CounterTerm)
                    ? possible.test(this)
                    : term.opposite().mayHold(possible);
        }
    }
}
