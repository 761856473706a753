package dev.groundline.solve;

import dev.groundline.navigation.Route;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/**
 * Something in a scene that comes and goes, or moves: a piece of ground, an obstacle, or the area of a hotspot.
 *
 * @param places boxes that hold it, wherever it may be
 * @param conditions what must hold for it to be there
 * @param variables the keys of those that say where it is
 */
record SceneFeature(List<Bounds> places, List<Condition> conditions, List<Object> variables) {
    static final Bounds ANYWHERE = new Bounds(-1e9, -1e9, 1e9, 1e9);
    static final SceneFeature NONE = new SceneFeature(List.of(), List.of(), List.of());

    static SceneFeature at(List<Point> corners, Condition when) {
        return corners.isEmpty() ? NONE : new SceneFeature(List.of(Bounds.of(corners)), List.of(when), List.of());
    }

    SceneFeature and(SceneFeature other) {
        return new SceneFeature(
                joined(places, other.places), joined(conditions, other.conditions), joined(variables, other.variables));
    }

    SceneFeature in(List<Bounds> elsewhere) {
        return new SceneFeature(elsewhere, conditions, variables);
    }

    boolean varies() {
        return !variables.isEmpty() || !conditions.stream().allMatch(Condition::isAlways);
    }

    boolean overlaps(SceneFeature other) {
        return places.stream().anyMatch(place -> other.places.stream().anyMatch(place::overlaps));
    }

    boolean isNear(Point point, double distance) {
        return places.stream().anyMatch(place -> distance(place, point) <= distance);
    }

    /** Whether a route comes within {@code margin} of it. */
    boolean isOn(Route route, double margin) {
        Geometry path = Outlines.path(route);
        return places.stream()
                .anyMatch(place -> Outlines.box(place.widened(margin)).intersects(path));
    }

    /** Whether a route would be another without it, or with it: it is in the way, or on a way that might be shorter. */
    boolean bearsOn(Route route, double margin) {
        if (route.points().size() <= 2) {
            return isOn(route, margin);
        }
        Point start = route.points().get(0).point();
        return places.stream()
                .anyMatch(place ->
                        distance(place, start) + distance(place, route.end().point()) <= route.length() + 2 * margin);
    }

    private static double distance(Bounds box, Point point) {
        return point.distanceTo(new Point(
                Pixels.clamp(point.x(), box.left(), box.right()), Pixels.clamp(point.y(), box.top(), box.bottom())));
    }

    private static <T> List<T> joined(List<T> one, List<T> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }
}
