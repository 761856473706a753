package dev.groundline.editor.document.edit;

import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Size;
import dev.groundline.world.PlacedPlane;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves props between planes and the action layer. */
public final class PlaneMoves {
    private PlaneMoves() {}

    /**
     * Puts props on a plane, or with null in the action layer, so that each stays where the world shows it now.
     *
     * @param world shows the scene, with its camera and time as the user sees them
     */
    public static Scene move(World world, Scene scene, Collection<ItemRef> props, @Nullable String plane) {
        Point middle = middleOfView(world);
        Point target = plane == null ? Point.ZERO : world.planeOrigin(plane);
        return Edits.update(scene, props, Prop.class, prop -> {
            PlacedProp placed = world.prop(prop.id());
            if (placed == null || Objects.equals(placed.keys().plane(), plane)) {
                return prop;
            }
            // A child is on its parent's plane, so it must leave that parent.
            return prop.withParent(null)
                    .withPlane(plane)
                    .withAt(placed.keys()
                            .position()
                            .plus(originOf(world, placed, middle))
                            .minus(target));
        });
    }

    /** The point of the scene that the camera is centred on. */
    public static Point middleOfView(World world) {
        Size view = world.scene().view();
        return world.camera().toScene(view.width() / 2.0, view.height() / 2.0);
    }

    /** The point of the scene that a prop is placed from. On a plane that repeats, that of the copy nearest a point. */
    public static Point originOf(World world, PlacedProp prop, Point near) {
        String id = prop.keys().plane();
        PlacedPlane plane = id == null ? null : world.plane(id);
        return plane == null
                ? Point.ZERO
                : originOf(world, plane, near.minus(prop.bounds().centre()));
    }

    /** Of the origins of a plane's copies, the one that is nearest to a point of the scene. */
    public static Point originOf(World world, PlacedPlane plane, Point near) {
        Point origin = world.planeOrigin(plane.source().id());
        Point period = plane.period();
        return origin.plus(
                wholePeriods(near.x() - origin.x(), period.x()), wholePeriods(near.y() - origin.y(), period.y()));
    }

    private static double wholePeriods(double distance, double period) {
        return period == 0 ? 0 : Pixels.round(Pixels.round(distance / period) * period);
    }
}
