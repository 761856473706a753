package dev.groundline.world;

import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Moves one actor over the ground: to a goal by the shortest route, or wherever it is steered. */
final class Legs {
    /** Pixels. Arrow keys take a link or stairs whose end is this near. */
    private static final double PASSAGE_REACH = 12;

    /** An actor that a game moves still walks for this many ticks, so that a slow frame does not show it resting. */
    private static final int TICKS_AFTER_A_STEP = 4;

    /** The cosine of the least turn that counts as steering anew. A stick never holds quite still. */
    private static final double SAME_DIRECTION = 0.95;

    final Journey journey = new Journey();

    private final Stage stage;
    private final Walkways walkways;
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

    Legs(Stage stage, Walkways walkways) {
        this.stage = stage;
        this.walkways = walkways;
    }

    /** Whether it has a goal, or keys are held. */
    boolean isBound() {
        return goal != null || isSteered();
    }

    /** Whether it is bound somewhere, is finishing a passage, or is being moved. */
    boolean isMoving() {
        return isBound() || journey.isUnderway() || isStepping();
    }

    /** Whether a game's own code is moving it. */
    boolean isStepping() {
        return steppingUntil >= 0 && stage.clock.ticks() <= steppingUntil;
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
        journey.placeAt(x, y, level, stage.scene);
    }

    void stepTo(Spot spot) {
        journey.headingX = spot.x() - journey.x;
        journey.headingY = spot.y() - journey.y;
        placeAt(spot.x(), spot.y(), spot.level());
        steppingUntil = stage.clock.ticks() + TICKS_AFTER_A_STEP;
    }

    void walkTo(Spot target, double radius) {
        goal = target;
        steppingUntil = -1;
        steeredThrough = false;
        needsPlan = true;
        if (!journey.isBetweenGrounds()) {
            plan(target, radius);
        }
    }

    /** Takes a route that was planned from here, on the ground as it is now. */
    void follow(Spot target, Route route) {
        goal = target;
        goalReachable = route.reached();
        needsPlan = false;
        journey.begin(route, walkways.revision());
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
        if (!journey.isBetweenGrounds()) {
            journey.abandon();
        }
    }

    /** Follows a change of the scene's levels. {@code renumbered} gives each old index its new one, or -1. */
    void renumber(IntUnaryOperator renumbered) {
        Spot target = goal;
        int level = target == null ? -1 : renumbered.applyAsInt(target.level());
        placeAt(journey.x, journey.y, renumbered.applyAsInt(journey.level));
        if (target != null && level >= 0) {
            goal = new Spot(target.point(), level);
            needsPlan = true;
        }
    }

    /** Moves for one tick. True if it has just come to the end of its route. */
    boolean step(double distance, double radius) {
        Spot target = goal;
        if (target == null) {
            if (journey.isUnderway()) {
                journey.advance(distance, true, stage.scene);
            } else if (isSteered()) {
                slide(distance * throttle, radius);
            }
            return false;
        }
        double left = distance;
        if (needsPlan || !journey.wasPlannedOn(walkways.revision())) {
            if (journey.isBetweenGrounds()) {
                left = journey.advance(distance, true, stage.scene);
                if (journey.isUnderway()) {
                    return false;
                }
            }
            plan(target, radius);
        }
        journey.advance(left, false, stage.scene);
        if (journey.isUnderway()) {
            return false;
        }
        goal = null;
        boolean arrived = !steeredThrough;
        steeredThrough = false;
        return arrived;
    }

    private void plan(Spot target, double radius) {
        follow(target, walkways.terrain().ground(radius).route(journey.spot(), target));
    }

    private void slide(double distance, double radius) {
        Spot beyond = mayTakePassage ? passageAhead() : null;
        if (beyond != null && walkways.terrain().ground(radius).connects(journey.spot(), beyond)) {
            plan(beyond, radius);
            mayTakePassage = false;
            steeredThrough = true;
            return;
        }
        Spot next = walkways.terrain().ground(radius).slide(journey.spot(), steerX * distance, steerY * distance);
        journey.placeAt(next.x(), next.y(), next.level(), stage.scene);
        journey.headingX = steerX;
        journey.headingY = steerY;
    }

    /** The far end of a link or stairs that starts here and leads the way that the keys point. */
    private @Nullable Spot passageAhead() {
        List<Passage> passages = walkways.passages();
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
        if (near.level() != journey.level
                || Math.abs(near.x() - journey.x) > PASSAGE_REACH
                || Math.abs(near.y() - journey.y) > PASSAGE_REACH) {
            return false;
        }
        double dx = far.x() - near.x();
        double dy = far.y() - near.y();
        // Stairs go straight up or down, so walking onto them from any side takes them.
        if (dx == 0 && dy == 0) {
            return steerX * (near.x() - journey.x) + steerY * (near.y() - journey.y) > 0
                    || steerY * (near.level() - far.level()) > 0;
        }
        return steerX * dx + steerY * dy > 0.5 * Math.sqrt(dx * dx + dy * dy);
    }
}
