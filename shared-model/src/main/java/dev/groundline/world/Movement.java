package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves one actor over the ground: to a goal by the shortest route, or wherever it is steered. */
final class Movement {
    /** Pixels. Arrow keys take a link or stairs whose end is this near. */
    private static final double PASSAGE_REACH = 12;

    /** An actor that a game moves still walks for this many ticks, so that a slow frame does not show it resting. */
    private static final int TICKS_AFTER_A_STEP = 4;

    /** The cosine of the least turn that counts as steering anew. A stick never holds quite still. */
    private static final double SAME_DIRECTION = 0.95;

    /** Pixels. Two searches for one route differ by less. */
    private static final double SAME_LENGTH = 1e-6;

    final RouteFollower follower = new RouteFollower();

    private final WorldContext context;
    private final TerrainUpdater terrainUpdater;
    // Of the latest walk that it has set out on, which may have ended.
    @Nullable
    Spot lastGoal;

    @Nullable
    Route lastRoute;

    private @Nullable Spot goal;
    private boolean goalReachable;
    private boolean needsPlan;
    private double steerX;
    private double steerY;

    /** The share of its full speed at which it is steered. */
    private double throttle;

    /** The last tick at which the game's own latest step shows as walking. */
    private long steppingUntil = -1;

    /** Whether keys may take a passage. After one they must change first, or the actor would turn straight back. */
    private boolean mayTakePassage = true;

    private boolean steeredThrough;

    Movement(WorldContext context, TerrainUpdater terrainUpdater) {
        this.context = context;
        this.terrainUpdater = terrainUpdater;
    }

    /** Whether it has a goal, or keys are held. */
    boolean isBound() {
        return goal != null || isSteered();
    }

    /** Whether it is bound somewhere, is finishing a passage, or is being moved. */
    boolean isMoving() {
        return isBound() || follower.isUnderway() || isStepping();
    }

    /** Whether a game's own code is moving it. */
    boolean isStepping() {
        return steppingUntil >= 0 && context.clock.ticks() <= steppingUntil;
    }

    void keep(SaveData data, double radius) {
        follower.keep(data, context.scene, terrainUpdater.revision());
        goal = SavedPlaces.keep(data, "goal", goal, context.scene);
        goalReachable = data.bool("goalReachable", goalReachable);
        needsPlan = data.bool("needsPlan", needsPlan);
        steerX = data.number("steerX", steerX);
        steerY = data.number("steerY", steerY);
        throttle = data.number("throttle", throttle);
        steppingUntil = data.count("steppingUntil", steppingUntil);
        mayTakePassage = data.bool("mayTakePassage", mayTakePassage);
        steeredThrough = data.bool("steeredThrough", steeredThrough);
        Route route = follower.routeOn(terrainUpdater.revision());
        if (data.isReading() && route != null && goal != null && !needsPlan) {
            // An update to the game may have changed the ground.
            Route now =
                    terrainUpdater.terrain().ground(radius).route(route.points().get(0), goal);
            if (Math.abs(now.length() - route.length()) > SAME_LENGTH) {
                follower.outdate();
            }
        }
    }

    boolean isOnGround() {
        return terrainUpdater.terrain().ground(0).contains(follower.spot());
    }

    private boolean isSteered() {
        return steerX != 0 || steerY != 0;
    }

    boolean reachedGoal() {
        return goal == null && goalReachable;
    }

    void placeAt(double x, double y, int level) {
        goal = null;
        goalReachable = false;
        steppingUntil = -1;
        follower.placeAt(x, y, level, context.scene);
    }

    void stepTo(Spot spot) {
        follower.headingX = spot.x() - follower.x;
        follower.headingY = spot.y() - follower.y;
        placeAt(spot.x(), spot.y(), spot.level());
        steppingUntil = context.clock.ticks() + TICKS_AFTER_A_STEP;
    }

    void walkTo(Spot target, double radius) {
        goal = target;
        steppingUntil = -1;
        steeredThrough = false;
        needsPlan = true;
        if (!follower.isBetweenGrounds()) {
            plan(target, radius);
        }
    }

    /** Takes a route that was planned from here, on the ground as it is now. */
    void follow(Spot target, Route route) {
        goal = target;
        lastGoal = target;
        lastRoute = route;
        goalReachable = route.reached();
        needsPlan = false;
        follower.begin(route, terrainUpdater.revision());
    }

    void steer(double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        double x = length == 0 ? 0 : dx / length;
        double y = length == 0 ? 0 : dy / length;
        mayTakePassage |= x * steerX + y * steerY < SAME_DIRECTION;
        throttle = Math.min(1, length);
        steerX = x;
        steerY = y;
        if (length > 0 && !steeredThrough) {
            stop();
        }
    }

    /** Gives up the goal. A passage that has been begun is finished first. */
    void stop() {
        goal = null;
        goalReachable = false;
        steppingUntil = -1;
        if (!follower.isBetweenGrounds()) {
            follower.abandon();
        }
    }

    /** Follows a change of the scene's levels. {@code renumbered} gives each old index its new one, or -1. */
    void renumber(IntUnaryOperator renumbered) {
        Spot target = goal;
        int level = target == null ? -1 : renumbered.applyAsInt(target.level());
        placeAt(follower.x, follower.y, renumbered.applyAsInt(follower.level));
        if (target != null && level >= 0) {
            goal = new Spot(target.point(), level);
            needsPlan = true;
        }
    }

    /** Moves for one tick. True if it has just come to the end of its route. */
    boolean step(double distance, double radius) {
        Spot target = goal;
        if (target == null) {
            if (follower.isUnderway()) {
                follower.advance(distance, true, context.scene);
            } else if (isSteered()) {
                slide(distance * throttle, radius);
            }
            return false;
        }
        double left = distance;
        if (needsPlan || !follower.wasPlannedOn(terrainUpdater.revision())) {
            if (follower.isBetweenGrounds()) {
                left = follower.advance(distance, true, context.scene);
                if (follower.isUnderway()) {
                    return false;
                }
            }
            plan(target, radius);
        }
        follower.advance(left, false, context.scene);
        if (follower.isUnderway()) {
            return false;
        }
        goal = null;
        boolean arrived = !steeredThrough;
        steeredThrough = false;
        return arrived;
    }

    private void plan(Spot target, double radius) {
        follow(target, terrainUpdater.terrain().ground(radius).route(follower.spot(), target));
    }

    private void slide(double distance, double radius) {
        Spot beyond = mayTakePassage ? passageAhead() : null;
        if (beyond != null && terrainUpdater.terrain().ground(radius).connects(follower.spot(), beyond)) {
            plan(beyond, radius);
            mayTakePassage = false;
            steeredThrough = true;
            return;
        }
        Spot next =
                terrainUpdater.terrain().ground(radius).slide(follower.spot(), steerX * distance, steerY * distance);
        follower.placeAt(next.x(), next.y(), next.level(), context.scene);
        follower.headingX = steerX;
        follower.headingY = steerY;
    }

    /** The far end of a link or stairs that starts here and leads the way that the keys point. */
    private @Nullable Spot passageAhead() {
        List<Passage> passages = terrainUpdater.passages();
        for (int i = 0; i < passages.size(); i++) {
            Passage passage = passages.get(i);
            if (leadsOn(passage.from(), passage.to())) {
                return passage.to();
            } else if (!passage.oneWay() && leadsOn(passage.to(), passage.from())) {
                return passage.from();
            }
        }
        return null;
    }

    private boolean leadsOn(Spot near, Spot far) {
        if (near.level() != follower.level
                || Math.abs(near.x() - follower.x) > PASSAGE_REACH
                || Math.abs(near.y() - follower.y) > PASSAGE_REACH) {
            return false;
        }
        double dx = far.x() - near.x();
        double dy = far.y() - near.y();
        // Stairs go straight up or down, so walking onto them from any side takes them.
        if (dx == 0 && dy == 0) {
            return steerX * (near.x() - follower.x) + steerY * (near.y() - follower.y) > 0
                    || steerY * (near.level() - far.level()) > 0;
        }
        return steerX * dx + steerY * dy > 0.5 * Math.sqrt(dx * dx + dy * dy);
    }
}
