package dev.groundline.world;

import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A point of the ground that is fixed in the scene, or lies at an offset from an actor's feet or from the foot of a
 * prop, which is on its baseline under its pivot. Locating it allocates nothing.
 */
public final class Anchor {
    private final World world;
    private final @Nullable String on;
    private final Point at;
    private final @Nullable String levelId;
    private @Nullable PlacedProp measured;
    private Point foot = Point.ZERO;
    private double x, y;
    private int level;

    /** Takes the {@code on}, {@code at} and {@code level} keys of a light or an emitter. */
    public Anchor(World world, @Nullable String on, Point at, @Nullable String levelId) {
        this.world = world;
        this.on = on;
        this.at = at;
        this.levelId = levelId;
    }

    /** In scene pixels, as last located. */
    public double x() {
        return x + at.x();
    }

    public double y() {
        return y + at.y();
    }

    public int level() {
        return level;
    }

    /** Finds where it is in a frame. False where what it is on does not show. */
    public boolean locate(FrameContext frameContext) {
        level = world.scene().levelIndex(levelId);
        if (on == null) {
            return true;
        }
        Walker actor = world.actor(on);
        PlacedProp prop = actor == null ? world.prop(on) : null;
        return actor != null ? follow(actor, frameContext) : prop != null && follow(prop, frameContext);
    }

    private boolean follow(Walker actor, FrameContext frameContext) {
        x = actor.renderer().drawnX(frameContext) + frameContext.cameraX();
        y = actor.renderer().drawnY(frameContext) + frameContext.cameraY();
        level = levelId == null ? actor.level() : level;
        return actor.isPresent();
    }

    private boolean follow(PlacedProp prop, FrameContext frameContext) {
        List<Walker> actors = world.actors();
        PlacedProp holder = prop.holder();
        for (int i = 0; holder != null && i < actors.size(); i++) {
            double ahead = actors.get(i).renderer().heldAhead(holder.id());
            if (!Double.isNaN(ahead)) {
                boolean present = follow(actors.get(i), frameContext);
                x += ahead;
                return present && prop.existsUnder(world.flags());
            }
        }
        if (!prop.equals(measured)) {
            measured = prop;
            double pivotX = prop.toScene(prop.pivot()).x();
            foot = new Point(pivotX, prop.lineAt(pivotX));
        }
        x = foot.x();
        y = foot.y();
        String planeId = prop.keys().plane();
        PlacedPlane plane = planeId == null ? null : world.plane(planeId);
        if (plane != null) {
            x += frameContext.planeX(plane.source()) + frameContext.cameraX();
            y += frameContext.planeY(plane.source()) + frameContext.cameraY();
        }
        if (levelId == null) {
            level = plane == null
                    ? prop.level()
                    : world.scene().levelIndex(plane.source().level());
        }
        return prop.isShown()
                && (plane == null || world.flags().satisfy(plane.source().when()));
    }
}
