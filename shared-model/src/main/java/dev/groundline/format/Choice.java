package dev.groundline.format;

import dev.groundline.format.RecordShape.Accessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The forms that an object may take, where its record inlines a sealed interface: the types of plane, say, or the
 * kinds of action.
 */
public final class Choice {
    private final Accessor accessor;
    private final String tag;
    private final int position;
    private final List<Class<?>> options;

    Choice(Accessor accessor, RecordShape.Inlined component, int position) {
        this.accessor = accessor;
        this.tag = component.tag();
        this.position = position;
        Class<?> usual = optionOf(accessor.shape().blank);
        List<Class<?>> forms = new ArrayList<>(component.forms());
        forms.remove(usual);
        forms.add(0, usual);
        this.options = List.copyOf(forms);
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
                : RecordShape.of(option).name.toLowerCase(Locale.ROOT);
    }

    public List<String> names() {
        return options.stream().map(this::nameOf).toList();
    }

    /** The form that a record takes. */
    Class<?> optionOf(Record record) {
        return Objects.requireNonNull(accessor.get(record)).getClass();
    }

    /** How many of the object's keys come before the form's own. */
    public int position() {
        return position;
    }
}
