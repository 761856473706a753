package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** Keys that a prop may take from its template are null where the prop does not give them. */
final class Overrides {
    private Overrides() {}

    static <T> @Nullable T unless(T usual, @Nullable T value) {
        return usual.equals(value) ? null : value;
    }
}
