package dev.groundline.editor.tool.depth;

import dev.groundline.editor.edit.Ref;
import dev.groundline.editor.tool.Snapping;
import dev.groundline.editor.tool.StandIns;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.TemplateOffer;
import dev.groundline.world.PlacedProp;
import java.util.List;
import javafx.scene.Cursor;

/** Shows every line that decides depth at once. Nothing moves under it but those lines and the stand-in. */
public final class DepthTool implements Tool {
    /** More baselines than this in view would hide the art, and could not be told apart. */
    private static final int MOST_LINES = 600;

    private final ToolContext context;
    private final DepthGuides guides;

    public DepthTool(ToolContext context) {
        this.context = context;
        this.guides = new DepthGuides(context);
    }

    @Override
    public String hint() {
        return "Drag any baseline or band line · click a prop to see where it hides the actor · drag elsewhere to bring the stand-in";
    }

    @Override
    public Cursor cursor() {
        return Cursor.DEFAULT;
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }

    @Override
    public void show(Overlay overlay) {
        guides.showLines(overlay, true);
        List<PlacedProp> props = context.propsInView(MOST_LINES);
        for (PlacedProp prop : props) {
            if (context.isEditable(Ref.of(prop.source())) && !context.isOnlySelected(prop.source())) {
                new BaselineHandles(context, prop).showLine(overlay);
            }
        }
        guides.showSelected(overlay);
        TemplateOffer.show(context, overlay);
    }

    @Override
    public Gesture press(Pointer press) {
        Ref thing = context.picker().thingAt(press.at()).orElse(null);
        if (thing != null && StandIns.isStandIn(thing.id())) {
            return StandInHandle.grab(context, press);
        }
        if (thing != null) {
            context.document().select(thing);
        }
        return pointer -> {
            context.options().standIn().set(true);
            context.standIns().moveTo(Snapping.whole(pointer.at()));
        };
    }
}
