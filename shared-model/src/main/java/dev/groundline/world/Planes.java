package dev.groundline.world;

import dev.groundline.backdrop.Backdrop;
import dev.groundline.backdrop.TilesBackdrop;
import dev.groundline.frame.FrameContext;
import dev.groundline.scene.Plane;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.tiles.TileMap;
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

    /** The point of the scene over which a frame draws a plane's origin. */
    Point origin(String id, FrameContext frameContext) {
        PlacedPlane plane = find(id);
        return plane == null
                ? Point.ZERO
                : new Point(
                        frameContext.planeX(plane.source()) + frameContext.cameraX(),
                        frameContext.planeY(plane.source()) + frameContext.cameraY());
    }

    /** Whether a frame draws a visible pixel of a rider over a point of the scene. */
    boolean showsRider(PlacedProp rider, FrameContext frameContext, double x, double y) {
        PlacedPlane plane = byId.get(rider.keys().plane());
        return plane != null
                && plane.shows(rider, frameContext, x - frameContext.cameraX(), y - frameContext.cameraY());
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
                    : Backdrop.of(
                            plane.content(),
                            context.file,
                            scene.view(),
                            context.assets.sprites(),
                            !afresh && earlier != null && earlier.backdrop() instanceof TilesBackdrop tiles
                                    ? tiles.map()
                                    : new TileMap(palette),
                            context.looks);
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
