package dev.groundline.editor.tools.depth;

import dev.groundline.editor.document.edit.Edits;
import dev.groundline.editor.document.edit.ItemRef;
import dev.groundline.editor.tools.Gesture;
import dev.groundline.editor.tools.MarkColor;
import dev.groundline.editor.tools.Overlay;
import dev.groundline.editor.tools.OverlayMark;
import dev.groundline.editor.tools.OverlayMark.Label.Side;
import dev.groundline.editor.tools.OverlayMark.Line.Weight;
import dev.groundline.editor.tools.PointerState;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Level;
import dev.groundline.scene.Point;
import java.util.function.Function;
import javafx.scene.Cursor;

/** What the depth of a scene looks like on the canvas, for the tools that show it. */
public final class DepthGuides {
    private final ToolContext context;
    private final BandHandles bands;
    private final RampHandles ramp;
    private final OcclusionOverlay xray;

    public DepthGuides(ToolContext context) {
        this.context = context;
        this.bands = new BandHandles(context);
        this.ramp = new RampHandles(context);
        this.xray = new OcclusionOverlay(context);
    }

    /** Shows the lines that cross the whole scene: bands, the ramp and the baselines of levels. */
    public void showLines(Overlay overlay, boolean strongly) {
        bands.show(overlay, strongly);
        ramp.show(overlay);
        for (Level level : context.scene().levels()) {
            Double y = level.baseline();
            if (y != null && (strongly || context.selected().isOnly(level))) {
                showLevelLine(overlay, level, y);
            }
        }
    }

    /** Shows the stand-in's name, and the selected prop's baseline and x-ray. */
    public void showSelected(Overlay overlay) {
        StandInHandle.show(context, overlay);
        context.selected().editableProp().filter(BaselineHandles::appliesTo).ifPresent(prop -> {
            if (context.options().xray().get() && prop.isShown()) {
                xray.show(overlay, prop);
            }
            new BaselineHandles(context, prop).show(overlay);
        });
    }

    private void showLevelLine(Overlay overlay, Level level, double y) {
        Bounds span = context.canvasView().visibleExtent();
        String hint = "Drag: feet above this line pass under " + level.id() + ", and feet below it are in front";
        Function<PointerState, Gesture> drag = context.editing()
                .dragHeight(
                        "Move the baseline of " + level.id(),
                        y,
                        (scene, to) -> Edits.replace(scene, ItemRef.of(level), level.withBaseline(to)));
        Point end = new Point(span.right(), y);
        overlay.add(
                Cursor.V_RESIZE,
                hint,
                drag,
                OverlayMark.Line.between(new Point(span.left(), y), end, MarkColor.BASELINE, Weight.DASHED),
                new OverlayMark.Label(end, "Baseline of " + level.id(), Side.BELOW_LEFT, MarkColor.BASELINE));
    }
}
