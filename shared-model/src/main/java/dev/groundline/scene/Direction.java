package dev.groundline.scene;

import dev.groundline.api.Api;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One of the eight ways that an actor can look. The nearer to the side, the earlier, which is how ties are settled. */
@Api({"RIGHT", "LEFT", "DOWN_RIGHT", "DOWN_LEFT", "UP_RIGHT", "UP_LEFT", "DOWN", "UP"})
public enum Direction {
    RIGHT(1, 0),
    LEFT(-1, 0),
    DOWN_RIGHT(1, 1),
    DOWN_LEFT(-1, 1),
    UP_RIGHT(1, -1),
    UP_LEFT(-1, -1),
    DOWN(0, 1),
    UP(0, -1);

    public static final List<Direction> ALL = List.of(values());

    /** In the order of a full turn, from the left over the top. */
    public static final List<Direction> CLOCKWISE =
            List.of(LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT);

    private final double x;
    private final double y;
    private final String suffix = "." + name().toLowerCase(Locale.ROOT).replace('_', '-');

    Direction(int x, int y) {
        double length = Math.sqrt(x * x + y * y);
        this.x = x / length;
        this.y = y / length;
    }

    public static Direction of(Facing side) {
        return side == Facing.LEFT ? LEFT : RIGHT;
    }

    /** The direction that ends a state's name, as in {@code walk.up-left}; null for a plain name. */
    public static @Nullable Direction ofState(String name) {
        return ALL.stream()
                .filter(each -> name.endsWith(each.suffix))
                .findFirst()
                .orElse(null);
    }

    /** A state's name without its direction. */
    public static String plainState(String name) {
        Direction direction = ofState(name);
        return direction == null ? name : name.substring(0, name.length() - direction.suffix.length());
    }

    /** The name of a plain state's art for this direction. */
    public String state(String plain) {
        return plain + suffix;
    }

    /** Of the unit vector, in which y points down. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** With left and right exchanged. */
    public Direction mirrored() {
        return ALL.stream()
                .filter(other -> other.x + x == 0 && other.y == y)
                .findFirst()
                .orElseThrow();
    }

    public String arrow() {
        return String.valueOf("←↖↑↗→↘↓↙".charAt(CLOCKWISE.indexOf(this)));
    }
}
