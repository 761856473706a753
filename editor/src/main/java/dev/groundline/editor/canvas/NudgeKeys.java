package dev.groundline.editor.canvas;

import dev.groundline.editor.document.SceneDocument;
import dev.groundline.editor.document.Selection;
import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemMoves;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.eventloop.LongWork;
import dev.groundline.editor.tools.CutOutMoves;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Band;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.input.KeyEvent;

/** Moves the selection with the arrow keys: by 1 px, or by 10 with Shift. */
final class NudgeKeys {
    private NudgeKeys() {}

    /** True if the key was used. */
    static boolean apply(ToolContext context, KeyEvent event) {
        int step = event.isShiftDown() ? 10 : 1;
        Point offset =
                switch (event.getCode()) {
                    case LEFT -> new Point(-step, 0);
                    case RIGHT -> new Point(step, 0);
                    case UP -> new Point(0, -step);
                    case DOWN -> new Point(0, step);
                    default -> Point.ZERO;
                };
        if (offset.equals(Point.ZERO) || event.getEventType() != KeyEvent.KEY_PRESSED || event.isShortcutDown()) {
            return false;
        }
        SceneDocument document = context.document();
        int items = document.selection().size();
        Selection chosen = LongWork.compute(items, context.selected()::allEditable);
        Selection moved = LongWork.compute(items, () -> CutOutMoves.moving(document, chosen));
        Set<ItemRef> refs = moved.refs();
        if (!refs.isEmpty()) {
            document.preview(LongWork.compute(
                    items, () -> withBandsMoved(ItemMoves.by(document.scene(), refs, offset), refs, offset.y())));
            document.commitMerging("Nudge " + moved.describe());
        } else if (!chosen.isEmpty()) {
            context.say(CutOutMoves.STAYS);
        }
        return true;
    }

    /** Bands move only while they stay in order. */
    private static Scene withBandsMoved(Scene scene, Set<ItemRef> refs, double dy) {
        Scene moved = Edits.update(scene, refs, Band.class, band -> band.withTop(band.top() + dy));
        List<Band> bands = moved.bands();
        return IntStream.range(1, bands.size())
                        .allMatch(i -> bands.get(i - 1).top() < bands.get(i).top())
                ? moved
                : scene;
    }
}
