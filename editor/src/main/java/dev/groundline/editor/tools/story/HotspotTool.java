package dev.groundline.editor.tools.story;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import java.util.List;

/** Draws hotspots, or makes one of a prop's own pixels. */
public final class HotspotTool extends PolygonTool {
    private final StoryHandles handles;

    public HotspotTool(ToolContext context) {
        super(context, MarkColor.STORY, Drag.RECTANGLE);
        this.handles = new StoryHandles(context);
    }

    @Override
    protected String firstHint() {
        return "Click the corners of a hotspot, or drag a rectangle · Alt-click a prop to make its pixels one";
    }

    @Override
    protected void showHandles(Overlay overlay) {
        handles.showAll(overlay);
        handles.showSelected(overlay);
    }

    @Override
    public Gesture press(PointerState pointer) {
        if (!pointer.alt() || isDrawing()) {
            return super.press(pointer);
        }
        context.picker().propAt(pointer.at()).ifPresent(prop -> {
            String id = Edits.freshId(context.scene(), "use-" + prop.id());
            context.editing().add(Hotspot.DEFAULT.withId(id).withProp(prop.id()));
        });
        return Gesture.NONE;
    }

    @Override
    protected void finish(List<Point> points) {
        String id = Edits.freshId(context.scene(), "hotspot");
        context.editing()
                .add(Hotspot.DEFAULT
                        .withId(id)
                        .withPoints(points)
                        .withLevel(context.document().levelKey()));
    }
}
