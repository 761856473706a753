package dev.groundline.editor.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A message from one part of the editor to any others, where neither knows of the other. */
public final class Signal<T> {
    private final List<Consumer<T>> listeners = new ArrayList<>();

    public void listen(Consumer<T> listener) {
        listeners.add(listener);
    }

    public void send(T message) {
        List.copyOf(listeners).forEach(listener -> listener.accept(message));
    }
}
