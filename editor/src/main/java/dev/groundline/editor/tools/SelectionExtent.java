package dev.groundline.editor.tools;

import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Bounds;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the selection lies. A box is null where nothing is in it.
 *
 * @param movable the selected props that are neither locked, hidden nor cut-outs on their painting
 */
public record SelectionExtent(@Nullable Bounds box, List<PlacedProp> movable, @Nullable Bounds movableBox) {
    /** One pass with no set in it, since Select All may take a million. */
    static SelectionExtent of(ToolContext context) {
        List<PlacedProp> movable = new ArrayList<>();
        Bounds movableBox = null;
        Bounds rest = null;
        for (ItemRef ref : context.document().selection().refs()) {
            PlacedProp prop = ref.kind() == ItemKind.PROP ? context.world().prop(ref.id()) : null;
            if (prop != null
                    && context.reach().isEditable(ref)
                    && CutOutMoves.paintingUnder(context.document(), prop).isEmpty()) {
                movable.add(prop);
                movableBox = union(movableBox, context.shapes().boundsOf(prop));
            } else {
                rest = union(rest, context.shapes().boundsOf(ref));
            }
        }
        return new SelectionExtent(union(movableBox, rest), movable, movableBox);
    }

    private static @Nullable Bounds union(@Nullable Bounds one, @Nullable Bounds other) {
        return one == null ? other : other == null ? one : one.union(other);
    }
}
