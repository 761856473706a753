package dev.groundline.editor.tools.ground;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Point;
import dev.groundline.scene.WalkArea;
import java.util.List;

/** Draws walk areas, open or blocked, over the ground that results. */
public final class AreaTool extends PolygonTool {
    private final boolean blocked;
    private final GroundHandles ground;

    public AreaTool(ToolContext context, boolean blocked) {
        super(context, blocked ? MarkColor.OBSTACLE : MarkColor.GROUND, Drag.RECTANGLE);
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
