package dev.groundline.check;

import dev.groundline.navigation.SimpleRings;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Direction;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Whether the player can set off a hotspot, and get to where it acts. Where in doubt, it can. */
final class HotspotReach {
    private final Reachability reach;
    private final Scene scene;
    private final Map<String, PlacedProp> propsById = new HashMap<>();
    private @Nullable HotspotOverlaps rivals;
    private @Nullable List<Bounds> crossings;

    HotspotReach(Reachability reach) {
        this.reach = reach;
        scene = reach.scene();
        Set<@Nullable String> targets = new HashSet<>();
        scene.hotspots().forEach(hotspot -> targets.add(hotspot.prop()));
        reach.props().stream()
                .filter(prop -> targets.contains(prop.id()))
                .forEach(prop -> propsById.putIfAbsent(prop.id(), prop));
    }

    @Nullable
    PlacedProp propOf(Hotspot hotspot) {
        return propsById.get(hotspot.prop());
    }

    /** The levels on which the player may seek a hotspot's {@code walkTo}: one, or whichever it is on by then. */
    IntStream walkToLevels(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        int level = hotspot.walkToLevelIn(scene, prop == null ? null : prop.keys());
        return level < 0 ? IntStream.range(0, scene.allLevels().size()) : IntStream.of(level);
    }

    /** Whether the player can walk to a hotspot's {@code walkTo}, or near what it walks up to. One that is away need not. */
    boolean reachesWalkTo(Hotspot hotspot) {
        if (scene.findActor(scene.playerId())
                .filter(player -> !reach.mayFail(player.when()))
                .isEmpty()) {
            return true;
        }
        Waypoint goal = hotspot.walkTo();
        if (goal != null) {
            // A prop takes its hotspot to the level on which it is put down.
            boolean followsProp = goal.level() == null && hotspot.level() == null && isOnMovableProp(hotspot);
            IntStream levels =
                    followsProp ? IntStream.range(0, scene.allLevels().size()) : walkToLevels(hotspot);
            return levels.anyMatch(level -> reach.reaches(new Spot(goal.at(), level)));
        }
        Double distance = hotspot.walkUp();
        Point foot = distance == null ? null : footOf(hotspot);
        return distance == null
                || foot == null
                || reach.enters(
                        levelOf(hotspot),
                        Bounds.of(List.of(foot))
                                .widened(Math.ceil(distance) + 1)
                                .corners());
    }

    /** Whether the player can walk into a hotspot, where that is what sets it off. */
    boolean reachesArea(Hotspot hotspot) {
        return reachesArea(hotspot, (level, area) -> reach.enters(level, area) || isCrossed(area));
    }

    /** The same, given whether the player can get into a polygon on a level. */
    boolean reachesArea(Hotspot hotspot, BiPredicate<Integer, List<Point>> enters) {
        if (hotspot.on() != Hotspot.Trigger.ENTER || reach.starts().isEmpty()) {
            return true;
        }
        List<List<Point>> areas = areasOf(hotspot);
        return areas.isEmpty() || areas.stream().anyMatch(area -> enters.test(levelOf(hotspot), area));
    }

    boolean liesOutside(Hotspot hotspot, Bounds box) {
        List<List<Point>> areas = areasOf(hotspot);
        return !areas.isEmpty() && areas.stream().map(Bounds::of).noneMatch(box::overlaps);
    }

    /** A later hotspot that takes every click that the one at an index could. */
    Optional<Hotspot> coverOf(int index) {
        Hotspot hotspot = scene.hotspots().get(index);
        PlacedProp prop = propOf(hotspot);
        if (hotspot.actor() != null
                || isOnBroughtProp(hotspot)
                || (prop == null
                        ? hotspot.points().size() < 3
                        : !hotspot.points().isEmpty() || prop.keys().plane() != null)) {
            return Optional.empty();
        }
        List<Point> area = prop == null ? hotspot.points() : prop.bounds().corners();
        boolean moves = prop != null && reach.isMovable(prop);
        rivals = rivals == null ? new HotspotOverlaps(scene.hotspots()) : rivals;
        return rivals.after(index, Bounds.of(area))
                .filter(later -> takesSameClicks(later, hotspot)
                        && (later.prop() != null || (!moves && covers(later.points(), area))))
                .findFirst();
    }

    private boolean takesSameClicks(Hotspot later, Hotspot earlier) {
        return later.actor() == null
                && earlier.when().terms().containsAll(later.when().terms())
                && Objects.equals(later.item(), earlier.item())
                && levelOf(later) == levelOf(earlier);
    }

    private static boolean covers(List<Point> outer, List<Point> inner) {
        Polygon cover = PolygonChecks.geometry(outer);
        Polygon covered = PolygonChecks.geometry(inner);
        return SimpleRings.isSimple(cover)
                && SimpleRings.isSimple(covered)
                && PreparedGeometryFactory.prepare(cover).covers(covered);
    }

    private boolean isCrossed(List<Point> area) {
        crossings = crossings == null ? reach.crossings() : crossings;
        return crossings.stream().anyMatch(Bounds.of(area)::overlaps);
    }

    private @Nullable Walker actorOf(Hotspot hotspot) {
        return hotspot.actor() == null ? null : reach.world().actor(hotspot.actor());
    }

    private int levelOf(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        Walker actor = actorOf(hotspot);
        return actor != null && hotspot.level() == null
                ? actor.level()
                : hotspot.levelIn(scene, prop == null ? null : prop.keys());
    }

    /** Whether its prop is one that the player carries in from another scene. */
    private boolean isOnBroughtProp(Hotspot hotspot) {
        return hotspot.prop() != null && propOf(hotspot) == null;
    }

    private boolean isOnMovableProp(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        return prop == null ? isOnBroughtProp(hotspot) : reach.isMovable(prop);
    }

    /** Whether its prop or its actor may come to lie anywhere. */
    private boolean mayMove(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        Walker actor = actorOf(hotspot);
        return isOnMovableProp(hotspot)
                || (prop != null && prop.keys().plane() != null)
                || (hotspot.actor() != null && (actor == null || reach.isMovable(actor)));
    }

    /** Polygons that hold all of its area. There are none where it may move, or has no area, which is an error of its own. */
    private List<List<Point>> areasOf(Hotspot hotspot) {
        List<List<Point>> areas = new ArrayList<>();
        if (mayMove(hotspot)) {
            return areas;
        }
        PlacedProp prop = propOf(hotspot);
        Walker actor = actorOf(hotspot);
        if (prop != null) {
            areas.add(
                    prop.spill() == 0
                            ? prop.outline()
                            : prop.bounds().widened(prop.spill()).corners());
        }
        if (actor != null) {
            areas.add(boundsInAnyPose(actor).corners());
        }
        if (hotspot.points().size() >= 3) {
            areas.add(hotspot.points());
        }
        return areas;
    }

    private static Bounds boundsInAnyPose(Walker actor) {
        Bounds box = actor.bounds();
        for (String state : actor.states()) {
            actor.play(state);
            for (Direction direction : Direction.ALL) {
                actor.face(direction);
                box = box.union(actor.bounds());
            }
        }
        return box.widened(actor.spill());
    }

    /** What the player walks up to. It is null where that may move, or be away while the hotspot still has an area. */
    private @Nullable Point footOf(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        Walker actor = actorOf(hotspot);
        if (mayMove(hotspot)) {
            return null;
        } else if (actor != null) {
            boolean stays =
                    !reach.mayFail(scene.findActor(actor.id()).orElseThrow().when());
            return stays || (prop == null && hotspot.points().isEmpty())
                    ? actor.spot().point()
                    : null;
        } else if (prop == null
                || !(hotspot.points().isEmpty()
                        || (reach.isFixture(prop)
                                && !Boolean.FALSE.equals(prop.keys().visible())))) {
            return null;
        }
        double x = prop.toScene(prop.pivot()).x();
        return new Point(x, prop.lineAt(x));
    }
}
