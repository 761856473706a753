package dev.groundline.editor.tools;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.scene.Scene;
import java.util.function.BiFunction;

/** A gesture that shows a candidate scene for each place of the pointer, and makes the last one an undoable step. */
final class EditGesture implements Gesture {
    private final SceneDocument document;
    private final String label;
    private final BiFunction<Scene, PointerState, Scene> candidate;

    /** Each candidate is made from the scene as it was at the press, so no error builds up over a drag. */
    EditGesture(SceneDocument document, String label, BiFunction<Scene, PointerState, Scene> candidate) {
        this.document = document;
        this.label = label;
        this.candidate = candidate;
    }

    @Override
    public void drag(PointerState pointer) {
        document.preview(candidate.apply(document.committed().scene(), pointer));
    }

    @Override
    public void release(PointerState pointer) {
        if (document.isInGesture()) {
            document.commit(label);
        }
    }

    @Override
    public void cancel() {
        document.cancel();
    }
}
