package dev.groundline.editor.tools.depth;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.StandIns;
import dev.groundline.editor.tools.Tool;
import dev.groundline.editor.tools.ToolContext;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** A tool that takes hold of what is already there, the stand-in included, and draws nothing new. */
public abstract class PointingTool implements Tool {
    protected final ToolContext context;
    protected final DepthGuides depth;

    protected PointingTool(ToolContext context) {
        this.context = context;
        this.depth = new DepthGuides(context);
    }

    /** Starts what a press does on one of the scene's own props or actors, or on none. */
    protected abstract Gesture press(PointerState press, @Nullable ItemRef thing);

    @Override
    public final Gesture press(PointerState press) {
        ItemRef thing = context.picker().thingAt(press.at()).orElse(null);
        return thing != null && StandIns.isStandIn(thing.id())
                ? StandInHandle.grab(context, press)
                : press(press, thing);
    }

    @Override
    public Cursor cursor() {
        return Cursor.DEFAULT;
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }
}
