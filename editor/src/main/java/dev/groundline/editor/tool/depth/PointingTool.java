package dev.groundline.editor.tool.depth;

import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Pointer;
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
    protected abstract Gesture press(Pointer press, @Nullable Ref thing);

    @Override
    public final Gesture press(Pointer press) {
        Ref thing = context.picker().thingAt(press.at()).orElse(null);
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
