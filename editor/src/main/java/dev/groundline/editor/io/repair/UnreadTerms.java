package dev.groundline.editor.io.repair;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Term;
import java.util.List;
import java.util.Optional;

/** The terms of a condition that could not be read. The reader leaves an empty group, which always holds, for each. */
final class UnreadTerms {
    private UnreadTerms() {}

    /** Without them, and without any group that has nothing else. */
    static Condition dropFrom(Condition condition) {
        return new Condition(rest(condition.terms()));
    }

    private static List<Term> rest(List<Term> terms) {
        return terms.stream().flatMap(term -> rest(term).stream()).toList();
    }

    private static Optional<Term> rest(Term term) {
        if (term instanceof Condition all) {
            return Optional.of(rest(all.terms()))
                    .filter(left -> !left.isEmpty())
                    .map(Condition::new);
        } else if (term instanceof Term.AnyTerm any && !any.terms().isEmpty()) {
            return Optional.of(rest(any.terms()))
                    .filter(left -> !left.isEmpty())
                    .map(Term.AnyTerm::new);
        }
        return term instanceof Term.NotTerm not ? rest(not.term()).map(Term.NotTerm::new) : Optional.of(term);
    }
}
