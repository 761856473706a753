package dev.groundline.navigation;

import dev.groundline.api.Api;
import dev.groundline.scene.Point;

/** A place in scene pixels, on the level of the given index. */
@Api({"new", "point", "x", "y", "level"})
public record Spot(double x, double y, int level) {
    public Spot {
        // Adding zero turns -0.0 into 0.0, so that equal places are equal records.
        x += 0.0;
        y += 0.0;
    }

    public Spot(Point point, int level) {
        this(point.x(), point.y(), level);
    }

    public Point point() {
        return new Point(x, y);
    }

    /** The distance in the plane, whatever the levels. */
    public double distanceTo(Spot other) {
        return Lattice.length(other.x - x, other.y - y);
    }

    /** The spot that lies {@code distance} along the line to {@code other}, or {@code other} if that is nearer. */
    Spot towards(Spot other, double distance) {
        double share = distance / distanceTo(other);
        return share < 1 ? new Spot(x + (other.x - x) * share, y + (other.y - y) * share, level) : other;
    }
}
