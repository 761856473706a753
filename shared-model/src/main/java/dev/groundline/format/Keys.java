package dev.groundline.format;

import dev.groundline.format.RecordShape.Accessor;
import dev.groundline.scene.PropTemplate;
import dev.groundline.scene.Section;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one kind of object, in the order that they are saved, with the keys of {@code @Inline} components in
 * their place. The reader, the writer, the schema, the merge and the inspector all work from this.
 */
public final class Keys {
    /** By record class, then by form; the record class itself stands for its default form. */
    private static final Map<Class<?>, Map<Class<?>, Keys>> KNOWN = new ConcurrentHashMap<>();

    private final Class<?> type;
    private final List<KeySpec> keys = new ArrayList<>();
    private final List<KeySpec> view = Collections.unmodifiableList(keys);
    private final Map<String, KeySpec> byName = new HashMap<>();
    private final KeyRun whole;
    private final @Nullable Object[] defaults;
    private @Nullable Choice choice;
    private Class<?> form;

    private Keys(Class<?> type, Class<?> form) {
        this.type = type;
        this.form = form;
        whole = flatten(type, List.of(), Section.MAIN);
        defaults = keys.stream().map(KeySpec::defaultValue).toArray();
    }

    /** The keys of a record class; of its default form, where it has a {@link #choice}. */
    public static Keys of(Class<?> type) {
        return of(type, type);
    }

    /** The keys of a record class in one of the forms of its {@link #choice}. */
    public static Keys of(Class<?> type, Class<?> form) {
        Map<Class<?>, Keys> forms = KNOWN.computeIfAbsent(type, unused -> new ConcurrentHashMap<>());
        Keys known = forms.get(form);
        return known != null ? known : forms.computeIfAbsent(form, unused -> new Keys(type, form));
    }

    /** The keys of a record, in the form that it takes. */
    public static Keys of(Record record) {
        Keys usual = of(record.getClass());
        return usual.choice == null ? usual : of(record.getClass(), usual.choice.optionOf(record));
    }

    /** Whether a value is written as an object with keys, and not in a form of its own as a point is. */
    public static boolean describes(Object value) {
        return value instanceof Record && isKeyed(value.getClass());
    }

    /** Whether the values of a class are written as objects with keys. */
    public static boolean isKeyed(Class<?> type) {
        return KeyTable.find(type) != null;
    }

    /** Whether two values are objects of one kind and one form, so that they can be compared key by key. */
    public static boolean match(Object one, Object other) {
        return describes(one) && one.getClass() == other.getClass() && of((Record) one).form == of((Record) other).form;
    }

    public Class<?> type() {
        return type;
    }

    public List<KeySpec> all() {
        return view;
    }

    public List<String> names() {
        return keys.stream().map(KeySpec::name).toList();
    }

    public @Nullable KeySpec find(String name) {
        return byName.get(name);
    }

    /** The key of this name, which must be one of these. */
    public KeySpec get(String name) {
        return Objects.requireNonNull(byName.get(name), name);
    }

    /** The forms that the object may take, or null where it has only one. */
    public @Nullable Choice choice() {
        return choice;
    }

    /** The option of the {@link #choice} that these keys belong to; else the record class. */
    public Class<?> form() {
        return form;
    }

    /** What the object is called in messages, such as "walk area". */
    public String noun() {
        return whole.shape
                .name
                .replaceAll("Spec$|Setup$", "")
                .replaceAll("(?<=.)(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
    }

    /** A record with every key at its default. */
    public Record blank() {
        return build(defaults(), UnaryOperator.identity());
    }

    /** A record of this form that keeps the values of the keys that it shares with {@code other}, of another form. */
    public Record convert(Record other) {
        @Nullable Object[] values = defaults();
        for (KeySpec theirs : of(other).keys) {
            KeySpec ours = byName.get(theirs.name());
            Object value = theirs.get(other);
            if (ours != null && value != null && ours.type().equals(theirs.type())) {
                values[ours.index()] = value;
            }
        }
        return build(values, UnaryOperator.identity());
    }

    /** Makes a record from a value for each of {@link #all}. */
    public Record build(@Nullable Object[] values) {
        return build(values, UnaryOperator.identity());
    }

    /** A fresh array of each key's default. */
    @Nullable
    Object[] defaults() {
        return defaults.clone();
    }

    /** As {@link #build(Object[])}, passing each inlined record through {@code share}. */
    Record build(@Nullable Object[] values, UnaryOperator<Object> share) {
        return assemble(whole, values, share);
    }

    private Record assemble(KeyRun part, @Nullable Object[] values, UnaryOperator<Object> share) {
        @Nullable Object[] arguments = new Object[part.inlined.length];
        int next = part.start;
        for (int i = 0; i < arguments.length; i++) {
            KeyRun inner = part.inlined[i];
            if (inner == null) {
                arguments[i] = values[next++];
            } else {
                arguments[i] = isBlank(inner, values) ? inner.shape.blank : share.apply(assemble(inner, values, share));
                next = inner.end;
            }
        }
        return part.shape.create(arguments);
    }

    private boolean isBlank(KeyRun part, @Nullable Object[] values) {
        for (int i = part.start; i < part.end; i++) {
            if (values[i] != defaults[i]) {
                return false;
            }
        }
        return true;
    }

    private KeyRun flatten(Class<?> record, List<Accessor> route, Section section) {
        RecordShape shape = RecordShape.of(record);
        @Nullable KeyRun[] inlined = new KeyRun[shape.components.size()];
        int start = keys.size();
        for (int i = 0; i < inlined.length; i++) {
            Accessor accessor = new Accessor(shape, i);
            List<Accessor> path = new ArrayList<>(route);
            path.add(accessor);
            RecordShape.Component component = shape.components.get(i);
            if (component instanceof RecordShape.Keyed keyed) {
                // A template is a prop that needs no id.
                KeySpec key = new KeySpec(keys.size(), path, keyed, section, type == PropTemplate.class);
                keys.add(key);
                byName.put(key.name(), key);
            } else if (component instanceof RecordShape.Inlined inline) {
                Class<?> inner = inline.forms().isEmpty() ? inline.type() : choose(accessor, inline);
                inlined[i] = flatten(inner, path, inline.section().or(section));
            }
        }
        return new KeyRun(shape, inlined, start, keys.size());
    }

    private Class<?> choose(Accessor accessor, RecordShape.Inlined component) {
        choice = new Choice(accessor, component, keys.size());
        form = form == type ? choice.options().get(0) : form;
        return form;
    }

    /** A record, and the run of keys that it spans. */
    private static final class KeyRun {
        final RecordShape shape;
        /** For each component: its own part where it is inlined, and null where it is a key. */
        final @Nullable KeyRun[] inlined;

        final int start;
        final int end;

        KeyRun(RecordShape shape, @Nullable KeyRun[] inlined, int start, int end) {
            this.shape = shape;
            this.inlined = inlined;
            this.start = start;
            this.end = end;
        }
    }
}
