package dev.groundline.solve;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** What about one scene's layout bears on the story, and the places in it that are worth walking to. */
final class SceneSurvey {
    private static final Condition NEVER = new Condition(List.of(new Term.AnyTerm(List.of())));

    /** As it is before anything has happened. It is never played. */
    final World world;

    /** The ground, links and footprints that vary. */
    final List<SceneFeature> obstacles = new ArrayList<>();

    /** By the ids of the hotspots. */
    private final Map<String, SceneFeature> areas = new HashMap<>();

    final SceneFeature player;

    /** How near to an obstacle a route may be changed by it, in pixels. */
    final double margin;

    private final double radius;

    /** With every obstacle there at once, and none of the ground that comes and goes. */
    private final Ground closed;

    private final List<SceneFeature> dividers;
    private final List<Geometry> triggerEdges;
    private final boolean placeMatters;
    private final Set<Spot> standpoints;

    SceneSurvey(World world, MovingThings things) {
        this.world = world;
        Scene scene = world.scene();
        Walker walker = world.player();
        player = walker == null ? SceneFeature.NONE : things.actor(world, walker);
        radius = walker == null ? 0 : walker.character().radius();
        margin = 1.5 * radius + 2;
        scene.walk().forEach(area -> obstacles.add(SceneFeature.at(area.points(), area.when())));
        scene.links()
                .forEach(link -> obstacles.add(
                        SceneFeature.at(List.of(link.from().at(), link.to().at()), link.when())));
        obstacles.addAll(things.footprintsIn(world));
        obstacles.removeIf(obstacle -> !obstacle.varies());
        scene.hotspots().forEach(hotspot -> areas.put(hotspot.id(), things.areaOf(hotspot, world)));
        closed = ground(false);
        dividers =
                obstacles.stream().filter(obstacle -> !canWalkRound(obstacle)).toList();
        triggerEdges = hotspots(Hotspot.Trigger.ENTER).stream()
                .map(hotspot -> shapeOf(hotspot).getBoundary())
                .toList();
        placeMatters = !obstacles.isEmpty()
                || !triggerEdges.isEmpty()
                || areas.values().stream().anyMatch(area -> !area.variables().isEmpty())
                || world.scene().hotspots().stream().anyMatch(this::needsLookingFor);
        standpoints = walker == null
                ? Set.of()
                : Standpoints.of(this, obstacles.isEmpty() ? List.of(closed) : List.of(ground(true), closed));
    }

    List<Hotspot> hotspots(Hotspot.Trigger trigger) {
        return world.scene().hotspots().stream()
                .filter(hotspot -> hotspot.on() == trigger)
                .toList();
    }

    Stream<SceneFeature> features() {
        return Stream.of(obstacles, areas.values(), List.of(player)).flatMap(Collection::stream);
    }

    /** The levels from which a hotspot may be seen in a world of this scene. */
    List<Integer> levelsToLookAt(Hotspot hotspot, World played) {
        int own = levelOf(hotspot, played);
        return hotspot.actor() == null && own >= 0
                ? List.of(own)
                : IntStream.range(0, world.levels().count()).boxed().toList();
    }

    /** The obstacles that may decide which side of a hotspot the player walks up to. */
    Stream<SceneFeature> bearingOnApproach(Hotspot hotspot) {
        Double distance = hotspot.walkUp();
        if (distance == null) {
            return Stream.empty();
        }
        SceneFeature around = SceneFeature.NONE.in(areaOf(hotspot).places().stream()
                .map(place -> place.widened(distance + margin))
                .toList());
        return obstacles.stream().filter(obstacle -> dividers.contains(obstacle) || obstacle.overlaps(around));
    }

    SceneFeature areaOf(Hotspot hotspot) {
        return Objects.requireNonNull(areas.get(hotspot.id()));
    }

    /** Where a hotspot is at first. */
    Geometry shapeOf(Hotspot hotspot) {
        Geometry shape = Outlines.polygon(hotspot.points());
        PlacedProp prop = hotspot.prop() == null ? null : world.prop(hotspot.prop());
        Walker actor = hotspot.actor() == null ? null : world.actor(hotspot.actor());
        shape = prop == null ? shape : shape.union(Outlines.polygon(prop.outline()));
        return actor == null ? shape : shape.union(Outlines.box(actor.bounds()));
    }

    /** -1 where it is on them all. */
    static int levelOf(Hotspot hotspot, World world) {
        PlacedProp prop = hotspot.prop() == null ? null : world.prop(hotspot.prop());
        return hotspot.levelIn(world.scene(), prop == null ? null : prop.keys());
    }

    /** Whether it is clicked from afar in a scene that scrolls, so that the player must first bring it into view. */
    boolean needsLookingFor(Hotspot hotspot) {
        Scene scene = world.scene();
        return hotspot.on() == Hotspot.Trigger.CLICK
                && hotspot.walkTo() == null
                && hotspot.walkUp() == null
                && scene.camera().mode() == CameraSetup.Mode.FOLLOW
                && !scene.extent().equals(scene.view());
    }

    /** Whether a spot is a standpoint, an entry or where a hotspot has the player go. */
    boolean names(Spot spot) {
        return standpoints.contains(spot)
                || world.scene().entries().stream().anyMatch(entry -> entry.at().equals(spot.point()))
                || world.scene().hotspots().stream()
                        .map(Hotspot::walkTo)
                        .anyMatch(goal -> goal != null && goal.at().equals(spot.point()));
    }

    /** Whether it can make any difference where on a stretch of ground the player stands. */
    boolean placeMatters() {
        return placeMatters;
    }

    Set<Spot> standpoints() {
        return standpoints;
    }

    /** The features without which, or with which, a walk to a goal would have gone otherwise. */
    Stream<SceneFeature> bearingOn(Route route, Spot goal) {
        double shortfall = route.end().point().distanceTo(goal.point());
        Stream<SceneFeature> ground = obstacles.stream()
                .filter(obstacle -> obstacle.bearsOn(route, margin)
                        || (!route.reached()
                                && (dividers.contains(obstacle) || obstacle.isNear(goal.point(), shortfall + margin))));
        return Stream.concat(ground, triggersOn(route));
    }

    /** The areas of the {@code enter} hotspots that a route may touch. */
    Stream<SceneFeature> triggersOn(Route route) {
        return hotspots(Hotspot.Trigger.ENTER).stream().map(this::areaOf).filter(area -> area.isOn(route, 1));
    }

    /** Whether the player can walk from each spot to the other in every state, and set nothing off. */
    boolean joins(Spot one, Spot other) {
        if (!closed.contains(one)
                || !closed.contains(other)
                || !closed.connects(one, other)
                || !closed.connects(other, one)) {
            return false;
        }
        return !placeMatters || (isClear(closed.route(one, other)) && isClear(closed.route(other, one)));
    }

    private boolean isClear(Route route) {
        return triggerEdges.stream().noneMatch(Outlines.path(route)::intersects)
                && Stream.concat(
                                obstacles.stream(),
                                hotspots(Hotspot.Trigger.ENTER).stream().map(this::areaOf))
                        .noneMatch(feature -> !feature.variables().isEmpty() && feature.isOn(route, margin));
    }

    /** Such an obstacle cuts nothing off. */
    private boolean canWalkRound(SceneFeature obstacle) {
        if (world.levels().count() > 1
                || !world.scene().links().isEmpty()
                || obstacle.places().size() != 1) {
            return false;
        }
        Bounds box = obstacle.places().get(0).widened(margin);
        boolean isGround = world.scene().walk().stream()
                .anyMatch(area -> !area.blocked()
                        && Bounds.of(area.points()).equals(obstacle.places().get(0)));
        List<Spot> corners = List.of(
                new Spot(box.left(), box.top(), 0),
                new Spot(box.right(), box.top(), 0),
                new Spot(box.right(), box.bottom(), 0),
                new Spot(box.left(), box.bottom(), 0));
        return !isGround
                && corners.stream().allMatch(closed::contains)
                && IntStream.range(0, 4)
                        .mapToObj(side -> closed.route(corners.get(side), corners.get((side + 1) % 4)))
                        .allMatch(side -> side.reached() && side.points().size() == 2);
    }

    /** The player's ground at its most open, or at its most closed. */
    private Ground ground(boolean open) {
        if (obstacles.isEmpty()) {
            return world.ground(radius);
        }
        BiFunction<Condition, Boolean, Condition> fixed =
                (when, blocks) -> when.isAlways() || open != blocks ? Condition.ALWAYS : NEVER;
        Scene scene = world.scene();
        Scene extreme = scene.with()
                .props(world.props().stream()
                        .map(prop -> prop.source()
                                .withWhen(fixed.apply(
                                        Objects.requireNonNullElse(prop.keys().when(), Condition.ALWAYS), true)))
                        .toList())
                .walk(scene.walk().stream()
                        .map(area -> area.withWhen(fixed.apply(area.when(), area.blocked())))
                        .toList())
                .links(scene.links().stream()
                        .map(link -> link.withWhen(fixed.apply(link.when(), false)))
                        .toList())
                .build();
        return new World(world.file(), extreme, world.assets()).ground(radius);
    }
}
