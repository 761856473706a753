package dev.groundline.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Terms that must all hold. In a file it is a list such as {@code ["open", "!taken"]}. */
public record Condition(List<Term> terms) {
    public static final Condition ALWAYS = new Condition(List.of());

    public Condition {
        terms = List.copyOf(terms);
    }

    /** From terms as files write them. */
    public static Condition of(String... terms) {
        return new Condition(Arrays.stream(terms).map(Term::parse).toList());
    }

    public boolean isAlways() {
        return terms.isEmpty();
    }

    /** The flags that must be set for it to hold. */
    public List<String> requiredFlags() {
        return terms.stream().filter(Term::set).map(Term::flag).toList();
    }

    /** Each term as files write it. */
    public List<String> written() {
        return terms.stream().map(Term::written).toList();
    }

    /** Every term as people read it, with commas between. */
    public String inWords() {
        return terms.stream().map(Term::inWords).collect(Collectors.joining(", "));
    }

    public boolean holds(Set<String> flags) {
        // By index, since the frame loop asks.
        for (int i = 0; i < terms.size(); i++) {
            if (flags.contains(terms.get(i).flag()) != terms.get(i).set()) {
                return false;
            }
        }
        return true;
    }

    /** Asks for a flag to be set, or to be unset. */
    public record Term(String flag, boolean set) {
        private static final String MARK = "!";
        private static final String NOT = "not ";

        /** Reads a term as files write it: {@code open} or {@code !open}. */
        public static Term parse(String written) {
            return written.startsWith(MARK) ? new Term(written.substring(1), false) : new Term(written, true);
        }

        /** Reads a term as people type it: as files write it, or as {@code not open}. */
        public static Term parseWords(String words) {
            return words.startsWith(NOT)
                    ? new Term(words.substring(NOT.length()).strip(), false)
                    : parse(words);
        }

        /** Whether a condition could test a flag of this name. */
        public static boolean isFlagName(String name) {
            return !name.isBlank() && !name.startsWith(MARK);
        }

        /** The term that holds whenever this one does not. */
        public Term opposite() {
            return new Term(flag, !set);
        }

        public String written() {
            return set ? flag : MARK + flag;
        }

        public String inWords() {
            return set ? flag : NOT + flag;
        }
    }
}
