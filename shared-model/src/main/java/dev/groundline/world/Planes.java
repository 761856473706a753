package dev.groundline.world;

import dev.groundline.backdrop.Backdrop;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.TilePalette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's planes, in file order. */
final class Planes {
    private final WorldContext context;
    private final Props props;
    private List<PlacedPlane> placed = List.of();
    private final Map<String, PlacedPlane> byId = new HashMap<>();
    private boolean anySeenThrough;

    Planes(WorldContext context, Props props) {
        this.context = context;
        this.props = props;
    }

    List<PlacedPlane> all() {
        return placed;
    }

    boolean anyIsSeenThrough() {
        return anySeenThrough;
    }

    @Nullable
    PlacedPlane find(String id) {
        return byId.get(id);
    }

    /** Follows the scene. Unless {@code afresh}, content that has not changed is not made again. */
    void update(TilePalette palette, boolean afresh) {
        Scene scene = context.scene;
        List<PlacedPlane> revised = new ArrayList<>();
        for (Plane plane : scene.planes()) {
            PlacedPlane earlier = find(plane.id());
            Backdrop backdrop = !afresh
                            && earlier != null
                            && Objects.equals(earlier.source().content(), plane.content())
                    ? earlier.backdrop()
                    : Backdrop.of(plane.content(), context.file, scene.view(), context.assets.sprites(), palette);
            PlacedPlane next = new PlacedPlane(plane, backdrop, props.ridersOf(plane.id()), scene, context.looks);
            if (earlier != null) {
                next.continueFrom(earlier);
            }
            next.follow(context.flags, context.clock.ticks());
            revised.add(next);
        }
        placed = List.copyOf(revised);
        anySeenThrough = placed.stream().anyMatch(plane -> plane.isSeenThrough());
        byId.clear();
        placed.forEach(plane -> byId.putIfAbsent(plane.source().id(), plane));
    }

    void followFlags() {
        placed.forEach(plane -> plane.follow(context.flags, context.clock.ticks()));
    }
}
