package dev.groundline.editor.tools.depth;

import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.Snapping;
import dev.groundline.editor.tools.TemplateOffer;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.world.PlacedProp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows every line that decides depth at once. Nothing moves under it but those lines and the stand-in. */
public final class DepthTool extends PointingTool {
    /** More baselines than this in view would hide the art, and could not be told apart. */
    private static final int MOST_LINES = 600;

    public DepthTool(ToolContext context) {
        super(context);
    }

    @Override
    public String hint() {
        return "Drag any baseline or band line · click a prop to see where it hides the actor · drag elsewhere to bring the stand-in";
    }

    @Override
    public void show(Overlay overlay) {
        depth.showLines(overlay, true);
        List<PlacedProp> props = context.canvasView().propsInView(MOST_LINES);
        for (PlacedProp prop : props) {
            if (context.reach().isEditable(ItemRef.of(prop.source()))
                    && !context.selected().isOnly(prop.source())) {
                new BaselineHandles(context, prop).showLine(overlay);
            }
        }
        depth.showSelected(overlay);
        TemplateOffer.show(context, overlay);
    }

    @Override
    protected Gesture press(PointerState press, @Nullable ItemRef thing) {
        if (thing != null) {
            context.document().select(thing);
        }
        return pointer -> {
            context.options().standIn().set(true);
            context.standIns().moveTo(Snapping.whole(pointer.at()));
        };
    }
}
