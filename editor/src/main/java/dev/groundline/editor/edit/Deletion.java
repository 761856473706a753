package dev.groundline.editor.edit;

import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Deletes items together with what cannot exist without them. */
public final class Deletion {
    private Deletion() {}

    /**
     * Removes the named items and their {@link #withDependents dependents}. Scripts that name one are left for the
     * author, to whom the checks point them.
     *
     * @param resolved gives a prop its template's keys, which may say where it is
     */
    public static Scene delete(Scene scene, Collection<Ref> refs, UnaryOperator<Prop> resolved) {
        Set<Ref> gone = withDependents(scene, refs, resolved);
        Scene result = Edits.remove(scene, gone);
        result = holds(gone, Kind.ACTOR, scene.player()) ? result.withPlayer(null) : result;
        return holds(gone, Kind.LEVEL, scene.defaultLevel()) ? result.withDefaultLevel(null) : result;
    }

    /**
     * The named items, all that is on a level or rides on a plane among them, and the hotspots that are their pixels.
     */
    public static Set<Ref> withDependents(Scene given, Collection<Ref> refs, UnaryOperator<Prop> resolved) {
        boolean holdsProps = refs.stream().anyMatch(ref -> ref.kind() == Kind.LEVEL || ref.kind() == Kind.PLANE);
        Scene scene = holdsProps
                ? given.withProps(given.props().stream().map(resolved).toList())
                : given;
        List<Ref> named = new ArrayList<>(refs);
        refs.stream()
                .filter(ref -> ref.kind() == Kind.LEVEL)
                .forEach(level -> named.addAll(LevelEdits.contents(scene, level.id())));
        Set<Ref> all = Edits.withRiders(scene, named);
        scene.hotspots().stream()
                .filter(hotspot -> holds(all, Kind.PROP, hotspot.prop()))
                .forEach(hotspot -> all.add(Ref.of(hotspot)));
        return all;
    }

    private static boolean holds(Set<Ref> refs, Kind kind, @Nullable String id) {
        return id != null && refs.contains(new Ref(kind, id));
    }
}
