package dev.groundline.editor.document;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A set of names that changes as a whole, so that marking many things is one event. It is not saved in the scene. */
public final class ObservableNames {
    private final ReadOnlyObjectWrapper<Set<String>> names = new ReadOnlyObjectWrapper<>(Set.of());

    public ReadOnlyObjectProperty<Set<String>> property() {
        return names.getReadOnlyProperty();
    }

    public Set<String> get() {
        return names.get();
    }

    public boolean contains(String name) {
        return get().contains(name);
    }

    public void set(Collection<String> all) {
        names.set(Collections.unmodifiableSet(new HashSet<>(all)));
    }

    /** Adds the names, or takes them out. */
    public void mark(Collection<String> some, boolean marked) {
        Set<String> all = new HashSet<>(get());
        some.forEach(marked ? all::add : all::remove);
        names.set(Collections.unmodifiableSet(all));
    }

    public void toggle(String name) {
        mark(List.of(name), !contains(name));
    }
}
