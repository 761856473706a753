package dev.groundline.editor.tools.light;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Mirror;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Shade;
import java.util.List;

/** Draws shades or mirrors. */
public final class SurfaceTool extends PolygonTool {
    private final boolean mirrors;

    public SurfaceTool(ToolContext context, boolean mirrors) {
        super(context, LightHandles.colorOf(mirrors ? Mirror.DEFAULT : Shade.DEFAULT), Drag.FREEHAND);
        this.mirrors = mirrors;
    }

    @Override
    protected String firstHint() {
        return "Click the corners of " + (mirrors ? "water or a polished floor" : "ground that tints the actors on it")
                + ", or drag round it";
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }

    @Override
    protected void showHandles(Overlay overlay) {
        new LightHandles(context).showForTool(overlay, () -> {});
    }

    @Override
    protected void finish(List<Point> points) {
        String id = Edits.freshId(context.scene(), mirrors ? "mirror" : "shade");
        String level = context.document().levelKey();
        if (mirrors) {
            context.editing().add(Mirror.DEFAULT.withId(id).withPoints(points).withLevel(level));
        } else {
            double feather = Pixels.round(Bounds.of(points).height() / 6);
            context.editing()
                    .add(Shade.DEFAULT
                            .withId(id)
                            .withPoints(points)
                            .withLevel(level)
                            .withFeather(feather));
        }
    }
}
