package dev.groundline.editor.document;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.edit.Kind;
import dev.groundline.editor.edit.Ref;
import dev.groundline.scene.Scene;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The selected items, in the order that they were picked. With none, the inspector shows the scene itself. */
public record Selection(Set<Ref> refs) {
    public static final Selection NONE = new Selection(Set.of());

    public Selection {
        refs = Collections.unmodifiableSet(new LinkedHashSet<>(refs));
    }

    public static Selection of(Ref... refs) {
        return of(List.of(refs));
    }

    public static Selection of(Collection<Ref> refs) {
        return new Selection(refs instanceof Set<Ref> set ? set : new LinkedHashSet<>(refs));
    }

    public boolean isEmpty() {
        return refs.isEmpty();
    }

    public int size() {
        return refs.size();
    }

    public boolean contains(Ref ref) {
        return refs.contains(ref);
    }

    /** The selected item, where there is exactly one. */
    public Optional<Ref> single() {
        return refs.size() == 1 ? Optional.of(refs.iterator().next()) : Optional.empty();
    }

    /** The selected items of one type, in file order. */
    public <T> List<T> items(Scene scene, Class<T> type) {
        return Edits.find(scene, refs, type);
    }

    public Selection plus(Collection<Ref> more) {
        Set<Ref> all = new LinkedHashSet<>(refs);
        all.addAll(more);
        return new Selection(all);
    }

    public Selection toggled(Ref ref) {
        Set<Ref> all = new LinkedHashSet<>(refs);
        if (!all.remove(ref)) {
            all.add(ref);
        }
        return new Selection(all);
    }

    /** For the label of an edit: {@code oak}, {@code band}, {@code 3 props} or {@code 5 items}. */
    public String describe() {
        if (refs.isEmpty()) {
            return "nothing";
        }
        Ref first = refs.iterator().next();
        if (refs.size() == 1) {
            return first.kind() == Kind.BAND ? first.kind().noun() : first.id();
        }
        boolean alike = refs.stream().allMatch(ref -> ref.kind() == first.kind());
        return String.format(
                Locale.ROOT, "%,d %s", refs.size(), alike ? first.kind().plural() : "items");
    }

    /** This selection less whatever a world's scene no longer has. */
    Selection within(World world) {
        Scene scene = world.scene();
        List<Ref> others = refs.stream().filter(ref -> ref.kind() != Kind.PROP).toList();
        Set<Ref> present = new HashSet<>();
        for (Kind kind : Kind.values()) {
            Edits.indices(scene, kind, others).stream().forEach(index -> present.add(Ref.at(scene, kind, index)));
        }
        // The world has an index of the props, of which there may be a million.
        Predicate<Ref> exists = ref -> ref.kind() == Kind.PROP ? world.prop(ref.id()) != null : present.contains(ref);
        return refs.stream().allMatch(exists)
                ? this
                : of(refs.stream().filter(exists).toList());
    }
}
