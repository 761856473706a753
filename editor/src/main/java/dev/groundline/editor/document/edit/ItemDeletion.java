package dev.groundline.editor.document.edit;

import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Deletes items together with what cannot exist without them. */
public final class ItemDeletion {
    private ItemDeletion() {}

    /**
     * Removes the named items and their {@link #withDependents dependents}. Scripts that name one are left for the
     * author, to whom the checks point them.
     *
     * @param resolved gives a prop its template's keys, which may say where it is
     */
    public static Scene delete(Scene scene, Collection<ItemRef> refs, UnaryOperator<Prop> resolved) {
        Set<ItemRef> gone = withDependents(scene, refs, resolved);
        Scene result = Edits.remove(scene, gone);
        result = holds(gone, ItemKind.ACTOR, scene.player()) ? result.withPlayer(null) : result;
        return holds(gone, ItemKind.LEVEL, scene.defaultLevel()) ? result.withDefaultLevel(null) : result;
    }

    /**
     * The named items, all that is on a level or rides on one of them, and the hotspots that are their pixels.
     */
    public static Set<ItemRef> withDependents(Scene given, Collection<ItemRef> refs, UnaryOperator<Prop> resolved) {
        boolean holdsProps =
                refs.stream().anyMatch(ref -> ref.kind() == ItemKind.LEVEL || ref.kind() == ItemKind.PLANE);
        Scene scene = holdsProps
                ? given.withProps(given.props().stream().map(resolved).toList())
                : given;
        List<ItemRef> named = new ArrayList<>(refs);
        refs.stream()
                .filter(ref -> ref.kind() == ItemKind.LEVEL)
                .forEach(level -> named.addAll(LevelEdits.contents(scene, level.id())));
        Set<ItemRef> all = Edits.withRiders(scene, named);
        scene.hotspots().stream()
                .filter(hotspot ->
                        holds(all, ItemKind.PROP, hotspot.prop()) || holds(all, ItemKind.ACTOR, hotspot.actor()))
                .forEach(hotspot -> all.add(ItemRef.of(hotspot)));
        return all;
    }

    private static boolean holds(Set<ItemRef> refs, ItemKind kind, @Nullable String id) {
        return id != null && refs.contains(new ItemRef(kind, id));
    }
}
