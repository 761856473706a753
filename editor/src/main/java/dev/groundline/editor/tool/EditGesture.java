package dev.groundline.editor.tool;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.scene.Scene;
import java.util.function.BiFunction;

/** A gesture that shows a candidate scene for each place of the pointer, and makes the last one an undoable step. */
final class EditGesture implements Gesture {
    private final SceneDocument document;
    private final String label;
    private final BiFunction<Scene, Pointer, Scene> candidate;

    /** Each candidate is made from the scene as it was at the press, so no error builds up over a drag. */
    EditGesture(SceneDocument document, String label, BiFunction<Scene, Pointer, Scene> candidate) {
        this.document = document;
        this.label = label;
        this.candidate = candidate;
    }

    @Override
    public void drag(Pointer pointer) {
        document.preview(candidate.apply(document.committed().scene(), pointer));
    }

    @Override
    public void release(Pointer pointer) {
        if (document.isInGesture()) {
            document.commit(label);
        }
    }

    @Override
    public void cancel() {
        document.cancel();
    }
}
