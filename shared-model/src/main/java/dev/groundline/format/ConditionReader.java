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

    private @Nullable Term object() throws IOException {
        Map<String, Object> given = new HashMap<>();
        boolean faulty = false;
        for (String name = in.parser.nextFieldName(); name != null; name = in.parser.nextFieldName()) {
            if (!KEYS.contains(name)) {
                in.reject(
                        "unknown-key",
                        "Unknown key " + Words.quote(name) + " in this condition. Did you mean "
                                + Words.quote(Words.nearest(name, KEYS).orElseThrow()) + "?");
                in.skipMember();
                faulty = true;
                continue;
            }
            in.parser.nextToken();
            Object value = member(name);
            if (value == null || given.put(name, value) != null) {
                return null;
            }
        }
        if (faulty) {
            // It has been reported, and this holds its place.
            return Condition.ALWAYS;
        }
        long bounds = BOUNDS.stream().filter(given::containsKey).count();
        if (given.get("counter") instanceof String counter) {
            return bounds == 0 || given.size() > bounds + 1
                    ? null
                    : new CounterTerm(counter, (Integer) given.get("atLeast"), (Integer) given.get("atMost"), (Integer)
                            given.get("equals"));
        }
        return given.size() == 1 && given.values().iterator().next() instanceof Term term ? term : null;
    }

    /** A whole term, or a part of a counter's. */
    private @Nullable Object member(String name) throws IOException {
        String text = in.at(JsonToken.VALUE_STRING) && !in.parser.getText().isEmpty() ? in.parser.getText() : null;
        return switch (name) {
            case "counter" -> text;
            case "has" -> text == null ? null : new HasTerm(text);
            case "any" -> {
                Condition options = condition();
                yield options == null ? null : new AnyTerm(options.terms());
            }
            case "not" -> {
                Term term = term();
                yield term == null ? null : new NotTerm(term);
            }
            default -> in.atNumber() && in.number() == (int) in.number() ? (Object) (int) in.number() : null;
        };
    }
}
