package dev.groundline.editor.canvas;

import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.List;

/**
 * The pan and zoom of a canvas, and the one place where screen and scene pixels are converted. Screen pixels are
 * JavaFX's own units, counted from the canvas's top left.
 *
 * @param zoom the screen pixels that one scene pixel covers
 * @param origin where the scene's top left is on screen
 */
public record CanvasTransform(double zoom, Point origin) {
    public static final CanvasTransform ACTUAL_SIZE = new CanvasTransform(1, Point.ZERO);

    /** Small enough to fit the largest scene. */
    private static final double LEAST_ZOOM = 1.0 / 4096;

    private static final double GREATEST_ZOOM = 32;

    /** Shows all of {@code area} in the middle of {@code room}, at no more than {@code greatestZoom}. */
    public static CanvasTransform fitting(Bounds area, Bounds room, double greatestZoom) {
        double zoom = Math.min(room.width() / area.width(), room.height() / area.height());
        return new CanvasTransform(Pixels.clamp(zoom, LEAST_ZOOM, greatestZoom), Point.ZERO)
                .placing(area.centre(), room.centre());
    }

    public Point toScreen(Point scene) {
        return origin.plus(scene.x() * zoom, scene.y() * zoom);
    }

    public Point toScene(Point screen) {
        return new Point((screen.x() - origin.x()) / zoom, (screen.y() - origin.y()) / zoom);
    }

    /** The part of the scene that a canvas of this size shows. */
    public Bounds visible(double width, double height) {
        return Bounds.of(List.of(toScene(Point.ZERO), toScene(new Point(width, height))));
    }

    public CanvasTransform pannedBy(Point screenOffset) {
        return new CanvasTransform(zoom, origin.plus(screenOffset));
    }

    /** Pans so that a point of the scene is at a point of the screen. */
    public CanvasTransform placing(Point scene, Point screen) {
        return pannedBy(screen.minus(toScreen(scene)));
    }

    /** Zooms, keeping in place whatever is at {@code screen}. */
    public CanvasTransform zoomedTo(double wanted, Point screen) {
        return new CanvasTransform(Pixels.clamp(wanted, LEAST_ZOOM, GREATEST_ZOOM), origin)
                .placing(toScene(screen), screen);
    }

    /** The next round zoom, of 50, 75, 100, 150, 200, 300 % and so on, inwards or outwards. */
    public double nextZoom(boolean inwards) {
        double slightly = zoom * (inwards ? 1.01 : 0.99);
        double octave = Math.scalb(1.0, Math.getExponent(slightly));
        double half = 1.5 * octave;
        if (inwards) {
            return slightly < half ? half : 2 * octave;
        }
        return slightly > half ? half : octave;
    }

    /** This transform with its origin on a whole pixel of a display of the given scale. */
    public CanvasTransform snapped(double displayScale) {
        return new CanvasTransform(
                zoom,
                new Point(
                        Pixels.round(origin.x() * displayScale) / displayScale,
                        Pixels.round(origin.y() * displayScale) / displayScale));
    }
}
