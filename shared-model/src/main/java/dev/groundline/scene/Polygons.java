package dev.groundline.scene;

import java.util.List;

/** Questions about polygons given as lists of corners. */
public final class Polygons {
    private Polygons() {}

    /** By the even-odd rule. Left and top edges are inside, so polygons that tile the plane never share a point. */
    public static boolean contains(List<Point> polygon, double x, double y) {
        boolean inside = false;
        for (int i = 0, previous = polygon.size() - 1; i < polygon.size(); previous = i++) {
            Point a = polygon.get(i);
            Point b = polygon.get(previous);
            if ((a.y() > y) != (b.y() > y) && x < a.x() + (y - a.y()) * (b.x() - a.x()) / (b.y() - a.y())) {
                inside = !inside;
            }
        }
        return inside;
    }
}
