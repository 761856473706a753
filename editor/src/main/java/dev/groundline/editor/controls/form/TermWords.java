package dev.groundline.editor.controls.form;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Term;
import dev.groundline.scene.Term.AnyTerm;
import dev.groundline.scene.Term.CounterTerm;
import dev.groundline.scene.Term.FlagTerm;
import dev.groundline.scene.Term.HasTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a term as {@link Term#inWords} writes it, such as {@code not has key} or {@code lit or acorns >= 3}. */
public final class TermWords {
    private static final String BOUND = " *(>=|<=|==?|<|>) *(-?\\d{1,9})";
    private static final Pattern COUNTER = Pattern.compile("([^<>=]*[^<>= ])(?:" + BOUND + ")+");

    private TermWords() {}

    /** Null where the words are no term. */
    public static @Nullable Term parse(String typed) {
        String words = typed.strip();
        for (String joint : List.of(",", " or ")) {
            List<String> parts = split(words, joint);
            if (parts.size() > 1) {
                List<Term> terms = parts.stream()
                        .map(TermWords::parse)
                        .filter(Objects::nonNull)
                        .toList();
                return terms.size() < parts.size()
                        ? null
                        : joint.equals(",") ? new Condition(terms) : new AnyTerm(terms);
            }
        }
        if (words.startsWith("not ") || words.startsWith("!")) {
            Term term = parse(words.replaceFirst("not |!", ""));
            return term == null ? null : term.opposite();
        } else if (words.startsWith("(") && words.endsWith(")")) {
            return parse(words.substring(1, words.length() - 1));
        } else if (words.startsWith("has ")) {
            return new HasTerm(words.substring("has ".length()).strip());
        }
        Matcher counter = COUNTER.matcher(words);
        if (counter.matches()) {
            return counter(counter.group(1), words.substring(counter.end(1)));
        }
        boolean unfinished = words.matches(".*([<>=]| or)");
        return FlagTerm.isFlagName(words) && !unfinished ? new FlagTerm(words, true) : null;
    }

    private static Term counter(String name, String bounds) {
        CounterTerm term = new CounterTerm(name, null, null, null);
        for (Matcher bound = Pattern.compile(BOUND).matcher(bounds); bound.find(); ) {
            String sign = bound.group(1);
            Integer value = Integer.parseInt(bound.group(2)) + (sign.equals(">") ? 1 : sign.equals("<") ? -1 : 0);
            term = new CounterTerm(
                    name,
                    sign.startsWith(">") ? value : term.atLeast(),
                    sign.startsWith("<") ? value : term.atMost(),
                    sign.startsWith("=") ? value : term.exactly());
        }
        return term;
    }

    /** Splits at the joints that are outside all brackets. */
    private static List<String> split(String words, String joint) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0, depth = 0; i < words.length(); i++) {
            depth += words.charAt(i) == '(' ? 1 : words.charAt(i) == ')' ? -1 : 0;
            if (depth == 0 && i >= start && words.startsWith(joint, i)) {
                parts.add(words.substring(start, i));
                start = i + joint.length();
            }
        }
        parts.add(words.substring(start));
        return parts;
    }
}
