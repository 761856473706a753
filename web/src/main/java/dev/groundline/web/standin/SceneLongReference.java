package dev.groundline.web.standin;

import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a soft reference, which TeaVM never clears since a page is not told that memory is short. It keeps its
 * value from each use until the next change of scene, and is weak otherwise.
 */
public final class SceneLongReference<T> extends SoftReference<T> {
    private static final List<SceneLongReference<?>> KEEPING = new ArrayList<>();

    private final WeakReference<T> weak;
    private @Nullable T kept;

    public SceneLongReference(T value) {
        super(null);
        weak = new WeakReference<>(value);
        keep();
    }

    /** Lets go of every value. Those that nothing else holds are then garbage. */
    public static void releaseAll() {
        KEEPING.forEach(reference -> reference.kept = null);
        KEEPING.clear();
    }

    @Override
    public @Nullable T get() {
        if (kept == null) {
            keep();
        }
        return kept;
    }

    private void keep() {
        kept = weak.get();
        if (kept != null) {
            KEEPING.add(this);
        }
    }
}
