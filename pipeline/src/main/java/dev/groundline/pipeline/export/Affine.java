package dev.groundline.pipeline.export;

import dev.groundline.frame.Quad;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.util.function.UnaryOperator;

/** Takes the point {@code (u, v)} to {@code (x + a*u + c*v, y + b*u + d*v)}, as a quad does. */
record Affine(double a, double b, double c, double d, double x, double y) {
    static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    static Affine of(UnaryOperator<Point> mapping) {
        Point origin = mapping.apply(Point.ZERO);
        Point across = mapping.apply(new Point(1, 0)).minus(origin);
        Point down = mapping.apply(new Point(0, 1)).minus(origin);
        return new Affine(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
    }

    static Affine of(Quad quad) {
        return new Affine(quad.a, quad.b, quad.c, quad.d, quad.x, quad.y);
    }

    Affine movedBy(Point shift) {
        return new Affine(a, b, c, d, x + shift.x(), y + shift.y());
    }

    /** Its flips, turn and scale alone. Adding zero turns -0.0 into 0.0, so that equal ones compare equal. */
    Affine linear() {
        return new Affine(a + 0.0, b + 0.0, c + 0.0, d + 0.0, 0, 0);
    }

    Affine inverse() {
        double area = a * d - b * c;
        return new Affine(d / area, -b / area, -c / area, a / area, (c * y - d * x) / area, (b * x - a * y) / area);
    }

    /** Whether each pixel lands on just one. */
    boolean isAligned() {
        boolean upright = b == 0 && c == 0 && Math.abs(a) == 1 && Math.abs(d) == 1;
        boolean onItsSide = a == 0 && d == 0 && Math.abs(b) == 1 && Math.abs(c) == 1;
        return (upright || onItsSide) && x == Math.rint(x) && y == Math.rint(y);
    }

    /** Whether either axis is drawn shorter than it is. A turn alone is not, whatever its rounding. */
    boolean shrinks() {
        return Math.min(a * a + b * b, c * c + d * d) < 0.999;
    }

    /** The bounds of where a box lands, once it is larger by a margin on every side. */
    Bounds boundsOf(Region box, int margin) {
        double u = box.x() + box.width() / 2.0;
        double v = box.y() + box.height() / 2.0;
        double halfWidth = box.width() / 2.0 + margin;
        double halfHeight = box.height() / 2.0 + margin;
        double centreX = x + a * u + c * v;
        double centreY = y + b * u + d * v;
        double across = Math.abs(a) * halfWidth + Math.abs(c) * halfHeight;
        double down = Math.abs(b) * halfWidth + Math.abs(d) * halfHeight;
        return new Bounds(centreX - across, centreY - down, centreX + across, centreY + down);
    }
}
