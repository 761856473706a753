package dev.groundline.check;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Pointers;
import dev.groundline.format.ValueType;
import dev.groundline.format.ValueType.ValueKind;
import dev.groundline.format.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks every {@code ignore} list of a file. A misspelled code would leave its warning on, with no hint of why. */
final class IgnoreChecks {
    private IgnoreChecks() {}

    static void check(CheckReport report) {
        within(report.document(), "", report);
    }

    private static void within(@Nullable Object value, String pointer, CheckReport report) {
        if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                within(items.get(i), pointer + "/" + i, report);
            }
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((name, entry) -> within(entry, Pointers.child(pointer, (String) name), report));
        } else if (value instanceof Record record && Keys.describes(record)) {
            for (KeySpec key : Keys.of(record).all()) {
                if (mayHoldObjects(key.type())) {
                    within(key.get(record), pointer + "/" + key.name(), report);
                } else if (key.name().equals("ignore") && key.get(record) instanceof List<?> codes) {
                    for (int i = 0; i < codes.size(); i++) {
                        code((String) codes.get(i), pointer + "/ignore/" + i, report);
                    }
                }
            }
        }
    }

    private static boolean mayHoldObjects(ValueType type) {
        ValueKind kind = Objects.requireNonNullElse(type.element(), type).kind();
        return kind == ValueKind.OBJECT || kind == ValueKind.TILESET;
    }

    private static void code(String name, String pointer, CheckReport report) {
        List<String> known = ProblemCode.warningNames();
        if (known.stream().noneMatch(name::equalsIgnoreCase)) {
            String cause = Words.quote(name) + " is not the code of a warning.";
            report.addUnknown(
                    ProblemCode.UNKNOWN_CODE, pointer, cause, name, known, "Errors cannot be silenced. Remove it.");
        }
    }
}
