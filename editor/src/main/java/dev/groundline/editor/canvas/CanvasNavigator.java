package dev.groundline.editor.canvas;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Pans and zooms one canvas. Once fitted, the scene stays fitted through resizes until the user moves the view or starts to work. */
final class CanvasNavigator {
    /** Room round a fitted scene for labels and handles, in screen pixels. */
    private static final double MARGIN = 30;

    private static final double GREATEST_FITTED_ZOOM = 8;
    private static final double LEAST_OPENING_SHARE = 0.6;

    /** A panel that takes more than this share of the height would cover the work, so the view keeps its middle. */
    private static final double TALL_PANEL = 0.3;

    /** A drag pans once it is this near the canvas's edge, which may be the screen's too. In screen pixels. */
    private static final double EDGE = 4;

    /** How fast it pans, in screen pixels a second: at the edge, for each pixel further out, and at the most. */
    private static final double EDGE_SPEED = 150;

    private static final double EDGE_GAIN = 12;
    private static final double GREATEST_EDGE_SPEED = 1500;

    private final ReadOnlyObjectWrapper<CanvasTransform> transform =
            new ReadOnlyObjectWrapper<>(CanvasTransform.ACTUAL_SIZE);
    private Bounds screen = new Bounds(0, 0, 0, 0);
    private Bounds extent = new Bounds(0, 0, 1, 1);
    private Point corner = Point.ZERO;
    private double displayScale = 1;

    /** What stays fitted as the canvas is resized. */
    private Keeping keeping = Keeping.OPENING;

    /** What was asked for before the canvas had a size. */
    private @Nullable Bounds toReveal;

    private enum Keeping {
        OPENING,
        WHOLE_SCENE,
        NOTHING
    }

    /** Its origin is on a whole pixel of the display. */
    CanvasTransform transform() {
        return transform.get().snapped(displayScale);
    }

    ReadOnlyObjectProperty<CanvasTransform> transformProperty() {
        return transform.getReadOnlyProperty();
    }

    Bounds visible() {
        return transform().visible(screen.width(), screen.height());
    }

    double displayScale() {
        return displayScale;
    }

    /** Takes note of the sizes of the canvas and of the scene. A scene opens whole, unless that would make it small. */
    void measure(double width, double height, double scale, Bounds sceneExtent, Bounds cameraFrame) {
        Bounds now = new Bounds(0, 0, width, height);
        if (now.equals(screen) && scale == displayScale && sceneExtent.equals(extent)) {
            return;
        }
        double gained = height - screen.height();
        if (keeping == Keeping.NOTHING && Math.abs(gained) > TALL_PANEL * Math.max(height, screen.height())) {
            panBy(new Point(0, gained / 2));
        }
        screen = now;
        displayScale = scale;
        extent = sceneExtent;
        if (keeping != Keeping.NOTHING) {
            CanvasTransform whole = fitting(extent);
            CanvasTransform framed = fitting(cameraFrame);
            transform.set(
                    keeping == Keeping.OPENING && whole.zoom() < LEAST_OPENING_SHARE * framed.zoom() ? framed : whole);
        }
        if (toReveal != null) {
            reveal(toReveal);
        }
    }

    /** Takes note of where the canvas is in its window. Art that is worked on stays put as notices come and go. */
    void placeAt(Point inWindow) {
        if (keeping == Keeping.NOTHING) {
            panBy(corner.minus(inWindow));
        }
        corner = inWindow;
    }

    /** Work has begun, so a panel that opens must no longer change the zoom. */
    void hold() {
        if (screen.width() > 0) {
            keeping = Keeping.NOTHING;
        }
    }

    void fit() {
        transform.set(fitting(extent));
        keeping = Keeping.WHOLE_SCENE;
    }

    void fit(Bounds area) {
        move(fitting(area));
    }

    void panBy(Point screenOffset) {
        move(transform.get().pannedBy(screenOffset));
    }

    /**
     * Pans for a moment towards a pointer that is at or past the canvas's edge, but never beyond the scene's own edge.
     * False where there is nowhere to go.
     */
    boolean panTowards(Point pointer, double seconds) {
        Point first =
                transform().toScreen(new Point(extent.left(), extent.top())).plus(-MARGIN, -MARGIN);
        Point last =
                transform().toScreen(new Point(extent.right(), extent.bottom())).plus(MARGIN, MARGIN);
        double across = edgeSpeed(pointer.x(), screen.width(), first.x(), last.x());
        double down = edgeSpeed(pointer.y(), screen.height(), first.y(), last.y());
        if (across == 0 && down == 0) {
            return false;
        }
        panBy(new Point(-across * seconds, -down * seconds));
        return true;
    }

    void centreOn(Point scene) {
        move(transform.get().placing(scene, screen.centre()));
    }

    /** Pans to an area if none of it is in view. */
    void reveal(Bounds area) {
        toReveal = screen.width() > 0 ? null : area;
        if (toReveal == null && !visible().overlaps(area)) {
            centreOn(area.centre());
        }
    }

    void zoomTo(double zoom, Point screenPoint) {
        move(transform.get().zoomedTo(zoom, screenPoint));
    }

    /** Zooms to the next round figure about a point of the screen. */
    void step(boolean inwards, Point screenPoint) {
        zoomTo(transform.get().nextZoom(inwards), screenPoint);
    }

    /** The canvas's own rectangle. */
    Bounds screen() {
        return screen;
    }

    /** Above actual size only whole zooms are used, at which pixel art stays even. */
    private CanvasTransform fitting(Bounds area) {
        Bounds room = new Bounds(MARGIN, MARGIN, screen.right() - MARGIN, screen.bottom() - MARGIN);
        CanvasTransform closest = CanvasTransform.fitting(area, room, GREATEST_FITTED_ZOOM);
        return closest.zoom() > 1 ? closest.zoomedTo(Math.floor(closest.zoom()), room.centre()) : closest;
    }

    /** Along one axis of a canvas that is {@code length} long, where the scene is seen from {@code first} to {@code last}. */
    private static double edgeSpeed(double pointer, double length, double first, double last) {
        double past = pointer - Pixels.clamp(pointer, EDGE, length - EDGE);
        double unseen = past < 0 ? -first : last - length;
        // It slows as the scene's edge comes near, so that no frame overshoots by much.
        double speed = Math.min(EDGE_SPEED + EDGE_GAIN * Math.min(Math.abs(past), unseen), GREATEST_EDGE_SPEED);
        return unseen > 0 ? Math.signum(past) * speed : 0;
    }

    private void move(CanvasTransform moved) {
        keeping = Keeping.NOTHING;
        transform.set(moved);
    }
}
