package dev.groundline.scene;

import dev.groundline.scene.Term.FlagTerm;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Terms that must all hold. In a file it is a list such as {@code ["open", "!taken", {"has": "key"}]}. */
public record Condition(List<Term> terms) implements Term {
    public static final Condition ALWAYS = new Condition(List.of());
    public static final Condition NEVER = new Condition(List.of(new AnyTerm(List.of())));

    public Condition {
        terms = List.copyOf(terms);
    }

    /** From flags as files write them. */
    public static Condition of(String... flags) {
        return new Condition(Arrays.stream(flags).<Term>map(FlagTerm::parse).toList());
    }

    public boolean isAlways() {
        return terms.isEmpty();
    }

    /** The condition that holds where both do. */
    public Condition and(Condition other) {
        return new Condition(
                Stream.concat(terms.stream(), other.terms.stream()).distinct().toList());
    }

    /** The flags that it plainly asks to be set. */
    public List<String> requiredFlags() {
        return terms.stream()
                .flatMap(term -> term instanceof FlagTerm flag && flag.set() ? Stream.of(flag.flag()) : Stream.empty())
                .toList();
    }

    @Override
    public boolean holds(Facts facts) {
        // By index, since the frame loop asks.
        for (int i = 0; i < terms.size(); i++) {
            if (!terms.get(i).holds(facts)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Term opposite() {
        return new AnyTerm(terms.stream().map(Term::opposite).toList());
    }

    @Override
    public String inWords() {
        return terms.size() == 1 ? terms.get(0).inWords() : join(terms, ", ");
    }

    @Override
    public List<Term> leaves() {
        return terms.stream().flatMap(term -> term.leaves().stream()).toList();
    }

    @Override
    public boolean mayHold(Predicate<Term> possible) {
        return terms.stream().allMatch(term -> term.mayHold(possible));
    }

    /** In words, with brackets round each that has parts. */
    static String join(List<Term> terms, String separator) {
        return terms.stream()
                .map(term -> term instanceof Condition || term instanceof AnyTerm
                        ? "(" + term.inWords() + ")"
                        : term.inWords())
                .collect(Collectors.joining(separator));
    }
}
