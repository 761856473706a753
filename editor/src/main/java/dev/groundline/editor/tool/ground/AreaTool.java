package dev.groundline.editor.tool.ground;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.tool.Tool;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Gesture;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.overlay.Pointer;
import dev.groundline.editor.tool.shape.PolygonDraft;
import dev.groundline.scene.Point;
import dev.groundline.scene.WalkArea;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Draws walk areas, open or blocked, over the ground that results. */
public final class AreaTool implements Tool {
    private final ToolContext context;
    private final boolean blocked;
    private final GroundHandles ground;
    private final PolygonDraft draft;

    public AreaTool(ToolContext context, boolean blocked) {
        this.context = context;
        this.blocked = blocked;
        this.ground = new GroundHandles(context);
        this.draft =
                new PolygonDraft(context, blocked ? Ink.OBSTACLE : Ink.GROUND, PolygonDraft.Drag.RECTANGLE, this::add);
    }

    @Override
    public String hint() {
        return draft.hint(blocked ? "a place to walk round" : "a place to walk on");
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        if (draft.isEmpty()) {
            ground.showAreas(overlay);
            ground.showSelected(overlay);
        }
        draft.show(overlay);
    }

    @Override
    public Gesture press(Pointer pointer) {
        return draft.press(pointer);
    }

    @Override
    public boolean key(KeyCode key) {
        return draft.key(key);
    }

    private void add(List<Point> points) {
        context.add(WalkArea.DEFAULT
                .with()
                .id(Edits.freshId(context.scene(), blocked ? "obstacle" : "ground"))
                .points(points)
                .blocked(blocked)
                .level(context.document().levelKey())
                .build());
    }
}
