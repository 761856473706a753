package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Easing;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Point;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Camera;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works the camera for a script: it eases to each shot, stays on it, and hands the camera back once that is home. */
final class CameraDirector {
    /** How a camera that a script has left elsewhere goes home. */
    private static final Effect.MoveCamera HOME = new Effect.MoveCamera(CameraShot.DEFAULT, 0.5, Easing.IN_OUT);

    private final World world;
    private Effect.@Nullable MoveCamera move;
    private long elapsed;
    private Point from = Point.ZERO;
    private double fromZoom = 1;
    // What its shot was on when it last aimed.
    private double actorX, actorY;
    private @Nullable PlacedProp prop;

    CameraDirector(World world) {
        this.world = world;
    }

    boolean isActive() {
        return move != null;
    }

    void start(Effect.MoveCamera wanted) {
        move = wanted;
        elapsed = 0;
        from = world.camera().centre();
        fromZoom = world.camera().magnification();
        aim();
    }

    void goHome() {
        if (move != null && !move.shot().equals(CameraShot.DEFAULT)) {
            start(HOME);
        }
    }

    void tick() {
        elapsed++;
        aim();
    }

    void keep(SaveData data) {
        move = data.optional(
                "move",
                move,
                HOME,
                (part, each) -> new Effect.MoveCamera(
                        new CameraShot(
                                part.optionalPoint("at", each.shot().at()),
                                part.name("on", each.shot().on(), part.ids()),
                                part.number("zoom", each.shot().zoom())),
                        part.number("seconds", each.seconds()),
                        part.word("ease", each.ease(), Easing.values())));
        elapsed = data.count("elapsed", elapsed);
        from = data.point("from", from);
        fromZoom = data.number("fromZoom", fromZoom);
    }

    private void aim() {
        if (move == null) {
            return;
        }
        Camera camera = world.camera();
        CameraShot shot = move.shot();
        long length = Ticks.in(move.seconds());
        if (!hasSubjectMoved(shot) && elapsed > length) {
            return;
        }
        double way = elapsed >= length ? 1 : move.ease().at((double) elapsed / length);
        Point to = camera.keptInScene(targetOf(shot), shot.zoom());
        // The view's edges move evenly, so that they stay inside the scene and nothing swings out and back.
        double zoom = way == 1 ? shot.zoom() : 1 / FrameContext.blend(1 / fromZoom, 1 / shot.zoom(), way);
        camera.direct(
                FrameContext.blend(from.x(), to.x(), way),
                FrameContext.blend(from.y(), to.y(), way),
                zoom,
                length == 0 && elapsed == 0);
        if (way == 1 && shot.equals(CameraShot.DEFAULT)) {
            camera.endDirecting();
            move = null;
        }
    }

    /** A shot that is held on something still costs nothing. */
    private boolean hasSubjectMoved(CameraShot shot) {
        String id = shot.on();
        PlacedProp placed = id == null ? null : world.prop(id);
        Walker actor = id == null || world.actor(id) == null ? world.player() : world.actor(id);
        boolean moved = !Objects.equals(placed, prop)
                || (placed != null && placed.keys().plane() != null)
                || (actor != null && (actor.x() != actorX || actor.y() != actorY));
        prop = placed;
        actorX = actor == null ? 0 : actor.x();
        actorY = actor == null ? 0 : actor.y();
        return moved;
    }

    private Point targetOf(CameraShot shot) {
        String id = shot.on();
        Walker actor = id == null ? null : world.actor(id);

        Point offset = Objects.requireNonNullElse(shot.at(), Point.ZERO);
        if (actor != null) {
            // Not by its frames, whose size changes with its state.
            return actor.spot().point().plus(offset);
        } else if (prop != null) {
            return prop.bounds()
                    .centre()
                    .plus(offset)
                    .plus(world.planeOrigin(prop.keys().plane()));
        }
        return id == null && shot.at() != null ? offset : world.camera().home();
    }
}
