package dev.groundline.editor.canvas;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.tools.ToolContext;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import dev.groundline.world.World;
import java.util.List;

/** Paints patches of a document's paused world. */
final class ScenePainter {
    /** How strongly props and actors show where they lie outside the scene. */
    private static final double OUTSIDE_OPACITY = 0.3;

    private final ToolContext context;
    private final World world;
    private final Composer composer;
    private final StandInTint standIns = new StandInTint();
    private final DrawList list = new DrawList();
    private final DrawList faint = new DrawList();

    ScenePainter(ToolContext context) {
        this.context = context;
        this.world = context.world();
        this.composer = new Composer(world);
    }

    /**
     * Paints the camera's frame exactly as the game would. In the rest of the scene a sky that is painted for the view
     * alone is carried on, and beyond the scene only what stands there is shown, faintly.
     */
    void paint(RepaintRect patch) {
        Bounds frame = context.shapes().cameraFrame();
        for (RepaintRect inScene : patch.inside(context.canvasView().extent())) {
            paint(inScene.inside(frame), false);
            paint(inScene.outside(frame), true);
        }
        patch.outside(context.canvasView().extent()).forEach(this::paintOutside);
    }

    /** Paints the scene's rectangle, and nothing beyond it. */
    void paintWhole(RepaintRect patch) {
        paint(patch.inside(context.canvasView().extent()), true);
    }

    private void paint(List<RepaintRect> patches, boolean whole) {
        for (RepaintRect patch : patches) {
            patch.paint(list, compose(patch, whole));
        }
    }

    private void paintOutside(RepaintRect patch) {
        Point camera = compose(patch, false);
        faint.begin(list.left(), list.top(), list.width(), list.height());
        for (int i = 0; i < list.size(); i++) {
            String owner = list.get(i).owner;
            if (owner != null && (world.prop(owner) != null || world.actor(owner) != null)) {
                faint.addCopy(list.get(i)).opacity *= OUTSIDE_OPACITY;
            }
        }
        patch.paint(faint, camera);
    }

    /** Fills the list, and gives the camera that it is counted from. */
    private Point compose(RepaintRect patch, boolean whole) {
        Point camera = world.camera().toScene(0, 0);
        Region area = patch.sceneArea();
        Viewpoint viewpoint = new Viewpoint()
                .window(new Region(
                        area.x() - (int) camera.x(), area.y() - (int) camera.y(), area.width(), area.height()))
                .whole(whole)
                .coarseness(patch.coarseness())
                .unlit(context.document().viewState().unlitProperty().get())
                .mood(context.document().viewState().trialMoodProperty().get())
                .hidden(context.document().viewState().hidden()::contains);
        composer.compose(viewpoint, list);
        patch.spend(list.size());
        standIns.tint(list);
        return camera;
    }
}
