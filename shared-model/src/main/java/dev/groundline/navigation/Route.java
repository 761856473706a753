package dev.groundline.navigation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shortest way to a goal, or to the nearest place to it that can be reached. Leg {@code i} joins points {@code i}
 * and {@code i + 1}.
 *
 * @param reached whether the last point is the goal
 * @param points at least one, the start
 * @param passages the legs that are passages, by index
 */
public record Route(boolean reached, double length, List<Spot> points, Map<Integer, Passage> passages) {
    /** The passage that a leg takes, turned to face the way of travel, or null where the leg is on the ground. */
    public @Nullable Passage passageAt(int leg) {
        return passages.get(leg);
    }

    public Spot end() {
        return points.get(points.size() - 1);
    }
}
