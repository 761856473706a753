package dev.groundline.scene;

import java.util.List;
import java.util.Set;

/** Flags that must all hold, written as a list. A term that starts with {@code !} holds while its flag is unset. */
public record Condition(List<String> terms) {
    public static final Condition ALWAYS = new Condition(List.of());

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
