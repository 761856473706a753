package dev.groundline.scene;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Flags that must all hold, written as a list. A term that starts with {@code !} holds while its flag is unset. */
public record Condition(List<String> terms) {
    public static final Condition ALWAYS = new Condition(List.of());

    private static final String NOT = "not ";

    public Condition {
        terms = List.copyOf(terms);
    }

    public static Condition of(String... terms) {
        return new Condition(List.of(terms));
    }

    public static boolean isNegated(String term) {
        return term.startsWith("!");
    }

    /** The flag that a term tests. */
    public static String flagOf(String term) {
        return isNegated(term) ? term.substring(1) : term;
    }

    /** The term that holds whenever this one does not. */
    public static String opposite(String term) {
        return isNegated(term) ? flagOf(term) : "!" + term;
    }

    /** A term as people read it, such as "not open". */
    public static String spoken(String term) {
        return isNegated(term) ? NOT + flagOf(term) : term;
    }

    /** The term that is {@link #spoken} as these words. */
    public static String termOf(String words) {
        return words.startsWith(NOT) ? "!" + words.substring(NOT.length()).strip() : words;
    }

    /** Every term as people read it, with commas between. */
    public String inWords() {
        return terms.stream().map(Condition::spoken).collect(Collectors.joining(", "));
    }

    public boolean holds(Set<String> flags) {
        for (int i = 0; i < terms.size(); i++) {
            String term = terms.get(i);
            if (flags.contains(flagOf(term)) == isNegated(term)) {
                return false;
            }
        }
        return true;
    }
}
