package dev.groundline.world;

import dev.groundline.api.Api;
import dev.groundline.format.SaveData;
import dev.groundline.format.Words;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The view's top left, in scene pixels. */
@Api({"x", "y", "zoom", "scale", "holdAt", "release", "zoomBy"})
public final class Camera {
    /** The largest zoom. */
    public static final int MAX_ZOOM = 8;

    private final CameraAxis across = new CameraAxis();
    private final CameraAxis down = new CameraAxis();
    private Scene scene;
    private int zoom = 1;
    private boolean held;
    /** What a cutscene multiplies the zoom by. */
    private double magnification = 1;
    /** While a cutscene directs it: where the middle of the view was before. */
    private @Nullable Point directedFrom;

    Camera(Scene scene) {
        this.scene = scene;
        resize();
    }

    /** Exact, before a frame rounds it. */
    public double x() {
        return across.start;
    }

    public double y() {
        return down.start;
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
        return roundedOff(across.startAt(between));
    }

    public double roundedOffY(double between) {
        return roundedOff(down.startAt(between));
    }

    /** The point of the scene in the middle of the view. */
    public Point centre() {
        return new Point(across.middle(), down.middle());
    }

    /** What it would have in the middle of the view, if no cutscene directed it. */
    public Point home() {
        return follows(scene) ? new Point(across.aim, down.aim) : directedFrom != null ? directedFrom : centre();
    }

    /** The nearest to a point that the middle of the view can be, under a cutscene's magnification. */
    public Point keptInScene(Point centre, double magnified) {
        double halfWidth = scene.view().width() / (2 * zoom * magnified);
        double halfHeight = scene.view().height() / (2 * zoom * magnified);
        return new Point(
                Pixels.clamp(centre.x(), halfWidth, scene.extent().width() - halfWidth),
                Pixels.clamp(centre.y(), halfHeight, scene.extent().height() - halfHeight));
    }

    /** Places it for one tick of a cutscene, unless it is held. With {@code cut}, no frame shows it on its way. */
    public void direct(double centreX, double centreY, double magnified, boolean cut) {
        if (held) {
            return;
        }
        directedFrom = directedFrom != null ? directedFrom : centre();
        // Frames between ticks have the new size, so it is the middle that must move evenly.
        double earlierX = cut ? centreX : across.previousMiddle();
        double earlierY = cut ? centreY : down.previousMiddle();
        magnification = magnified;
        resize();
        across.centre(earlierX, centreX);
        down.centre(earlierY, centreY);
    }

    public void endDirecting() {
        directedFrom = null;
        magnification = 1;
        resize();
    }

    public boolean isFree() {
        return scene.camera().mode() == CameraSetup.Mode.FREE;
    }

    /** The scene pixel that is drawn at a point of the view. */
    public Point toScene(double viewX, double viewY) {
        return new Point(toSceneX(viewX), toSceneY(viewY));
    }

    public double toSceneX(double viewX) {
        return Pixels.round(x()) + viewX / scale();
    }

    public double toSceneY(double viewY) {
        return Pixels.round(y()) + viewY / scale();
    }

    /** Whether a player could click a point of the scene without walking: now, once the view has settled, or by panning. */
    public boolean canShow(Point point) {
        return showsFrom(x(), y(), point)
                || (follows(scene) ? showsFrom(across.target(), down.target(), point) : mayEverShow(scene, point));
    }

    /** Whether a point of a scene is in view from any place that its camera can take. */
    public static boolean mayEverShow(Scene scene, Point point) {
        Camera camera = new Camera(scene);
        Point wanted =
                camera.isFree() || follows(scene) ? point : scene.camera().at();
        return camera.showsFrom(camera.across.clamped(wanted.x()), camera.down.clamped(wanted.y()), point);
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
        across.keep(data, "x");
        down.keep(data, "y");
        zoom = data.index("zoom", zoom);
        held = data.bool("held", held);
        magnification = data.number("magnification", magnification);
        directedFrom = data.optionalPoint("directedFrom", directedFrom);
        resize();
    }

    /** Puts it anywhere, and keeps it there until it is released. */
    public void holdAt(double left, double top) {
        held = true;
        across.jumpTo(left);
        down.jumpTo(top);
    }

    /** Lets it ease back to its target. */
    public void release() {
        held = false;
    }

    /** Moves a free camera by scene pixels, within the scene. */
    public void panBy(double dx, double dy) {
        if (isFree() && directedFrom == null) {
            jumpWithinScene(x() + dx, y() + dy);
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
            resize();
            double left = x() + (viewX / before - viewX / zoom);
            double top = y() + (viewY / before - viewY / zoom);
            across.jumpTo(held ? left : across.clamped(left));
            down.jumpTo(held ? top : down.clamped(top));
        }
    }

    /**
     * Where to start a picture that is wider or narrower than the view, in scene pixels from the view's left edge. A
     * narrower one closes in on the player, and a wider one stays inside the scene while it can.
     */
    public double offsetX(double width, double between) {
        return across.offset(width, between, held);
    }

    public double offsetY(double height, double between) {
        return down.offset(height, between, held);
    }

    /** The scene pixels that the view covers. */
    public double viewWidth() {
        return across.length;
    }

    public double viewHeight() {
        return down.length;
    }

    void adopt(Scene edited, @Nullable Walker player) {
        boolean changed = !Objects.equals(edited.camera(), scene.camera())
                || !edited.view().equals(scene.view())
                || !edited.extent().equals(scene.extent());
        scene = edited;
        if (changed) {
            zoom = 1;
            resize();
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
            jumpWithinScene(setup.at().x(), setup.at().y());
        } else {
            across.snapTo(player.x() + setup.offset().x());
            down.snapTo(player.y() + setup.offset().y());
        }
    }

    void tick(@Nullable Walker player) {
        across.beginTick();
        down.beginTick();
        CameraSetup setup = scene.camera();
        if (held || player == null || setup.mode() != CameraSetup.Mode.FOLLOW) {
            return;
        }
        across.trail(player.x() + setup.offset().x(), setup.deadZone().width());
        down.trail(player.y() + setup.offset().y(), setup.deadZone().height());
        if (directedFrom == null) {
            across.ease();
            down.ease();
        }
    }

    void aim(FrameContext frameContext, double between) {
        frameContext.setCamera(across.startAt(between), down.startAt(between));
        if (magnification != 1) {
            // A lens only magnifies: it shows nothing of any plane that the camera could not show without it.
            frameContext.cropFrom(
                    across.unmagnified(frameContext.exactCameraX(), magnification),
                    down.unmagnified(frameContext.exactCameraY(), magnification));
        }
    }

    private static boolean follows(Scene scene) {
        return scene.camera().mode() == CameraSetup.Mode.FOLLOW && scene.playerId() != null;
    }

    private boolean showsFrom(double left, double top, Point point) {
        return across.showsFrom(left, point.x()) && down.showsFrom(top, point.y());
    }

    private double roundedOff(double exact) {
        return magnification == 1 ? 0 : exact - Pixels.round(exact);
    }

    /** Follows a change of the scale, the view or the scene's size. */
    private void resize() {
        across.resize(scene.view().width() / scale(), scene.extent().width());
        down.resize(scene.view().height() / scale(), scene.extent().height());
    }

    private void jumpWithinScene(double left, double top) {
        across.jumpTo(across.clamped(left));
        down.jumpTo(down.clamped(top));
    }
}
