package dev.groundline.scene;

import dev.groundline.api.Api;

/** A position or an offset in pixels, written {@code [x, y]}. */
@Api({"new", "x", "y", "plus", "minus"})
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point {
        // Adding zero turns -0.0 into 0.0, so that equal places are equal records.
        x += 0.0;
        y += 0.0;
    }

    public Point plus(double dx, double dy) {
        return new Point(x + dx, y + dy);
    }

    public Point plus(Point offset) {
        return plus(offset.x, offset.y);
    }

    public Point minus(Point other) {
        return plus(-other.x, -other.y);
    }

    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
