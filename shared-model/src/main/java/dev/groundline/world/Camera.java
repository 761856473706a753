package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.format.SaveData;
import dev.groundline.format.Words;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The view's top left, in scene pixels. */
@Api({"x", "y", "zoom", "scale", "holdAt", "release", "zoomBy"})
public final class Camera {
    /** The largest zoom. */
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
    /** The aim as the camera has eased to it, before the scene's edges stop the view. */
    private double focusX;

    private double focusY;
    private double previousFocusX;
    private double previousFocusY;
    private int zoom = 1;
    private boolean held;
    /** What a cutscene multiplies the zoom by. */
    private double magnification = 1;
    /** While a cutscene directs it: where the middle of the view was before. */
    private @Nullable Point directedFrom;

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

    /** The viewer's zoom, in whole steps. */
    public int zoom() {
        return zoom;
    }

    /** View pixels for each scene pixel: the zoom, times that of a cutscene. */
    public double scale() {
        return zoom * magnification;
    }

    public double magnification() {
        return magnification;
    }

    /** Scene pixels that rounding takes off it in a frame. While a cutscene magnifies it they would show, so a host adds them back. */
    public double roundedOffX(double between) {
        return roundedOff(FrameContext.blend(previousX, x, between));
    }

    public double roundedOffY(double between) {
        return roundedOff(FrameContext.blend(previousY, y, between));
    }

    /** The point of the scene in the middle of the view. */
    public Point centre() {
        return new Point(x + viewWidth() / 2, y + viewHeight() / 2);
    }

    /** What it would have in the middle of the view, if no cutscene directed it. */
    public Point home() {
        boolean follows = scene.camera().mode() == CameraSetup.Mode.FOLLOW && scene.playerId() != null;
        return follows ? new Point(aimX, aimY) : directedFrom != null ? directedFrom : centre();
    }

    /** The nearest to a point that the middle of the view can be, under a cutscene's magnification. */
    public Point keptInScene(Point centre, double magnified) {
        double across = scene.view().width() / (2 * zoom * magnified);
        double down = scene.view().height() / (2 * zoom * magnified);
        return new Point(
                Pixels.clamp(centre.x(), across, scene.extent().width() - across),
                Pixels.clamp(centre.y(), down, scene.extent().height() - down));
    }

    /** Places it for one tick of a cutscene, unless it is held. With {@code cut}, no frame shows it on its way. */
    public void direct(double centreX, double centreY, double magnified, boolean cut) {
        if (held) {
            return;
        }
        directedFrom = directedFrom != null ? directedFrom : centre();
        // Frames between ticks have the new size, so it is the middle that must move evenly.
        double earlierX = cut ? centreX : previousX + viewWidth() / 2;
        double earlierY = cut ? centreY : previousY + viewHeight() / 2;
        magnification = magnified;
        jumpTo(clampX(centreX - viewWidth() / 2), clampY(centreY - viewHeight() / 2));
        previousX = clampX(earlierX - viewWidth() / 2);
        previousY = clampY(earlierY - viewHeight() / 2);
    }

    public void endDirecting() {
        directedFrom = null;
        magnification = 1;
    }

    public boolean isFree() {
        return scene.camera().mode() == CameraSetup.Mode.FREE;
    }

    /** The scene pixel that is drawn at a point of the view. */
    public Point toScene(double viewX, double viewY) {
        return new Point(toSceneX(viewX), toSceneY(viewY));
    }

    public double toSceneX(double viewX) {
        return Pixels.round(x) + viewX / scale();
    }

    public double toSceneY(double viewY) {
        return Pixels.round(y) + viewY / scale();
    }

    /** Whether a player could click a point of the scene without walking: now, once the view has settled, or by panning. */
    public boolean canShow(Point point) {
        boolean eases = scene.camera().mode() == CameraSetup.Mode.FOLLOW && scene.playerId() != null;
        return showsFrom(x, y, point) || (eases ? showsFrom(targetX(), targetY(), point) : mayEverShow(scene, point));
    }

    /** Whether a point of a scene is in view from any place that its camera can take. */
    public static boolean mayEverShow(Scene scene, Point point) {
        Camera camera = new Camera(scene);
        CameraSetup.Mode mode = scene.camera().mode();
        boolean moves = mode == CameraSetup.Mode.FREE || (mode == CameraSetup.Mode.FOLLOW && scene.playerId() != null);
        Point wanted = moves ? point : scene.camera().at();
        return camera.showsFrom(camera.clampX(wanted.x()), camera.clampY(wanted.y()), point);
    }

    /** Where an update to the game has changed the scene's size or its camera, it starts from its target. */
    void keep(SaveData data, @Nullable Walker player) {
        CameraSetup setup = scene.camera();
        String frame = scene.view().width() + "x" + scene.view().height() + " in "
                + scene.extent().width() + "x" + scene.extent().height() + ", " + Words.word(setup.mode()) + " from "
                + Words.number(setup.at().x()) + ", " + Words.number(setup.at().y());
        if (!data.text("frame", frame).equals(frame)) {
            snap(player);
            return;
        }
        x = data.number("x", x);
        y = data.number("y", y);
        previousX = data.number("previousX", previousX);
        previousY = data.number("previousY", previousY);
        aimX = data.number("aimX", aimX);
        aimY = data.number("aimY", aimY);
        focusX = data.number("focusX", focusX);
        focusY = data.number("focusY", focusY);
        previousFocusX = data.number("previousFocusX", previousFocusX);
        previousFocusY = data.number("previousFocusY", previousFocusY);
        zoom = data.index("zoom", zoom);
        held = data.bool("held", held);
        magnification = data.number("magnification", magnification);
        directedFrom = data.optionalPoint("directedFrom", directedFrom);
    }

    /** A pixel's margin allows for rounding. */
    private boolean showsFrom(double left, double top, Point point) {
        return Math.abs(point.x() - left - viewWidth() / 2) <= viewWidth() / 2 + 1
                && Math.abs(point.y() - top - viewHeight() / 2) <= viewHeight() / 2 + 1;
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
        if (isFree() && directedFrom == null) {
            jumpTo(clampX(x + dx), clampY(y + dy));
        }
    }

    /**
     * Zooms by whole steps, from 1 to {@link #MAX_ZOOM}, keeping what is under a point of the view in place. A camera
     * that follows the player then eases back to it.
     */
    public void zoomBy(int steps, double viewX, double viewY) {
        int before = zoom;
        zoom = directedFrom != null ? zoom : Math.max(1, Math.min(MAX_ZOOM, zoom + steps));
        if (zoom != before) {
            double left = x + (viewX / before - viewX / zoom);
            double top = y + (viewY / before - viewY / zoom);
            jumpTo(held ? left : clampX(left), held ? top : clampY(top));
        }
    }

    /**
     * Where to start a picture that is wider or narrower than the view, in scene pixels from the view's left edge. A
     * narrower one closes in on the player, and a wider one stays inside the scene while it can.
     */
    public double offsetX(double width, double between) {
        return offset(
                width,
                viewWidth(),
                FrameContext.blend(previousX, x, between),
                FrameContext.blend(previousFocusX, focusX, between),
                scene.extent().width());
    }

    public double offsetY(double height, double between) {
        return offset(
                height,
                viewHeight(),
                FrameContext.blend(previousY, y, between),
                FrameContext.blend(previousFocusY, focusY, between),
                scene.extent().height());
    }

    /** The scene pixels that the view covers. */
    public double viewWidth() {
        return scene.view().width() / scale();
    }

    public double viewHeight() {
        return scene.view().height() / scale();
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
            focusOn(aimX, aimY);
        }
    }

    void tick(@Nullable Walker player) {
        previousX = x;
        previousY = y;
        previousFocusX = focusX;
        previousFocusY = focusY;
        CameraSetup setup = scene.camera();
        if (held || player == null || setup.mode() != CameraSetup.Mode.FOLLOW) {
            return;
        }
        aimX = trail(aimX, player.x() + setup.offset().x(), setup.deadZone().width());
        aimY = trail(aimY, player.y() + setup.offset().y(), setup.deadZone().height());
        if (directedFrom != null) {
            return;
        }
        x += (targetX() - x) * EASING;
        y += (targetY() - y) * EASING;
        focusX += (aimX - focusX) * EASING;
        focusY += (aimY - focusY) * EASING;
    }

    void aim(FrameContext frameContext, double between) {
        frameContext.setCamera(FrameContext.blend(previousX, x, between), FrameContext.blend(previousY, y, between));
        if (magnification != 1) {
            // A lens only magnifies: it shows nothing of any plane that the camera could not show without it.
            frameContext.cropFrom(
                    unmagnified(
                            frameContext.exactCameraX(),
                            viewWidth(),
                            scene.extent().width()),
                    unmagnified(
                            frameContext.exactCameraY(),
                            viewHeight(),
                            scene.extent().height()));
        }
    }

    /** Along one axis, where a view with the same middle and no magnification would start. */
    private double unmagnified(double start, double length, int extent) {
        return Pixels.clamp(start - length * (magnification - 1) / 2, 0, extent - Pixels.round(length * magnification));
    }

    private double offset(double size, double view, double start, double focus, int extent) {
        double centred = (view - size) / 2;
        if (held || size == view) {
            return centred;
        }
        if (size < view) {
            return Pixels.clamp(focus - start - size / 2, 0, view - size);
        }
        double rounded = Pixels.round(start);
        return size > extent ? (extent - size) / 2 - rounded : Pixels.clamp(centred, -rounded, extent - size - rounded);
    }

    private double roundedOff(double exact) {
        return magnification == 1 ? 0 : exact - Pixels.round(exact);
    }

    private static double trail(double aim, double followed, int deadZone) {
        return Pixels.clamp(aim, followed - deadZone / 2.0, followed + deadZone / 2.0);
    }

    private double targetX() {
        return clampX(aimX - viewWidth() / 2);
    }

    private double targetY() {
        return clampY(aimY - viewHeight() / 2);
    }

    private double clampX(double left) {
        return Pixels.clamp(left, 0, scene.extent().width() - Math.ceil(viewWidth()));
    }

    private double clampY(double top) {
        return Pixels.clamp(top, 0, scene.extent().height() - Math.ceil(viewHeight()));
    }

    private void jumpTo(double left, double top) {
        x = left;
        y = top;
        previousX = left;
        previousY = top;
        focusOn(left + viewWidth() / 2, top + viewHeight() / 2);
    }

    private void focusOn(double centreX, double centreY) {
        focusX = centreX;
        focusY = centreY;
        previousFocusX = centreX;
        previousFocusY = centreY;
    }
}
