package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Scene;
import org.jspecify.annotations.Nullable;

/** An actor's place, and its progress along a route. */
final class RouteFollower {
    /** Pixels. Closer than this is there, whatever the rounding of many steps. */
    private static final double THERE = 1e-7;

    double x;
    double y;
    int level;

    /** Its level's elevation, blended along a passage. */
    double elevation;

    /** The direction of the leg that it is on. */
    double headingX;

    double headingY;

    private @Nullable Route route;

    /** The revision of the ground that the route was found on. */
    private long plannedOn;

    private int leg;
    private double startX;
    private double startY;
    private double legLength;
    private double covered;
    private boolean inPassage;

    boolean isUnderway() {
        return route != null;
    }

    /** Whether it is part of the way along a link or stairs, where there is no ground to start a route from. */
    boolean isBetweenGrounds() {
        return route != null && inPassage && covered > 0;
    }

    Spot spot() {
        return new Spot(x, y, level);
    }

    void placeAt(double newX, double newY, int newLevel, Scene scene) {
        route = null;
        x = newX;
        y = newY;
        level = newLevel;
        elevation = scene.allLevels().get(level).elevation();
    }

    /** Takes its level's elevation anew, unless it is in a passage. */
    void refreshElevation(Scene scene) {
        if (!isBetweenGrounds()) {
            elevation = scene.allLevels().get(level).elevation();
        }
    }

    /** The common step: on along a leg over plain ground. False, with nothing done, where there is more to it. */
    boolean stride(double distance, long ground) {
        if (route == null || inPassage || !wasPlannedOn(ground) || covered + distance >= legLength - THERE) {
            return false;
        }
        covered += distance;
        double way = covered / legLength;
        x = startX + headingX * way;
        y = startY + headingY * way;
        return true;
    }

    boolean wasPlannedOn(long ground) {
        return plannedOn == ground;
    }

    void begin(Route planned, long ground) {
        plannedOn = ground;
        route = planned;
        leg = -1;
        headingX = 0;
        headingY = 0;
        nextLeg(planned);
    }

    /** Has its route count as planned on other ground. */
    void outdate() {
        plannedOn = -1;
    }

    void abandon() {
        route = null;
    }

    /**
     * Goes on along the route.
     *
     * @param stopAtGround whether to end the route with the passage that it is in
     * @return the distance that was left over
     */
    double advance(double distance, boolean stopAtGround, Scene scene) {
        double left = distance;
        while (route != null) {
            Route current = route;
            if (leg + 1 >= current.points().size()) {
                route = null;
            } else if (covered + left < legLength - THERE) {
                covered += left;
                moveAlong(current.points().get(leg), current.points().get(leg + 1), covered / legLength, scene);
                return 0;
            } else {
                left = Math.max(0, left - (legLength - covered));
                Spot corner = current.points().get(leg + 1);
                placeAt(corner.x(), corner.y(), corner.level(), scene);
                if (!stopAtGround) {
                    route = current;
                    nextLeg(current);
                }
            }
        }
        return left;
    }

    /** The route that it is on, if that was planned on the ground of this revision. */
    @Nullable
    Route routeOn(long ground) {
        return wasPlannedOn(ground) ? route : null;
    }

    void keep(SaveData data, Scene scene, long ground) {
        Spot spot = SavedPlaces.keep(data, spot(), scene);
        x = spot.x();
        y = spot.y();
        level = spot.level();
        elevation = data.number("elevation", elevation);
        route = SavedPlaces.keep(data, "route", route, scene);
        if (route != null) {
            boolean current = data.bool("current", wasPlannedOn(ground));
            double along = data.number("covered", covered);
            int index = data.index("leg", leg);
            if (data.isReading()) {
                plannedOn = current ? ground : -1;
                leg = index - 1;
                nextLeg(route);
                covered = along;
            }
        }
        headingX = data.number("headingX", headingX);
        headingY = data.number("headingY", headingY);
    }

    private void nextLeg(Route current) {
        leg++;
        covered = 0;
        legLength = 0;
        inPassage = false;
        if (leg + 1 < current.points().size()) {
            Spot from = current.points().get(leg);
            Spot to = current.points().get(leg + 1);
            Passage passage = current.passages().isEmpty() ? null : current.passageAt(leg);
            inPassage = passage != null;
            startX = from.x();
            startY = from.y();
            headingX = to.x() - from.x();
            headingY = to.y() - from.y();
            legLength = passage != null ? passage.length() : Math.sqrt(headingX * headingX + headingY * headingY);
            if (headingX == 0 && headingY == 0) {
                // Stairs: climbing looks like walking away from the viewer.
                headingY = from.level() - to.level();
            }
        }
    }

    private void moveAlong(Spot from, Spot to, double way, Scene scene) {
        x = from.x() + (to.x() - from.x()) * way;
        y = from.y() + (to.y() - from.y()) * way;
        if (from.level() != to.level()) {
            level = way < 0.5 ? from.level() : to.level();
            double start = scene.allLevels().get(from.level()).elevation();
            elevation = start + (scene.allLevels().get(to.level()).elevation() - start) * way;
        }
    }
}
