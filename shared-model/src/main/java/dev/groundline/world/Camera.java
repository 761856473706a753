package dev.groundline.world;

import dev.groundline.frame.Shot;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The view's top left, in scene pixels. */
public final class Camera {
    /** The largest zoom of a free camera. */
    public static final int MAX_ZOOM = 8;

    /** The share of the distance to its target that it closes in a tick. */
    private static final double EASING = 5.0 / Ticks.PER_SECOND;

    private Scene scene;
    private double x;
    private double y;
    private double previousX;
    private double previousY;

    /** The point that the view is to be centred on, which trails the player by up to half the dead zone. */
    private double aimX;

    private double aimY;
    private int zoom = 1;
    private boolean held;

    Camera(Scene scene) {
        this.scene = scene;
    }

    /** Exact, before a frame rounds it. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** View pixels for each scene pixel. Only a free camera zooms. */
    public int zoom() {
        return zoom;
    }

    public boolean isFree() {
        return scene.camera().mode() == CameraSetup.Mode.FREE;
    }

    /** The scene pixel that is drawn at a point of the view. */
    public Point toScene(double viewX, double viewY) {
        return new Point(toSceneX(viewX), toSceneY(viewY));
    }

    public double toSceneX(double viewX) {
        return Pixels.round(x) + viewX / zoom;
    }

    public double toSceneY(double viewY) {
        return Pixels.round(y) + viewY / zoom;
    }

    /** Puts it anywhere, and keeps it there until it is released. */
    public void holdAt(double left, double top) {
        held = true;
        jumpTo(left, top);
    }

    /** Lets it ease back to its target. */
    public void release() {
        held = false;
    }

    /** Moves a free camera by scene pixels, within the scene. */
    public void panBy(double dx, double dy) {
        if (isFree()) {
            jumpTo(clampX(x + dx), clampY(y + dy));
        }
    }

    /** Zooms a free camera by whole steps, keeping what is under a point of the view in place. */
    public void zoomBy(int steps, double viewX, double viewY) {
        if (isFree()) {
            int before = zoom;
            zoom = Math.max(1, Math.min(MAX_ZOOM, zoom + steps));
            panBy(viewX / before - viewX / zoom, viewY / before - viewY / zoom);
        }
    }

    void adopt(Scene edited, @Nullable Walker player) {
        boolean changed = !Objects.equals(edited.camera(), scene.camera())
                || !edited.view().equals(scene.view())
                || !edited.extent().equals(scene.extent());
        scene = edited;
        if (changed) {
            zoom = 1;
            snap(player);
        }
    }

    /** Jumps to its target. */
    void snap(@Nullable Walker player) {
        if (held) {
            return;
        }
        CameraSetup setup = scene.camera();
        if (player == null || setup.mode() != CameraSetup.Mode.FOLLOW) {
            jumpTo(clampX(setup.at().x()), clampY(setup.at().y()));
        } else {
            aimX = player.x() + setup.offset().x();
            aimY = player.y() + setup.offset().y();
            jumpTo(targetX(), targetY());
        }
    }

    void tick(@Nullable Walker player) {
        previousX = x;
        previousY = y;
        CameraSetup setup = scene.camera();
        if (held || player == null || setup.mode() != CameraSetup.Mode.FOLLOW) {
            return;
        }
        aimX = trail(aimX, player.x() + setup.offset().x(), setup.deadZone().width());
        aimY = trail(aimY, player.y() + setup.offset().y(), setup.deadZone().height());
        x += (targetX() - x) * EASING;
        y += (targetY() - y) * EASING;
    }

    void aim(Shot shot, double between) {
        shot.setCamera(Shot.blend(previousX, x, between), Shot.blend(previousY, y, between));
    }

    private static double trail(double aim, double followed, int deadZone) {
        return Pixels.clamp(aim, followed - deadZone / 2.0, followed + deadZone / 2.0);
    }

    private double targetX() {
        return clampX(aimX - scene.view().width() / 2.0);
    }

    private double targetY() {
        return clampY(aimY - scene.view().height() / 2.0);
    }

    private double clampX(double left) {
        return Pixels.clamp(
                left,
                0,
                scene.extent().width() - Math.ceil((double) scene.view().width() / zoom));
    }

    private double clampY(double top) {
        return Pixels.clamp(
                top,
                0,
                scene.extent().height() - Math.ceil((double) scene.view().height() / zoom));
    }

    private void jumpTo(double left, double top) {
        x = left;
        y = top;
        previousX = left;
        previousY = top;
    }
}
