package dev.groundline.format;

import com.fasterxml.jackson.core.JsonToken;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Term;
import dev.groundline.scene.Term.AnyTerm;
import dev.groundline.scene.Term.CounterTerm;
import dev.groundline.scene.Term.FlagTerm;
import dev.groundline.scene.Term.HasTerm;
import dev.groundline.scene.Term.NotTerm;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a {@code when} list. As in {@link ValueReader}, null stands for a value of the wrong shape. */
final class ConditionReader {
    private static final List<String> BOUNDS = List.of("atLeast", "atMost", "equals");
    private static final List<String> KEYS = List.of("has", "counter", "any", "not", "atLeast", "atMost", "equals");

    private final TokenCursor in;

    ConditionReader(TokenCursor in) {
        this.in = in;
    }

    @Nullable
    Condition condition() throws IOException {
        if (!in.at(JsonToken.START_ARRAY)) {
            return null;
        }
        List<Term> terms = new ArrayList<>();
        while (in.nextItem(terms.size())) {
            Term term = term();
            if (term == null) {
                return null;
            }
            terms.add(term);
        }
        return new Condition(terms);
    }

    private @Nullable Term term() throws IOException {
        if (in.at(JsonToken.VALUE_STRING)) {
            FlagTerm flag = FlagTerm.parse(in.parser.getText());
            return flag.flag().isEmpty() ? null : flag;
        }
        return in.at(JsonToken.START_OBJECT) ? object() : condition();
    }

    /** A fault in its own keys is reported here, where the cause is known, and an empty term holds its place. */
    private @Nullable Term object() throws IOException {
        int start = in.offset();
        Map<String, @Nullable Object> given = new HashMap<>();
        boolean faulty = false;
        for (String name = in.parser.nextFieldName(); name != null; name = in.parser.nextFieldName()) {
            if (!KEYS.contains(name)) {
                in.reject(
                        "unknown-key",
                        "Unknown key " + Words.quote(name) + " in this condition. Did you mean "
                                + Words.quote(Words.nearest(name, KEYS).orElseThrow()) + "?");
                in.skipMember();
                faulty = true;
            } else if (given.containsKey(name)) {
                in.rejectRepeat();
            } else {
                in.parser.nextToken();
                boolean holdsTerms = name.equals("any") || name.equals("not");
                Object value = holdsTerms ? inner(name) : plain(name);
                if (value == null && holdsTerms) {
                    return null;
                }
                faulty |= value == null;
                given.put(name, value);
            }
        }
        return faulty ? Condition.ALWAYS : termOf(given, start);
    }

    private Term termOf(Map<String, @Nullable Object> given, int start) throws IOException {
        long bounds = BOUNDS.stream().filter(given::containsKey).count();
        if (given.get("counter") instanceof String counter && bounds > 0 && given.size() == bounds + 1) {
            return new CounterTerm(counter, (Integer) given.get("atLeast"), (Integer) given.get("atMost"), (Integer)
                    given.get("equals"));
        } else if (given.size() == 1 && given.get("has") instanceof String item) {
            return new HasTerm(item);
        } else if (given.size() == 1 && given.values().iterator().next() instanceof Term term) {
            return term;
        }
        in.findings.lost(
                start,
                in.pointer(),
                "invalid-value",
                in.excerpt(start) + " must be one test: \"has\", \"any\", \"not\", or \"counter\" with "
                        + Words.oneOf(BOUNDS) + ". Give each test its own {...}.");
        return Condition.ALWAYS;
    }

    private @Nullable Term inner(String name) throws IOException {
        if (name.equals("any")) {
            Condition options = condition();
            return options == null ? null : new AnyTerm(options.terms());
        }
        Term term = term();
        return term == null ? null : new NotTerm(term);
    }

    /** A name or a bound. Any other value is reported. */
    private @Nullable Object plain(String name) throws IOException {
        boolean isBound = BOUNDS.contains(name);
        if (isBound && in.atNumber() && in.number() == (int) in.number()) {
            return (int) in.number();
        } else if (!isBound
                && in.at(JsonToken.VALUE_STRING)
                && !in.parser.getText().isEmpty()) {
            return in.parser.getText();
        }
        int start = in.offset();
        in.parser.skipChildren();
        in.findings.lost(
                start,
                in.pointer(),
                "invalid-value",
                Words.quote(name) + " must be " + (isBound ? "a whole number" : "a name in double quotes") + ", not "
                        + in.excerpt(start) + ".");
        return null;
    }
}
