package dev.groundline.format;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The forms that an object may take, where its record inlines a sealed interface: the types of plane, say, or the
 * kinds of action.
 */
public final class Choice {
    private final Method accessor;
    private final String tag;
    private final int position;
    private final List<Class<?>> options;

    Choice(Method accessor, String tag, int position) {
        this.accessor = accessor;
        this.tag = tag;
        this.position = position;
        Class<?> usual = optionOf(RecordShape.of(accessor.getDeclaringClass()).blank);
        // The order in which a sealed interface lists its records changes from one compilation to the next.
        this.options = Arrays.stream(accessor.getReturnType().getPermittedSubclasses())
                .sorted(Comparator.comparing(option -> option == usual ? "" : option.getSimpleName()))
                .toList();
    }

    /** The key that names the form. It is empty where each form is known by its first key. */
    public String tag() {
        return tag;
    }

    /** The record of each form: the default, then the others by name. */
    public List<Class<?>> options() {
        return options;
    }

    /** The word that picks a form: the tag's value, or else the form's first key. */
    public String nameOf(Class<?> option) {
        return tag.isEmpty()
                ? Keys.of(option).all().get(0).name()
                : option.getSimpleName().toLowerCase(Locale.ROOT);
    }

    public List<String> names() {
        return options.stream().map(this::nameOf).toList();
    }

    /** The form that a record takes. */
    Class<?> optionOf(Record record) {
        return Objects.requireNonNull(RecordShape.get(accessor, record)).getClass();
    }

    /** How many of the object's keys come before the form's own. */
    int position() {
        return position;
    }
}
