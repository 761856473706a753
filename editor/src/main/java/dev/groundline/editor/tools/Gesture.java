package dev.groundline.editor.tools;

import java.util.function.Consumer;

/** What happens between a press and its release. It ends with exactly one of {@link #release} and {@link #cancel}. */
@FunctionalInterface
public interface Gesture {
    /** For a press that has done all that it does. */
    Gesture NONE = pointer -> {};

    /** The pointer moved, or a modifier key changed. A click whose hand shakes a little never calls this. */
    void drag(PointerState pointer);

    default void release(PointerState pointer) {}

    /** Puts everything back as it was before the press. */
    default void cancel() {}

    /** Adds what is seen only during this gesture. */
    default void show(Overlay overlay) {}

    /** This gesture, with more to see while it lasts. */
    default Gesture showing(Consumer<Overlay> more) {
        Gesture plain = this;
        return new Gesture() {
            @Override
            public void drag(PointerState pointer) {
                plain.drag(pointer);
            }

            @Override
            public void release(PointerState pointer) {
                plain.release(pointer);
            }

            @Override
            public void cancel() {
                plain.cancel();
            }

            @Override
            public void show(Overlay overlay) {
                plain.show(overlay);
                more.accept(overlay);
            }
        };
    }
}
