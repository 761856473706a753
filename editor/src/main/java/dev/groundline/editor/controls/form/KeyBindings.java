package dev.groundline.editor.controls.form;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bindings of a record's keys. */
final class KeyBindings {
    private KeyBindings() {}

    /** What the record itself holds. */
    static FieldBinding<Object> own(FieldBinding<Record> owner, String name) {
        return owner.part(record -> valueOf(record, name), (record, value) -> with(record, name, value));
    }

    /** What takes effect: the record's own value, else its template's, else the one that leaving it out stands for. */
    static FieldBinding<Object> shown(FieldBinding<Record> owner, String name, FormContext around) {
        return owner.part(
                record -> inEffect(record, name, around),
                (record, value) ->
                        Objects.equals(value, inEffect(record, name, around)) ? record : with(record, name, value));
    }

    private static @Nullable Object valueOf(Record record, String name) {
        KeySpec key = Keys.of(record).find(name);
        return key == null ? null : key.get(record);
    }

    private static Record with(Record record, String name, @Nullable Object value) {
        KeySpec key = Keys.of(record).find(name);
        return key == null ? record : key.with(record, value);
    }

    private static @Nullable Object inEffect(Record record, String name, FormContext around) {
        KeySpec key = Keys.of(record).find(name);
        if (key == null) {
            return null;
        }
        Object value = key.get(record);
        Record template = key.isWritten(value) ? null : around.template(record);
        value = template == null ? value : key.get(template);
        return value != null ? value : key.impliedIn(record);
    }
}
