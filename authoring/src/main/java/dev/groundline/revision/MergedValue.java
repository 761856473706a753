package dev.groundline.revision;

import dev.groundline.writing.DocumentWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A value after merging: once with our side of each conflict in it, and once with theirs. Null is no value. */
record MergedValue(@Nullable Object withOurs, @Nullable Object withTheirs, List<Conflict> conflicts) {
    static MergedValue clean(@Nullable Object value) {
        return new MergedValue(value, value, List.of());
    }

    static MergedValue conflict(ValueName subject, @Nullable Object ours, @Nullable Object theirs) {
        return new MergedValue(ours, theirs, List.of(new Conflict(subject, spell(ours), spell(theirs))));
    }

    /** The value that there is no doubt of, or null where the sides made different changes. */
    static @Nullable MergedValue ifUndisputed(@Nullable Object base, @Nullable Object ours, @Nullable Object theirs) {
        if (Objects.equals(base, ours)) {
            return clean(theirs);
        }
        return Objects.equals(base, theirs) || Objects.equals(ours, theirs) ? clean(ours) : null;
    }

    /** A whole that is made of merged parts. */
    static MergedValue of(List<MergedValue> parts, Function<List<@Nullable Object>, Object> assemble) {
        List<Conflict> conflicts =
                parts.stream().flatMap(part -> part.conflicts.stream()).toList();
        Object ours = assemble.apply(parts.stream().map(MergedValue::withOurs).toList());
        Object theirs = conflicts.isEmpty()
                ? ours
                : assemble.apply(parts.stream().map(MergedValue::withTheirs).toList());
        return new MergedValue(ours, theirs, conflicts);
    }

    static MergedValue listOf(List<MergedValue> items) {
        return of(items, values -> values.stream().filter(Objects::nonNull).toList());
    }

    /** The outcome that every account of the edits leads to; null where one has none, or they differ. */
    static @Nullable MergedValue ifUnanimous(List<@Nullable MergedValue> outcomes) {
        MergedValue first = outcomes.isEmpty() ? null : outcomes.get(0);
        return first != null && outcomes.stream().allMatch(first::hasSameSides) ? first : null;
    }

    MergedValue map(UnaryOperator<Object> change) {
        return new MergedValue(
                withOurs == null ? null : change.apply(withOurs),
                withTheirs == null ? null : change.apply(withTheirs),
                conflicts);
    }

    boolean isClean() {
        return conflicts.isEmpty();
    }

    private boolean hasSameSides(@Nullable MergedValue other) {
        return other != null
                && Objects.equals(withOurs, other.withOurs)
                && Objects.equals(withTheirs, other.withTheirs);
    }

    private static String spell(@Nullable Object value) {
        return value == null ? Conflict.DELETED : DocumentWriter.inline(value);
    }
}
