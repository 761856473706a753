package dev.groundline.editor.tools;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.scene.Identified;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Cursor;

/** The usual ways in which a tool changes the scene. Each ends as one undoable step. */
public final class ToolEdits {
    private final ToolContext context;

    ToolEdits(ToolContext context) {
        this.context = context;
    }

    /** Adds an item and selects it. */
    public <T extends Record & Identified> void add(T item) {
        context.document().add(item);
    }

    /** A drag that shows a candidate scene for each place of the pointer. */
    public Gesture drag(String label, BiFunction<Scene, PointerState, Scene> candidate) {
        return new EditGesture(context.document(), label, candidate);
    }

    /** Drags a point that starts at {@code from}, wherever on its handle it was taken. */
    public Function<PointerState, Gesture> dragPoint(String label, Point from, BiFunction<Scene, Point, Scene> moved) {
        Snapping snapping = context.snapping();
        return press ->
                drag(label, (scene, now) -> moved.apply(scene, snapping.point(from.plus(now.travelFrom(press)), now)));
    }

    /** Drags a level line that starts at the height {@code from}. */
    public Function<PointerState, Gesture> dragHeight(
            String label, double from, BiFunction<Scene, Double, Scene> moved) {
        Snapping snapping = context.snapping();
        return press -> drag(
                label,
                (scene, now) -> moved.apply(
                        scene, snapping.height(from + now.at().y() - press.at().y(), now)));
    }

    /** Shows a mark by which an item is selected and moved. A locked item's mark is only seen. */
    public void offer(Overlay overlay, Identified item, OverlayMark mark) {
        ItemRef ref = ItemRef.of(item);
        if (context.reach().isEditable(ref)) {
            String hint = "Click to select " + item.id() + " · drag to move it";
            overlay.add(new Handle(mark, Cursor.MOVE, hint, press -> new MoveGesture(context, ref, press)));
        } else {
            overlay.add(mark);
        }
    }
}
