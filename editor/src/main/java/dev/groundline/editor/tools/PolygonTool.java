package dev.groundline.editor.tools;

import dev.groundline.scene.Point;
import java.util.List;
import javafx.scene.input.KeyCode;

/** A tool that draws one polygon after another, and between them shows the handles of those that there are. */
public abstract class PolygonTool implements Tool {
    protected final ToolContext context;
    private final PolygonDraft draft;

    /** What a drag draws. */
    public enum Drag {
        RECTANGLE,
        FREEHAND
    }

    protected PolygonTool(ToolContext context, MarkColor markColor, Drag drag) {
        this.context = context;
        this.draft = new PolygonDraft(context, markColor, drag, this::finish);
    }

    /** How to start a polygon. */
    protected abstract String firstHint();

    /** Shows what can be taken hold of while no polygon is under way. */
    protected abstract void showHandles(Overlay overlay);

    /** Takes a finished polygon, in scene pixels. */
    protected abstract void finish(List<Point> polygon);

    protected boolean isDrawing() {
        return !draft.isEmpty();
    }

    @Override
    public String hint() {
        return isDrawing()
                ? "Click the first corner or press Enter to finish · Backspace takes a corner back · Esc cancels"
                : firstHint();
    }

    @Override
    public void show(Overlay overlay) {
        if (isDrawing()) {
            draft.show(overlay);
        } else {
            showHandles(overlay);
        }
    }

    @Override
    public Gesture press(PointerState pointer) {
        return draft.press(pointer);
    }

    @Override
    public boolean key(KeyCode key) {
        return draft.key(key);
    }
}
