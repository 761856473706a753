package dev.groundline.editor.edit;

import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Deletes items together with what cannot exist without them. */
public final class Deletion {
    private Deletion() {}

    /**
     * Removes the named items, all that is on a removed level or rides on a removed plane, and the hotspots that are a
     * removed prop's pixels. Scripts that name a removed item are left for the author, to whom the checks point them.
     */
    public static Scene delete(Scene scene, Collection<Ref> refs) {
        List<Ref> named = new ArrayList<>(refs);
        refs.stream()
                .filter(ref -> ref.kind() == Kind.LEVEL)
                .forEach(level -> named.addAll(LevelEdits.contents(scene, level.id())));
        Set<Ref> gone = Edits.withRiders(scene, named);
        scene.hotspots().stream()
                .filter(hotspot -> holds(gone, Kind.PROP, hotspot.prop()))
                .forEach(hotspot -> gone.add(Ref.of(hotspot)));
        Scene result = Edits.remove(scene, gone);
        result = holds(gone, Kind.ACTOR, scene.player()) ? result.withPlayer(null) : result;
        return holds(gone, Kind.LEVEL, scene.defaultLevel()) ? result.withDefaultLevel(null) : result;
    }

    private static boolean holds(Set<Ref> refs, Kind kind, @Nullable String id) {
        return id != null && refs.contains(new Ref(kind, id));
    }
}
