package dev.groundline.editor.tools;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a result that is too slow to work out on each frame, for as long as what it was made from stays equal. */
public final class Memo<T> {
    private List<?> inputs = List.of();
    private @Nullable T result;

    /** Whether {@link #get} would have nothing to work out. */
    public boolean isCurrent(List<?> now) {
        return result != null && now.equals(inputs);
    }

    public T get(List<?> now, Supplier<T> work) {
        if (result == null || !now.equals(inputs)) {
            result = work.get();
            inputs = now;
        }
        return result;
    }
}
