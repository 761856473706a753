package dev.groundline.format;

import dev.groundline.scene.Key;
import dev.groundline.scene.Section;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record class of the format, taken apart and put together with no reflection. The build writes one for each record
 * that has a {@code @Key}, into {@code KeyTable}.
 */
abstract class RecordShape {
    /** The record's simple name. */
    final String name;

    /** Its {@code DEFAULT}. */
    final Record blank;

    final List<Component> components;

    RecordShape(String name, Record blank, Component... components) {
        this.name = name;
        this.blank = blank;
        this.components = List.of(components);
    }

    static RecordShape of(Class<?> type) {
        return Objects.requireNonNull(KeyTable.find(type), "Not a record with keys");
    }

    abstract @Nullable Object get(Record record, int component);

    /** Calls the constructor with a value for each component. */
    abstract Record create(@Nullable Object[] values);

    /** The record with one component replaced. */
    final Record with(Record record, int component, @Nullable Object value) {
        @Nullable Object[] values = new Object[components.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = i == component ? value : get(record, i);
        }
        return create(values);
    }

    sealed interface Component {}

    /** A component that is one key. */
    record Keyed(String name, ValueType type, Key key) implements Component {}

    /**
     * A component whose own keys stand in its place.
     *
     * @param forms the records of a sealed interface, by name; empty for a plain record
     */
    record Inlined(Class<?> type, String tag, Section section, List<Class<?>> forms) implements Component {}

    /** The way from a record to one of its components. */
    record Accessor(RecordShape shape, int component) {
        @Nullable
        Object get(Record record) {
            return shape.get(record, component);
        }
    }
}
