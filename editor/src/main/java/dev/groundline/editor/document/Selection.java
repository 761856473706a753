package dev.groundline.editor.document;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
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
public record Selection(Set<ItemRef> refs) {
    public static final Selection NONE = new Selection(Set.of());

    /** The set must not be changed afterwards. */
    public Selection {
        refs = Collections.unmodifiableSet(refs);
    }

    public static Selection of(ItemRef... refs) {
        return of(List.of(refs));
    }

    public static Selection of(Collection<ItemRef> refs) {
        return new Selection(new LinkedHashSet<>(refs));
    }

    public boolean isEmpty() {
        return refs.isEmpty();
    }

    public int size() {
        return refs.size();
    }

    public boolean contains(ItemRef ref) {
        return refs.contains(ref);
    }

    /** The selected item, where there is exactly one. */
    public Optional<ItemRef> single() {
        return refs.size() == 1 ? Optional.of(refs.iterator().next()) : Optional.empty();
    }

    /** The selected items of one type, in file order. */
    public <T> List<T> items(Scene scene, Class<T> type) {
        return Edits.find(scene, refs, type);
    }

    public Selection plus(Collection<ItemRef> more) {
        Set<ItemRef> all = new LinkedHashSet<>(refs);
        all.addAll(more);
        return new Selection(all);
    }

    public Selection toggled(ItemRef ref) {
        Set<ItemRef> all = new LinkedHashSet<>(refs);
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
        ItemRef first = refs.iterator().next();
        if (refs.size() == 1) {
            return first.kind() == ItemKind.BAND ? first.kind().noun() : first.id();
        }
        boolean alike = refs.stream().allMatch(ref -> ref.kind() == first.kind());
        return String.format(
                Locale.ROOT, "%,d %s", refs.size(), alike ? first.kind().plural() : "items");
    }

    /** This selection less whatever a world's scene no longer has. */
    Selection within(World world) {
        Scene scene = world.scene();
        List<ItemRef> others =
                refs.stream().filter(ref -> ref.kind() != ItemKind.PROP).toList();
        Set<ItemRef> present = new HashSet<>();
        for (ItemKind kind : ItemKind.values()) {
            Edits.indices(scene, kind, others).stream().forEach(index -> present.add(ItemRef.at(scene, kind, index)));
        }
        // The world has an index of the props, of which there may be a million.
        Predicate<ItemRef> exists =
                ref -> ref.kind() == ItemKind.PROP ? world.prop(ref.id()) != null : present.contains(ref);
        return refs.stream().allMatch(exists)
                ? this
                : of(refs.stream().filter(exists).toList());
    }
}
