package dev.groundline.editor.tools;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.world.PlacedProp;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes one prop on each frame of a drag, and searches the scene's list for it only on the first. */
public final class PropUpdates {
    private @Nullable FoundProp found;

    private record FoundProp(Scene scene, String id, Function<UnaryOperator<Prop>, Scene> updater) {}

    PropUpdates() {}

    @SuppressWarnings("ReferenceEquality") // Every candidate of a gesture is made from the very same scene.
    public Scene change(Scene scene, PlacedProp prop, UnaryOperator<Prop> change) {
        if (found == null || found.scene != scene || !found.id.equals(prop.id())) {
            found = new FoundProp(
                    scene, prop.id(), Edits.updater(scene, List.of(ItemRef.of(prop.source())), Prop.class));
        }
        return found.updater.apply(change);
    }
}
