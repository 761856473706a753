package dev.groundline.editor.controls.form;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value that a field edits, in one thing or in many at once. A change made to a part is passed up as a
 * change of the whole, and ends as one step in the document's history.
 */
public final class FieldBinding<T> {
    private record OpenEdit(Consumer<String> commit, Runnable cancel) {}

    private final Supplier<Stream<@Nullable T>> values;
    private final Consumer<UnaryOperator<@Nullable T>> preview;
    private final OpenEdit gesture;
    private final String label;

    /**
     * A binding at the root of a form.
     *
     * @param values one for each thing that is edited
     * @param preview shows a change of the values as they were when the gesture began
     * @param commit makes what was previewed a step with this label
     */
    public FieldBinding(
            Supplier<Stream<@Nullable T>> values,
            Consumer<UnaryOperator<@Nullable T>> preview,
            Consumer<String> commit,
            Runnable cancel) {
        this(values, preview, new OpenEdit(commit, cancel), "Edit");
    }

    private FieldBinding(
            Supplier<Stream<@Nullable T>> values,
            Consumer<UnaryOperator<@Nullable T>> preview,
            OpenEdit gesture,
            String label) {
        this.values = values;
        this.preview = preview;
        this.gesture = gesture;
        this.label = label;
    }

    /** A value that is only read. */
    static <T> FieldBinding<T> fixed(T value) {
        return new FieldBinding<>(() -> Stream.of(value), change -> {}, label -> {}, () -> {});
    }

    /** A part of each value. A missing value has no parts, and stays missing. */
    public <P> FieldBinding<P> part(Function<T, @Nullable P> get, BiFunction<T, @Nullable P, T> with) {
        return new FieldBinding<>(
                () -> values.get().map(whole -> whole == null ? null : get.apply(whole)),
                change -> preview(whole -> whole == null ? null : with.apply(whole, change.apply(get.apply(whole)))),
                gesture,
                label);
    }

    /** The values of one type. Any other counts as missing, and stays unless a new value replaces it. */
    public <P> FieldBinding<P> as(Class<P> type) {
        return new FieldBinding<>(
                () -> values.get().map(value -> type.isInstance(value) ? type.cast(value) : null),
                change -> preview(value -> {
                    boolean fits = type.isInstance(value);
                    @SuppressWarnings("unchecked") // The key's own type was asked for.
                    T changed = (T) change.apply(fits ? type.cast(value) : null);
                    return fits || changed != null ? changed : value;
                }),
                gesture,
                label);
    }

    /** The same binding, where a change of a missing value starts from {@code start}. */
    public FieldBinding<T> startingFrom(Supplier<T> start) {
        return new FieldBinding<>(
                values, change -> preview(value -> change.apply(value == null ? start.get() : value)), gesture, label);
    }

    /** The same binding, with another name for its steps in the history. */
    public FieldBinding<T> labelled(String step) {
        return new FieldBinding<>(values, preview, gesture, step);
    }

    /** The same values, changed by another route. */
    public FieldBinding<T> changedBy(Consumer<UnaryOperator<@Nullable T>> route) {
        return new FieldBinding<>(values, route, gesture, label);
    }

    /** The first thing's value. */
    public @Nullable T first() {
        List<@Nullable T> head = values.get().limit(1).toList();
        return head.isEmpty() ? null : head.get(0);
    }

    /** The value that all the things share, or null. */
    public @Nullable T shared() {
        return isMixed() ? null : first();
    }

    public boolean isMixed() {
        T first = first();
        return values.get().anyMatch(value -> !Objects.equals(value, first));
    }

    public boolean any(Predicate<T> test) {
        return values.get().anyMatch(value -> value != null && test.test(value));
    }

    public boolean all(Predicate<T> test) {
        return values.get().allMatch(value -> value != null && test.test(value));
    }

    public void set(@Nullable T value) {
        change(old -> value);
    }

    /** Changes each value, as one step. */
    public void change(UnaryOperator<@Nullable T> change) {
        preview(change);
        commit();
    }

    /** Changes each value that is there, as one step. */
    public void revise(UnaryOperator<T> change) {
        change(value -> value == null ? null : change.apply(value));
    }

    public void preview(UnaryOperator<@Nullable T> change) {
        preview.accept(change);
    }

    public void commit() {
        gesture.commit().accept(label);
    }

    public void cancel() {
        gesture.cancel().run();
    }
}
