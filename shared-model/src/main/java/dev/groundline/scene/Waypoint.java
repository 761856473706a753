package dev.groundline.scene;

import org.jspecify.annotations.Nullable;

/** A place to walk to, written {@code [x, y]} or {@code [x, y, "level"]}. */
public record Waypoint(Point at, @Nullable String level) {
    public Waypoint(double x, double y) {
        this(new Point(x, y), null);
    }
}
