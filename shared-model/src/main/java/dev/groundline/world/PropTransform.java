package dev.groundline.world;

import dev.groundline.art.Frame;
import dev.groundline.frame.DrawList;
import dev.groundline.scene.Axes;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Factor;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.PortableMath;

/**
 * Takes a prop's picture to its place: flipped in place, scaled and then rotated about the pivot, and moved to
 * {@code at}. The pixel {@code (u, v)} lands at {@code at + (x + a*u + c*v, y + b*u + d*v)}.
 */
record PropTransform(double a, double b, double c, double d, double x, double y) {
    private static final PropTransform NONE = new PropTransform(1, 0, 0, 1, 0, 0);

    static PropTransform of(Bounds picture, Point pivot, Axes flip, Factor scale, double degrees) {
        if (flip == Axes.NONE && scale.equals(Factor.ONE) && degrees == 0) {
            return NONE;
        }
        double radians = PortableMath.toRadians(PortableMath.remainder(degrees, 360));
        double cos = PortableMath.cos(radians);
        double sin = PortableMath.sin(radians);
        if (PortableMath.remainder(degrees, 90) == 0) {
            cos = Pixels.round(cos);
            sin = Pixels.round(sin);
        }
        // Where the picture's origin lies from the pivot, once flipped and scaled.
        double originX = ((flip.hasX() ? Pixels.round(picture.left() + picture.right()) : 0) - pivot.x()) * scale.x();
        double originY = ((flip.hasY() ? Pixels.round(picture.top() + picture.bottom()) : 0) - pivot.y()) * scale.y();
        double across = flip.hasX() ? -scale.x() : scale.x();
        double down = flip.hasY() ? -scale.y() : scale.y();
        return new PropTransform(
                cos * across,
                sin * across,
                -sin * down,
                cos * down,
                pivot.x() + cos * originX - sin * originY,
                pivot.y() + sin * originX + cos * originY);
    }

    PropTransform movedBy(Point offset) {
        return offset.equals(Point.ZERO) ? this : new PropTransform(a, b, c, d, x + offset.x(), y + offset.y());
    }

    /** The scale of the axis that it shrinks most. */
    double leastScale() {
        return Math.sqrt(Math.min(a * a + b * b, c * c + d * d));
    }

    /** Adds a frame under it, with the picture's origin at a point of the view. */
    void draw(DrawList list, Frame frame, double originX, double originY) {
        list.frame(frame, a, b, c, d, originX, originY);
    }

    Point apply(Point pixel) {
        return new Point(x + a * pixel.x() + c * pixel.y(), y + b * pixel.x() + d * pixel.y());
    }

    Point invert(Point placed) {
        return new Point(columnAt(placed.x(), placed.y()), rowAt(placed.x(), placed.y()));
    }

    /** The alpha of the frame's pixel that lands on a place. */
    int alphaAt(Frame frame, double placedX, double placedY) {
        return frame.bitmap()
                .alphaAt(
                        (int) Math.floor(columnAt(placedX, placedY)) - frame.x(),
                        (int) Math.floor(rowAt(placedX, placedY)) - frame.y());
    }

    private double columnAt(double placedX, double placedY) {
        return (d * (placedX - x) - c * (placedY - y)) / (a * d - b * c);
    }

    private double rowAt(double placedX, double placedY) {
        return (a * (placedY - y) - b * (placedX - x)) / (a * d - b * c);
    }
}
