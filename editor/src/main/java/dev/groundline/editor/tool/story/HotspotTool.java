package dev.groundline.editor.tool.story;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.PolygonDraft;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Draws hotspots, or makes one of a prop's own pixels. */
public final class HotspotTool implements Tool {
    private final ToolContext context;
    private final StoryHandles handles;
    private final PolygonDraft draft;

    public HotspotTool(ToolContext context) {
        this.context = context;
        this.handles = new StoryHandles(context);
        this.draft = new PolygonDraft(context, Ink.STORY, PolygonDraft.Drag.RECTANGLE, this::addArea);
    }

    @Override
    public String hint() {
        return draft.hint("a hotspot") + (draft.isEmpty() ? " · Alt-click a prop to make its pixels one" : "");
    }

    @Override
    public void show(Overlay overlay) {
        if (draft.isEmpty()) {
            handles.showAll(overlay);
            handles.showSelected(overlay);
        }
        draft.show(overlay);
    }

    @Override
    public Gesture press(Pointer pointer) {
        if (!pointer.alt() || !draft.isEmpty()) {
            return draft.press(pointer);
        }
        context.picker().propAt(pointer.at()).ifPresent(prop -> {
            String id = Edits.freshId(context.scene(), "use-" + prop.id());
            context.add(Hotspot.DEFAULT.withId(id).withProp(prop.id()));
        });
        return Gesture.NONE;
    }

    @Override
    public boolean key(KeyCode key) {
        return draft.key(key);
    }

    private void addArea(List<Point> points) {
        String id = Edits.freshId(context.scene(), "hotspot");
        context.add(Hotspot.DEFAULT
                .withId(id)
                .withPoints(points)
                .withLevel(context.document().levelKey()));
    }
}
