package dev.groundline.check;

import dev.groundline.navigation.Island;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.CameraSetup;
import dev.groundline.scene.CameraShot;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Entry;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.scene.WalkArea;
import dev.groundline.world.Assets;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a player can get to in a scene of a valid story, by any means that the game has. An export leaves out the rest,
 * so this may allow what never happens, but never the reverse.
 *
 * @param neverSetOff the ids of the hotspots that get no click, or that are never walked into
 * @param neverArrivedAt the ids of those whose walk never ends at its goal, so that they never act
 */
public record PlayerRange(Set<String> neverSetOff, Set<String> neverArrivedAt, CameraRange camera) {
    /** Feet on the very edge of the ground are in a hotspot that only touches it, and props are drawn at whole pixels. */
    private static final List<Point> NUDGES =
            List.of(Point.ZERO, new Point(1, 1), new Point(-1, 1), new Point(1, -1), new Point(-1, -1));

    /**
     * What the story may do to a scene.
     *
     * @param movable the ids of the props and actors that may leave their places
     * @param brought the ids of the props that may be carried in from any scene
     * @param entries the ids of the entries that some exit leads to
     * @param opensAtStart the game starts here, or an exit that names no entry leads here
     * @param slides where actions slide the player
     * @param shots where actions point the camera
     * @param bringsObstacle a prop with a footprint may be brought here, and put down
     */
    public record Changes(
            Set<String> movable,
            Set<String> brought,
            Set<String> entries,
            boolean opensAtStart,
            Set<Point> slides,
            Set<CameraShot> shots,
            boolean bringsObstacle) {}

    /** All of a scene, as a game's own code can reach it. */
    public static PlayerRange unbounded(Scene scene) {
        Changes none = new Changes(Set.of(), Set.of(), Set.of(), true, Set.of(), Set.of(), false);
        Scene free = scene.withCamera(scene.camera().withMode(CameraSetup.Mode.FREE));
        return new PlayerRange(Set.of(), Set.of(), new CameraRange(free, null, none, List.of()));
    }

    /** The conditions that a range depends on. While each of them may hold, fail and change as before, the range is the same. */
    public static Stream<Condition> conditionsOf(Scene scene) {
        return Stream.of(
                        scene.props().stream().flatMap(prop -> Stream.ofNullable(prop.when())),
                        scene.walk().stream().map(WalkArea::when),
                        scene.links().stream().map(link -> link.when()),
                        scene.actors().stream().map(actor -> actor.when()))
                .flatMap(conditions -> conditions)
                .filter(when -> !when.isAlways());
    }

    /**
     * For the scene in a located file.
     *
     * @param mayTurnTrue whether a term may come to hold after it has failed
     */
    public static PlayerRange of(
            FilePath file,
            Scene whole,
            Assets assets,
            Predicate<Term> mayHold,
            Predicate<Term> mayTurnTrue,
            Changes changes) {
        Scene scene = withoutAbsentTargets(withUsedArrivals(whole, changes), changes.brought);
        World world = new World(file, scene.withActors(List.of()), assets);
        List<PlacedProp> props = List.copyOf(world.props());
        Reachability reach = new Reachability(scene, world, props, mayHold, changes.movable);
        HotspotReach hotspots = new HotspotReach(reach);
        // An obstacle that moves can push the player over any wall.
        boolean bounded = !reach.starts().isEmpty()
                && !changes.bringsObstacle
                && props.stream().noneMatch(prop -> prop.keys().footprint() != null && reach.isMovable(prop));
        List<Bounds> offGround = bounded ? leaveGround(reach, changes.slides, mayTurnTrue) : List.of();
        CameraRange camera = new CameraRange(scene, bounded ? feetOf(reach, offGround) : null, changes, props);

        Set<String> neverSetOff = new HashSet<>();
        Set<String> neverArrivedAt = new HashSet<>();
        for (int i = 0; i < scene.hotspots().size(); i++) {
            Hotspot hotspot = scene.hotspots().get(i);
            if (hotspot.on() == Hotspot.Trigger.CLICK
                    ? hotspots.liesOutside(hotspot, camera.bounds())
                            || hotspots.coverOf(i).isPresent()
                    : bounded
                            && !hotspots.reachesArea(
                                    hotspot, (level, area) -> touches(reach, offGround, level, area))) {
                neverSetOff.add(hotspot.id());
            } else if (bounded && !hotspots.reachesWalkTo(hotspot)) {
                neverArrivedAt.add(hotspot.id());
            }
        }
        return new PlayerRange(neverSetOff, neverArrivedAt, camera);
    }

    /** A player who never arrives at its own place is put at an entry instead. */
    private static Scene withUsedArrivals(Scene whole, Changes changes) {
        Scene scene = whole.withEntries(whole.entries().stream()
                .filter(entry -> changes.entries.contains(entry.id()))
                .toList());
        if (changes.opensAtStart || scene.entries().isEmpty()) {
            return scene;
        }
        Entry entry = scene.entries().get(0);
        return scene.withActors(scene.actors().stream()
                .map(actor -> actor.id().equals(scene.playerId())
                        ? actor.withAt(entry.at()).withLevel(entry.level())
                        : actor)
                .toList());
    }

    /** A hotspot on a prop that never comes to the scene has only its own area. */
    private static Scene withoutAbsentTargets(Scene scene, Set<String> brought) {
        Set<String> present = new HashSet<>(brought);
        scene.props().forEach(prop -> present.add(prop.id()));
        return scene.withHotspots(scene.hotspots().stream()
                .map(hotspot -> present.contains(hotspot.prop()) ? hotspot : hotspot.withProp(null))
                .toList());
    }

    /** As {@link StepsToGround#follow}, with the slides too. A slide keeps the player's level, but may lead to stairs. */
    private static List<Bounds> leaveGround(Reachability reach, Set<Point> slides, Predicate<Term> mayTurnTrue) {
        Set<Integer> slidOn = new HashSet<>();
        while (true) {
            List<Bounds> offGround = StepsToGround.follow(reach, mayTurnTrue);
            List<Integer> more = slides.isEmpty()
                    ? List.of()
                    : reach.levels().stream().filter(slidOn::add).toList();
            if (more.isEmpty()) {
                return offGround;
            }
            more.forEach(level -> slides.forEach(to -> reach.addStart(new Spot(to, level))));
        }
    }

    private static boolean touches(Reachability reach, List<Bounds> offGround, int level, List<Point> area) {
        return offGround.stream().anyMatch(Bounds.of(area).widened(1)::overlaps)
                || NUDGES.stream()
                        .anyMatch(nudge -> reach.enters(
                                level, area.stream().map(nudge::plus).toList()));
    }

    private static Bounds feetOf(Reachability reach, List<Bounds> offGround) {
        Bounds feet = Bounds.of(reach.starts().stream().map(Spot::point).toList());
        for (Island island : reach.islands()) {
            feet = reach.isJoinedTo(island.inside()) ? feet.union(island.bounds()) : feet;
        }
        return offGround.stream().reduce(feet, Bounds::union);
    }
}
