package dev.groundline.world;

import dev.groundline.scene.Direction;
import dev.groundline.scene.Facing;
import dev.groundline.scene.State;
import dev.groundline.world.AnimationSet.Animation;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One state's art for each direction that it can be shown in. */
final class StateViews {
    private final Map<Direction, DirectedArt> views;
    private final List<Direction> directions;

    record DirectedArt(Animation animation, boolean mirrored) {}

    private StateViews(Map<Direction, DirectedArt> views) {
        this.views = views;
        this.directions = List.copyOf(views.keySet());
    }

    /**
     * By each plain name, and by each name with a direction, which shows that one picture whatever the heading.
     *
     * @param drawn has some {@code idle}
     * @param faces the side that art with a plain name looks to
     */
    static Map<String, StateViews> of(Map<String, Animation> drawn, Facing faces) {
        Map<String, StateViews> all = new HashMap<>();
        drawn.forEach((name, animation) -> {
            Direction direction = Direction.ofState(name);
            if (direction != null) {
                all.put(name, new StateViews(Map.of(direction, new DirectedArt(animation, false))));
            }
            all.computeIfAbsent(Direction.plainState(name), plain -> new StateViews(views(plain, drawn, faces)));
        });
        Map<Direction, DirectedArt> walk = views(State.WALK, drawn, faces);
        if (walk.keySet().stream().allMatch(direction -> direction.x() == 0)) {
            // An actor with no art for walking across still walks.
            Map<Animation, Animation> renamed = new HashMap<>();
            views(State.IDLE, drawn, faces).forEach((direction, idle) -> {
                Animation same = renamed.computeIfAbsent(
                        idle.animation, art -> Animation.of(State.WALK, art.sprite(), art.feet()));
                walk.putIfAbsent(direction, new DirectedArt(same, idle.mirrored));
            });
            all.put(State.WALK, new StateViews(walk));
        }
        return all;
    }

    List<Direction> directions() {
        return directions;
    }

    DirectedArt towards(Direction direction) {
        return Objects.requireNonNull(views.get(direction));
    }

    /** A mirrored picture stands in only for a direction that has none of its own. */
    private static Map<Direction, DirectedArt> views(String plain, Map<String, Animation> drawn, Facing faces) {
        Map<Direction, DirectedArt> views = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.ALL) {
            Animation own = drawn.get(direction.state(plain));
            Animation side = direction.y() == 0 ? drawn.get(plain) : null;
            Animation opposite = drawn.get(direction.mirrored().state(plain));
            if (own != null) {
                views.put(direction, new DirectedArt(own, false));
            } else if (side != null) {
                views.put(direction, new DirectedArt(side, direction != Direction.of(faces)));
            } else if (opposite != null) {
                views.put(direction, new DirectedArt(opposite, true));
            }
        }
        return views;
    }
}
