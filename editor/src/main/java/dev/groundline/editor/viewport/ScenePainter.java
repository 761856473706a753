package dev.groundline.editor.viewport;

import dev.groundline.compose.Composer;
import dev.groundline.compose.Viewpoint;
import dev.groundline.editor.tool.ToolContext;
import dev.groundline.editor.viewport.surface.Patch;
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
    private final Ghosts ghosts = new Ghosts();
    private final DrawList list = new DrawList();

    ScenePainter(ToolContext context) {
        this.context = context;
        this.world = context.world();
        this.composer = new Composer(world);
    }

    /**
     * Paints the camera's frame exactly as the game would. In the rest of the scene a sky that is painted for the view
     * alone is carried on, and beyond the scene only what stands there is shown, faintly. Returns the quads drawn.
     */
    int paint(Patch patch) {
        Bounds frame = context.shapes().cameraFrame();
        int drawn = 0;
        for (Patch inScene : patch.inside(context.sight().extent())) {
            drawn += paint(inScene.inside(frame), false) + paint(inScene.outside(frame), true);
        }
        return drawn
                + patch.outside(context.sight().extent()).stream()
                        .mapToInt(this::paintOutside)
                        .sum();
    }

    /** Paints the scene's rectangle, and nothing beyond it. */
    int paintWhole(Patch patch) {
        return paint(patch.inside(context.sight().extent()), true);
    }

    private int paint(List<Patch> patches, boolean whole) {
        int drawn = 0;
        for (Patch patch : patches) {
            patch.paint(compose(patch, whole), painter -> painter.paint(list));
            drawn += list.size();
        }
        return drawn;
    }

    private int paintOutside(Patch patch) {
        patch.paint(compose(patch, false), painter -> {
            for (int i = 0; i < list.size(); i++) {
                String owner = list.get(i).owner;
                if (owner != null && (world.prop(owner) != null || world.actor(owner) != null)) {
                    painter.paint(list.get(i), OUTSIDE_OPACITY);
                }
            }
        });
        return list.size();
    }

    /** Fills the list, and gives the camera that it is counted from. */
    private Point compose(Patch patch, boolean whole) {
        Point camera = world.camera().toScene(0, 0);
        Region area = patch.sceneArea();
        Viewpoint viewpoint = new Viewpoint()
                .window(new Region(
                        area.x() - (int) camera.x(), area.y() - (int) camera.y(), area.width(), area.height()))
                .whole(whole)
                .trim(patch.scale() == Math.rint(patch.scale()))
                .hidden(context.document().viewState().hidden()::contains);
        composer.compose(viewpoint, list);
        ghosts.tint(list);
        return camera;
    }
}
