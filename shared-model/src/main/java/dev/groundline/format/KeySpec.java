package dev.groundline.format;

import dev.groundline.format.RecordShape.Accessor;
import dev.groundline.scene.Key;
import dev.groundline.scene.Refers;
import dev.groundline.scene.Section;
import dev.groundline.scene.Unit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One key of an object in a file: what its {@link Key} says, and the way to its value in the object's record. */
public final class KeySpec {
    private final int index;
    private final Accessor[] path;
    private final String name;
    private final ValueType type;
    private final Key key;
    private final boolean required;
    private final Refers refers;
    private final Section section;
    private final double min;
    private final double max;
    private final @Nullable Object defaultValue;

    /** Read when it is first asked for, which only the editor does. */
    private volatile @Nullable Object implied;

    KeySpec(int index, List<Accessor> path, RecordShape.Keyed component, Section enclosing, boolean optional) {
        this.index = index;
        this.path = path.toArray(new Accessor[0]);
        key = component.key();
        name = key.name().isEmpty() ? component.name() : key.name();
        type = component.type();
        required = key.required() && !optional;
        refers = key.refers();
        section = key.section().or(enclosing);
        min = key.min();
        max = key.max();
        Accessor own = path.get(path.size() - 1);
        defaultValue = own.get(own.shape().blank);
    }

    /** As files spell it. */
    public String name() {
        return name;
    }

    public String doc() {
        return key.value();
    }

    public ValueType type() {
        return type;
    }

    public boolean required() {
        return required;
    }

    /** What a record holds where the file leaves the key out. For a required key it is only a starting value. */
    public @Nullable Object defaultValue() {
        return defaultValue;
    }

    /** What leaving the key out means, for people to read, where its default is null; empty for "none". */
    public String absent() {
        return key.absent().isEmpty() ? key.implied() : key.absent();
    }

    /** The value that leaving the key out always stands for, where its default is null and there is one. */
    public @Nullable Object implied() {
        if (implied == null && !key.implied().isEmpty()) {
            implied = ValueReader.constant(key.implied(), this);
        }
        return implied;
    }

    /** As {@link #implied}, in a record whose other keys may decide it. */
    public @Nullable Object impliedIn(Record record) {
        return key.impliedBy().isEmpty()
                ? implied()
                : Keys.of(record).get(key.impliedBy()).get(record);
    }

    public Refers refers() {
        return refers;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public int minItems() {
        return key.minItems();
    }

    public Unit unit() {
        return key.unit();
    }

    public Section section() {
        return section;
    }

    /** The name of the key that this one follows in the inspector; empty for the saved order. */
    public String after() {
        return key.after();
    }

    public boolean isMultiline() {
        return key.multiline();
    }

    /** See {@link Key#scenery}. */
    public boolean isScenery() {
        return key.scenery();
    }

    /** The record that declares the key, such as {@code Picture} for a prop's {@code image}. */
    public Class<?> group() {
        return path[path.length - 1].shape().blank.getClass();
    }

    /** Whether the key holds rows of any kind, which are saved one a line. */
    public boolean isRows() {
        return key.section() == Section.TILE_ROWS;
    }

    /** Whether the key holds a map's rows of letters. */
    public boolean isTileRows() {
        return isRows() && name.equals("tiles");
    }

    /** The key's value in a record that has this key. */
    public @Nullable Object get(Record record) {
        Object value = record;
        for (Accessor step : path) {
            value = step.get((Record) Objects.requireNonNull(value));
        }
        return value;
    }

    /** A record that has this key, with another value for it. Null stands for the default. */
    @SuppressWarnings("unchecked") // A record is rebuilt as its own class.
    public <R extends Record> R with(R record, @Nullable Object value) {
        return (R) with(record, 0, value == null ? defaultValue : value);
    }

    /** Whether a file spells this value out. */
    public boolean isWritten(@Nullable Object value) {
        return value != null && (required || !(value.equals(defaultValue) || isZeroByDefault(value)));
    }

    /** The key's place among its object's keys. */
    public int index() {
        return index;
    }

    /** Minus zero is not equal to zero as a boxed number, but it is the same in a file. */
    private boolean isZeroByDefault(Object value) {
        return value instanceof Double number
                && number == 0
                && Double.valueOf(0).equals(defaultValue);
    }

    private Record with(Record record, int depth, @Nullable Object value) {
        Accessor step = path[depth];
        Object part = depth == path.length - 1
                ? value
                : with((Record) Objects.requireNonNull(step.get(record)), depth + 1, value);
        return step.shape().with(record, step.component(), part);
    }

    @Override
    public String toString() {
        return name;
    }
}
