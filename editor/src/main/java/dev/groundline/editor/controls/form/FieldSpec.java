package dev.groundline.editor.controls.form;

import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.ValueType;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Refers;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field is to edit: a key, or one part of a key's value, and where it stands.
 *
 * @param raw the class of the value, which for a part differs from the key's
 * @param element the class of a list's items
 * @param owner the records that have the key
 */
public record FieldSpec(
        KeySpec key,
        Class<?> raw,
        @Nullable Class<?> element,
        boolean optional,
        Refers refers,
        double min,
        FieldBinding<Record> owner,
        FormContext around) {

    public static FieldSpec of(KeySpec key, FieldBinding<Record> owner, FormContext around) {
        ValueType element = key.type().element();
        return new FieldSpec(
                key,
                key.type().javaType(),
                element == null ? null : element.javaType(),
                key.defaultValue() == null,
                key.type().javaType().equals(Condition.class) ? Refers.FLAG : key.refers(),
                key.min(),
                owner,
                around);
    }

    public String name() {
        return key.name();
    }

    /** The value of another key of the same record, such as the image that a tag belongs to. */
    public @Nullable Object sibling(String name) {
        return KeyBindings.shown(owner, name, around).shared();
    }

    /** Whether any of the records gives the key, or has it from a template. */
    public boolean isGiven() {
        return owner.any(record -> isGivenBy(record) || isGivenBy(around.template(record)));
    }

    private boolean isGivenBy(@Nullable Record record) {
        KeySpec own = record == null ? null : Keys.of(record).find(name());
        return record != null && own != null && own.isWritten(own.get(record));
    }

    double max() {
        return key.max();
    }

    /** What leaving the key out means, in words for a field. */
    String absent() {
        return FormLabels.absent(key);
    }

    /** The spec of the list's items. */
    FieldSpec item() {
        ValueType inner = List.class.equals(element) ? key.type().item().item() : null;
        return new FieldSpec(
                key,
                Objects.requireNonNull(element),
                inner == null ? null : inner.javaType(),
                false,
                refers,
                min,
                owner,
                around);
    }

    /** The spec of a part of the value, which cannot be left out. */
    FieldSpec holding(Type type) {
        return type instanceof ParameterizedType list
                ? new FieldSpec(
                        key, List.class, (Class<?>) list.getActualTypeArguments()[0], false, refers, min, owner, around)
                : new FieldSpec(key, (Class<?>) type, null, false, refers, min, owner, around);
    }

    /** The spec of a waypoint's level. */
    FieldSpec level() {
        return new FieldSpec(key, String.class, null, true, Refers.LEVEL, min, owner, around);
    }

    FieldSpec atLeast(double least) {
        return new FieldSpec(key, raw, element, optional, refers, least, owner, around);
    }
}
