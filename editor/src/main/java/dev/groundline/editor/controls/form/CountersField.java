package dev.groundline.editor.controls.form;

import dev.groundline.editor.controls.InvalidInputException;
import dev.groundline.scene.Term.CounterTerm;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The values of some counters, on one line. */
final class CountersField {
    private static final String EXAMPLE = "acorns = 3, coins = 0";

    private CountersField() {}

    static Field of(FieldBinding<Map<String, Integer>> binding) {
        return TextValueField.line(
                binding.part(CountersField::write, (old, typed) -> read(typed == null ? "" : typed)), EXAMPLE);
    }

    private static String write(Map<String, Integer> counters) {
        return counters.entrySet().stream()
                .map(each -> each.getKey() + " = " + each.getValue())
                .collect(Collectors.joining(", "));
    }

    private static Map<String, Integer> read(String typed) {
        Map<String, Integer> counters = new LinkedHashMap<>();
        for (String part : typed.isBlank() ? new String[0] : typed.split(",", -1)) {
            if (!(TermWords.parse(part) instanceof CounterTerm term) || term.exactly() == null) {
                throw new InvalidInputException("Write counters and their values, such as " + EXAMPLE + ".");
            }
            counters.put(term.counter(), term.exactly());
        }
        return counters;
    }
}
