package dev.groundline.scene;

import java.util.List;

/** A ground line: things whose own line is above it are behind. */
public sealed interface Baseline {
    /** The line's height at {@code x}. */
    double yAt(double x);

    /** Written as a number. */
    record Flat(double y) implements Baseline {
        @Override
        public double yAt(double x) {
            return y;
        }
    }

    /** One or more corners with rising x, level beyond its ends. Written as a list of points. */
    record Sloped(List<Point> corners) implements Baseline {
        public Sloped {
            corners = List.copyOf(corners);
        }

        @Override
        public double yAt(double x) {
            Point left = corners.get(0);
            if (x <= left.x()) {
                return left.y();
            }
            for (int i = 1; i < corners.size(); i++) {
                Point right = corners.get(i);
                if (x < right.x()) {
                    return left.y() + (x - left.x()) * (right.y() - left.y()) / (right.x() - left.x());
                }
                left = right;
            }
            return left.y();
        }
    }
}
