package dev.groundline.world;

import dev.groundline.format.SaveData;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Facing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way that an actor last walked or was turned, and which of several directions lies nearest to that. */
final class ActorHeading {
    /** A step with less than this many pixels across goes straight up or down. */
    private static final double STRAIGHT = 1e-6;

    /** How hard a direction in use pulls the heading. It holds about 4° past the line between eight, and 8° between four. */
    private static final double PULL = 0.2;

    private double x = 1;
    private double y;
    private Direction direction = Direction.RIGHT;
    private Facing facing = Facing.RIGHT;

    Direction direction() {
        return direction;
    }

    /** The side that it last went or looked to. */
    Facing facing() {
        return facing;
    }

    void face(Direction way) {
        follow(way.x(), way.y(), false, false);
    }

    /**
     * Takes the way of a step. One that goes nowhere changes nothing.
     *
     * @param holdDirection whether the direction holds a little past the line to its neighbour
     * @param holdSide whether the side does
     */
    void follow(double dx, double dy, boolean holdDirection, boolean holdSide) {
        double across = Math.abs(dx) > STRAIGHT ? dx : 0;
        if (across == 0 && dy == 0) {
            return;
        }
        x = across;
        y = dy;
        if (Math.abs(x) > (holdSide ? PULL * length() : 0)) {
            facing = x < 0 ? Facing.LEFT : Facing.RIGHT;
        }
        direction = nearest(Direction.ALL, holdDirection ? direction : null);
    }

    /** The nearest of some directions, given in their natural order, or else {@code held} where that is almost as near. */
    Direction nearest(List<Direction> choices, @Nullable Direction held) {
        if (held != null) {
            double pull = PULL * length();
            if (nearest(choices, x + pull * held.x(), y + pull * held.y()) == held) {
                return held;
            }
        }
        return nearest(choices, x, y);
    }

    void keep(SaveData data) {
        x = data.number("x", x);
        y = data.number("y", y);
        direction = data.word("direction", direction, Direction.values());
        facing = data.word("facing", facing, Facing.values());
    }

    private Direction nearest(List<Direction> choices, double towardsX, double towardsY) {
        Direction best = choices.get(0);
        for (int i = 1; i < choices.size(); i++) {
            Direction other = choices.get(i);
            double gain = (other.x() - best.x()) * towardsX + (other.y() - best.y()) * towardsY;
            // Straight up or down, a picture and its mirror image are as near as each other.
            if (gain > 0 || (gain == 0 && other.y() == best.y() && facing == Facing.LEFT)) {
                best = other;
            }
        }
        return best;
    }

    private double length() {
        return Math.sqrt(x * x + y * y);
    }
}
