package dev.groundline.check;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.NestedAction;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Scripted;
import dev.groundline.scene.Term;
import dev.groundline.scene.WalkArea;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everywhere that the player could ever get to in a scene. It plays the story loosely: each hotspot within reach may
 * set its flags, an obstacle that those flags could remove is gone, and ground that they could add is there. So what
 * is out of reach here is out of reach in every playthrough, such as a key behind its own gate.
 */
final class Reachability {
    /** An action that wins something, once other things have been won. */
    private record Gain(Goal goal, Hotspot hotspot, List<Goal> needs) {}

    private final Scene scene;
    private final World world;
    private final List<PlacedProp> props;
    private final Map<String, PlacedProp> propsById = new HashMap<>();
    private final Set<String> movable;
    /** What the scene wins, less what the player has been shown able to. */
    private final Set<Goal> outOfReach;

    private final List<Spot> starts = new ArrayList<>();

    /** Turns {@code world} into the scene at its most open. {@code props} are the scene's own, in file order. */
    Reachability(Scene scene, World world, List<PlacedProp> props, FlagChecks flags, CheckContext project) {
        this.scene = scene;
        this.world = world;
        this.props = props;
        props.forEach(prop -> propsById.putIfAbsent(prop.id(), prop));
        movable = new HashSet<>(movedIn(scene));
        if (props.stream().anyMatch(prop -> prop.keys().footprint() != null)) {
            project.gamesOf(world.file(), game -> !movedIn(game).isEmpty())
                    .forEach(game -> movable.addAll(movedIn(game)));
        }
        outOfReach = new HashSet<>(flags.wonHere());
        world.update(opened());
        Walker player = world.player();
        if (player != null) {
            starts.add(player.spot());
            scene.entries().forEach(entry -> starts.add(new Spot(entry.at(), scene.levelIndex(entry.level()))));
            starts.addAll(slidesOf(player));
        }
        while (playOn() || outOfReach.removeIf(flags::isWonBefore)) {
            world.update(opened());
        }
    }

    /** The scene as it is written, which pointers refer to. */
    Scene scene() {
        return scene;
    }

    World world() {
        return world;
    }

    List<PlacedProp> props() {
        return props;
    }

    /** Where the player can arrive. There are none in a scene with no player. */
    List<Spot> starts() {
        return starts;
    }

    /** The places, on any level, to which actions slide an actor. */
    List<Spot> slidesOf(Walker actor) {
        return scene.effects(Effect.SlideTo.class).stream()
                .filter(slide -> slide.thing().equals(actor.id()))
                .flatMap(slide ->
                        IntStream.range(0, scene.allLevels().size()).mapToObj(level -> new Spot(slide.to(), level)))
                .filter(world.ground(0)::contains)
                .toList();
    }

    private static List<String> movedIn(Scripted scripts) {
        return Stream.concat(
                        StoryMap.propsCarriedIn(scripts).stream(),
                        scripts.effects(Effect.SlideTo.class).stream().map(Effect.SlideTo::thing))
                .toList();
    }

    Ground playerGround() {
        Walker player = world.player();
        return world.ground(player == null ? 0 : player.character().radius());
    }

    boolean reaches(Spot spot) {
        return playerGround().contains(spot) && isJoinedTo(spot);
    }

    /** As {@link #reaches}, for the spots of a search all over the scene. */
    boolean reachesSample(Spot spot) {
        return playerGround().probe(spot) && isJoinedTo(spot);
    }

    private boolean isJoinedTo(Spot spot) {
        return starts.stream().anyMatch(start -> playerGround().simplified().connects(start, spot));
    }

    /** False where the player plainly gets nowhere inside a box. It costs less than {@link #enters} among many props. */
    boolean mayEnter(int level, Bounds box) {
        return starts.stream().anyMatch(start -> playerGround().simplified().enters(start, level, box.corners()));
    }

    boolean enters(int level, List<Point> polygon) {
        return starts.stream().anyMatch(start -> playerGround().enters(start, level, polygon));
    }

    /** Whether a condition could ever hold. A flag that the scene never sets is taken to come from elsewhere. */
    boolean mayHold(Condition when) {
        return when.mayHold(this::isPossible);
    }

    boolean isMovable(PlacedProp prop) {
        return movable.contains(prop.id()) || (prop.parent() != null && isMovable(prop.parent()));
    }

    /** Whether a prop is there whatever the player does. */
    boolean isFixture(PlacedProp prop) {
        Condition when = prop.keys().when();
        return (when == null || !mayFail(when))
                && !isMovable(prop)
                && !prop.sprite().isPlaceholder();
    }

    /** As {@link Hotspot#levelIn}. */
    int levelOf(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        return hotspot.levelIn(scene, prop == null ? null : prop.keys());
    }

    /** The levels on which the player may seek a hotspot's {@code walkTo}: one, or whichever it is on by then. */
    IntStream walkToLevels(Hotspot hotspot) {
        PlacedProp prop = propOf(hotspot);
        int level = hotspot.walkToLevelIn(scene, prop == null ? null : prop.keys());
        return level < 0 ? IntStream.range(0, scene.allLevels().size()) : IntStream.of(level);
    }

    @Nullable
    PlacedProp propOf(Hotspot hotspot) {
        return propsById.get(hotspot.prop());
    }

    /** Whether the player can walk to a hotspot's {@code walkTo}, or near the prop that it walks up to. */
    boolean reachesWalkTo(Hotspot hotspot) {
        Waypoint goal = hotspot.walkTo();
        PlacedProp prop = propOf(hotspot);
        Double distance = hotspot.walkUp();
        if (goal == null
                && distance != null
                && prop != null
                && hotspot.actor() == null
                && !isMovable(prop)
                && prop.keys().plane() == null
                && !starts.isEmpty()) {
            double x = prop.toScene(prop.pivot()).x();
            return enters(
                    prop.level(),
                    Bounds.of(List.of(new Point(x, prop.lineAt(x))))
                            .widened((int) Math.ceil(distance) + 1)
                            .corners());
        }
        return goal == null
                || starts.isEmpty()
                || walkToLevels(hotspot).anyMatch(level -> reaches(new Spot(goal.at(), level)));
    }

    /** Whether the player can walk into a hotspot, where that is what sets it off. */
    boolean reachesArea(Hotspot hotspot) {
        if (hotspot.on() != Hotspot.Trigger.ENTER || starts.isEmpty() || hotspot.actor() != null) {
            return true;
        }
        PlacedProp prop = propOf(hotspot);
        // A prop that is carried, or that rides on a plane, may come to lie anywhere.
        if (prop != null && (isMovable(prop) || prop.keys().plane() != null)) {
            return true;
        }
        int level = levelOf(hotspot);
        if (prop != null && enters(level, prop.outline())) {
            return true;
        }
        // A hotspot with no area at all is an error of its own.
        return hotspot.points().size() < 3 ? prop == null : enters(level, hotspot.points());
    }

    /** Takes all that can be had on the ground as it now is, and returns whether there were any. */
    private boolean playOn() {
        int before = outOfReach.size();
        Deque<Gain> untried = new ArrayDeque<>();
        for (Hotspot hotspot : scene.hotspots()) {
            for (NestedAction action : hotspot.script(0).allActions()) {
                Goal goal = Goal.wonBy(action.effect(), world.file());
                if (goal != null && outOfReach.contains(goal)) {
                    untried.add(new Gain(goal, hotspot, Goal.neededBy(action.guards())));
                }
            }
        }
        Map<Goal, List<Gain>> awaiting = new HashMap<>();
        IdentityHashMap<Hotspot, Boolean> reached = new IdentityHashMap<>();
        while (!untried.isEmpty()) {
            Gain gain = untried.remove();
            Optional<Goal> lacking =
                    gain.needs.stream().filter(outOfReach::contains).findFirst();
            if (lacking.isPresent()) {
                awaiting.computeIfAbsent(lacking.get(), goal -> new ArrayList<>())
                        .add(gain);
            } else if (reached.computeIfAbsent(gain.hotspot, hotspot -> reachesWalkTo(hotspot) && reachesArea(hotspot))
                    && outOfReach.remove(gain.goal)) {
                untried.addAll(awaiting.getOrDefault(gain.goal, List.of()));
            }
        }
        return outOfReach.size() < before;
    }

    private boolean isPossible(Term leaf) {
        return leaf.holds(GameState.NEW)
                || !outOfReach.contains(Goal.readBy(leaf.leaves().get(0)));
    }

    private boolean mayFail(Condition when) {
        return when.opposite().mayHold(this::isPossible);
    }

    /** The scene with no flag set, where what is left of its conditions says what is always there. */
    private Scene opened() {
        List<Prop> fixtures = props.stream()
                .filter(this::isFixture)
                .map(prop -> prop.parent() == null ? prop.source() : prop.keys().withParent(null))
                .toList();
        List<WalkArea> areas = new ArrayList<>();
        for (WalkArea area : scene.walk()) {
            if (area.blocked() ? !mayFail(area.when()) : mayHold(area.when())) {
                areas.add(area.withWhen(Condition.ALWAYS));
            } else if (!area.blocked()) {
                // It stays in the list, since a scene with no open area at all is ground from edge to edge.
                areas.add(area);
            }
        }
        return scene.with()
                .props(fixtures)
                .walk(areas)
                .links(scene.links().stream()
                        .map(link -> mayHold(link.when()) ? link.withWhen(Condition.ALWAYS) : link)
                        .toList())
                .actors(scene.actors().stream()
                        .map(actor -> actor.when().isAlways() ? actor : actor.withWhen(Condition.ALWAYS))
                        .toList())
                .build();
    }
}
