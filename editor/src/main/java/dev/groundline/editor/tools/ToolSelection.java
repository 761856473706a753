package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.ItemKind;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Plane;
import dev.groundline.world.PlacedProp;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The selection as tools ask about it. What is "editable" is neither locked nor hidden. */
public final class ToolSelection {
    private final SceneDocument document;
    private final EditableItems reach;

    ToolSelection(SceneDocument document, EditableItems reach) {
        this.document = document;
        this.reach = reach;
    }

    public boolean isOnly(Identified item) {
        return document.selection().size() == 1 && document.selection().contains(ItemRef.of(item));
    }

    /** The selected item, where there is exactly one and it is of this type. */
    public <T> Optional<T> only(Class<T> type) {
        return document.selection()
                .single()
                .filter(ref -> ref.kind().type() == type)
                .flatMap(ref -> ref.find(document.scene(), type));
    }

    /** As {@link #only}, where the item is editable. */
    public <T extends Identified> Optional<T> editable(Class<T> type) {
        return only(type).filter(item -> reach.isEditable(ItemRef.of(item)));
    }

    /** The one selected prop as the world has placed it, where it is editable. */
    public Optional<PlacedProp> editableProp() {
        return document.selection()
                .single()
                .filter(ref -> ref.kind() == ItemKind.PROP && reach.isEditable(ref))
                .map(ref -> document.world().prop(ref.id()));
    }

    public Selection allEditable() {
        return Selection.of(
                document.selection().refs().stream().filter(reach::isEditable).toList());
    }

    /** The plane that a new prop is to ride on: the selected one, or that of the selected prop. */
    public @Nullable String targetPlane() {
        return only(Plane.class)
                .map(Plane::id)
                .or(() -> editableProp().map(prop -> prop.keys().plane()))
                .orElse(null);
    }
}
