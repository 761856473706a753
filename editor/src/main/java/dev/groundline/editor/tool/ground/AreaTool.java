package dev.groundline.editor.tool.ground;

import dev.groundline.editor.edit.Edits;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.tool.overlay.Ink;
import dev.groundline.editor.tool.overlay.Overlay;
import dev.groundline.editor.tool.shape.PolygonTool;
import dev.groundline.editor.tool.shape.PolygonTool.Drag;
import dev.groundline.scene.Point;
import dev.groundline.scene.WalkArea;
import java.util.List;

/** Draws walk areas, open or blocked, over the ground that results. */
public final class AreaTool extends PolygonTool {
    private final boolean blocked;
    private final GroundHandles ground;

    public AreaTool(ToolContext context, boolean blocked) {
        super(context, blocked ? Ink.OBSTACLE : Ink.GROUND, Drag.RECTANGLE);
        this.blocked = blocked;
        this.ground = new GroundHandles(context);
    }

    @Override
    protected String firstHint() {
        return "Click the corners of a place to walk " + (blocked ? "round" : "on") + ", or drag a rectangle";
    }

    @Override
    public void show(Overlay overlay) {
        ground.shade(overlay);
        super.show(overlay);
    }

    @Override
    protected void showHandles(Overlay overlay) {
        ground.showAreas(overlay);
        ground.showSelected(overlay);
    }

    @Override
    protected void finish(List<Point> points) {
        context.editing()
                .add(WalkArea.DEFAULT
                        .with()
                        .id(Edits.freshId(context.scene(), blocked ? "obstacle" : "ground"))
                        .points(points)
                        .blocked(blocked)
                        .level(context.document().levelKey())
                        .build());
    }
}
