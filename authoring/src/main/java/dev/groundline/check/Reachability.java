package dev.groundline.check;

import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Island;
import dev.groundline.navigation.Passage;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Point;
import dev.groundline.scene.Prop;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Term;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everywhere that the player could ever walk to in a scene. An obstacle that could go is gone, and ground that could
 * come is there. So what is out of reach here is out of reach in every playthrough.
 */
final class Reachability {
    private final Scene scene;
    private final World world;
    private final List<PlacedProp> props;
    private final Predicate<Term> mayHold;
    private final Set<String> movable;
    private final List<Spot> starts = new ArrayList<>();

    /**
     * Turns {@code world} into the scene at its most open.
     *
     * @param props the scene's own, in file order
     * @param movable the ids of the props and actors that may leave their places
     */
    Reachability(Scene scene, World world, List<PlacedProp> props, Predicate<Term> mayHold, Set<String> movable) {
        this.scene = scene;
        this.world = world;
        this.props = props;
        this.mayHold = mayHold;
        this.movable = movable;
        open();
        Walker player = world.player();
        if (player != null) {
            starts.add(player.spot());
            scene.entries().forEach(entry -> starts.add(new Spot(entry.at(), scene.levelIndex(entry.level()))));
        }
    }

    /** Follows a change in what may hold. */
    void open() {
        world.update(sceneWhere(mayHold));
    }

    /** Asks about the ground that the player has in every state of the story. The world is left open again. */
    <T> T onLeastGround(Function<Ground, T> question) {
        world.update(sceneWhere(term -> !mayHold.test(term.opposite())));
        T answer = question.apply(playerGround());
        open();
        return answer;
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

    void addStart(Spot spot) {
        starts.add(spot);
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

    /** Whether a spot that is known to be on the ground can be walked to. */
    boolean isJoinedTo(Spot spot) {
        return starts.stream().anyMatch(start -> playerGround().simplified().connects(start, spot));
    }

    /** False where the player plainly gets nowhere inside a box. It costs less than {@link #enters} among many props. */
    boolean mayEnter(int level, Bounds box) {
        return starts.stream().anyMatch(start -> playerGround().simplified().enters(start, level, box.corners()));
    }

    boolean enters(int level, List<Point> polygon) {
        return starts.stream().anyMatch(start -> playerGround().enters(start, level, polygon));
    }

    /** The separate stretches of the player's ground on all levels, within reach or not. */
    List<Island> islands() {
        return IntStream.range(0, scene.allLevels().size())
                .boxed()
                .flatMap(level -> playerGround().simplified().islands(level).stream())
                .toList();
    }

    /** The levels that the player can be on. */
    Set<Integer> levels() {
        return Stream.concat(
                        starts.stream(), islands().stream().map(Island::inside).filter(this::isJoinedTo))
                .map(Spot::level)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Boxes round the links and stairs that take the player off the ground. */
    List<Bounds> crossings() {
        Ground ground = playerGround();
        double step = ground.stepToPassage();
        List<Bounds> boxes = new ArrayList<>();
        for (Passage way : ground.passages()) {
            boolean leavesGround =
                    way.from().distanceTo(way.to()) > 0 || !ground.contains(way.from()) || !ground.contains(way.to());
            if (leavesGround && (getsWithin(step, way.from()) || (!way.oneWay() && getsWithin(step, way.to())))) {
                boxes.add(
                        Bounds.of(List.of(way.from().point(), way.to().point())).widened(step));
            }
        }
        return boxes;
    }

    private boolean getsWithin(double distance, Spot spot) {
        return mayEnter(spot.level(), Bounds.of(List.of(spot.point())).widened(distance));
    }

    boolean mayHold(Condition when) {
        return mayHold.test(when);
    }

    boolean mayFail(Condition when) {
        return mayHold.test(when.opposite());
    }

    boolean isMovable(PlacedProp prop) {
        return movable.contains(prop.id()) || (prop.parent() != null && isMovable(prop.parent()));
    }

    boolean isMovable(Walker actor) {
        return movable.contains(actor.id());
    }

    /** Whether a prop is there whatever the player does. */
    boolean isFixture(PlacedProp prop) {
        return stays(prop, mayHold);
    }

    private boolean stays(PlacedProp prop, Predicate<Term> granted) {
        Condition when = prop.keys().when();
        return (when == null || !granted.test(when.opposite()))
                && !isMovable(prop)
                && !prop.sprite().isPlaceholder();
    }

    /**
     * The scene with the ground that is {@code granted} to come, and without the obstacles that are granted to go. An
     * area that is not there stays in the list, since a scene with no open area is ground from edge to edge.
     */
    private Scene sceneWhere(Predicate<Term> granted) {
        return scene.with()
                .props(props.stream()
                        .filter(prop -> stays(prop, granted))
                        .map(Reachability::alwaysThere)
                        .toList())
                .walk(scene.walk().stream()
                        .map(area -> area.withWhen(fixed(
                                area.blocked() ? !granted.test(area.when().opposite()) : granted.test(area.when()))))
                        .toList())
                .links(scene.links().stream()
                        .map(link -> link.withWhen(fixed(granted.test(link.when()))))
                        .toList())
                .actors(scene.actors().stream()
                        .map(actor -> actor.withWhen(Condition.ALWAYS))
                        .toList())
                .build();
    }

    private static Prop alwaysThere(PlacedProp prop) {
        Prop alone = prop.parent() == null ? prop.source() : prop.keys().withParent(null);
        return prop.keys().when() == null ? alone : alone.withWhen(Condition.ALWAYS);
    }

    private static Condition fixed(boolean holds) {
        return holds ? Condition.ALWAYS : Condition.NEVER;
    }
}
