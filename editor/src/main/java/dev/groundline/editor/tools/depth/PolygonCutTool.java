package dev.groundline.editor.tools.depth;

import dev.groundline.editor.tools.CornerHandles;
import dev.groundline.editor.tools.EditablePolyline;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.PolygonTool;
import dev.groundline.editor.tools.PolygonTool.Drag;
import dev.groundline.editor.tools.PropEdits;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.world.PlacedProp;
import java.util.List;

/** Turns a polygon of a painting into a prop that actors walk behind. The prop shares the painting's file. */
public final class PolygonCutTool extends PolygonTool {
    public PolygonCutTool(ToolContext context) {
        super(context, MarkColor.SELECTION, Drag.FREEHAND);
    }

    @Override
    protected String firstHint() {
        return "Click the corners of something in the painting to walk behind, or drag round it";
    }

    @Override
    public boolean showsStandIn() {
        return true;
    }

    /** The x-ray is left out, since it would cover the edge that is being shaped. */
    @Override
    protected void showHandles(Overlay overlay) {
        StandInHandle.show(context, overlay);
        context.selected().editableProp().ifPresent(prop -> {
            if (BaselineHandles.appliesTo(prop)) {
                new BaselineHandles(context, prop).show(overlay);
            }
            showCut(overlay, prop);
        });
    }

    private void showCut(Overlay overlay, PlacedProp prop) {
        List<Point> cut = prop.keys().cut();
        if (cut != null && !cut.isEmpty()) {
            EditablePolyline<Point> corners = PropEdits.polygon(context, prop, cut, Prop::withCut);
            new CornerHandles(context, corners, "the cut of " + prop.id(), MarkColor.SELECTION).showPolygon(overlay);
        }
    }

    @Override
    protected void finish(List<Point> polygon) {
        StillPainting.under(context, polygon).ifPresent(painting -> {
            List<Point> cut = polygon.stream()
                    .map(painting::toPicture)
                    .map(PropEdits::tidy)
                    .toList();
            context.editing()
                    .add(StillPainting.laidAt(context, painting.cutOut(context).withCut(cut), painting.origin()));
        });
    }
}
