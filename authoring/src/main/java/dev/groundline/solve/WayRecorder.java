package dev.groundline.solve;

import dev.groundline.format.Words;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Notes;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Step;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Waypoint;
import dev.groundline.solve.WaySearch.FoundWay;
import dev.groundline.story.Game;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a found way in one unbroken game, as {@code test} will, and writes down its steps. */
final class WayRecorder {
    /** Pixels between the places along a route that are tried for a click. */
    private static final int STRIDE = 8;

    /** How long it waits for an actor that walks about to come clear. */
    private static final int MOST_SECONDS = 120;

    private final StoryModel model;
    private final Game game;
    private final boolean keepsInView;
    private final List<Step> steps = new ArrayList<>();

    private WayRecorder(StoryModel model, boolean keepsInView) {
        this.model = model;
        this.game = Game.open(model.story.start(), model.assets);
        this.keepsInView = keepsInView;
    }

    static Solution.Walkthrough record(StoryModel model, StateSpace space, FoundWay way) {
        WayRecorder recorder = new WayRecorder(model, true);
        int failed = recorder.play(space, way);
        if (failed >= 0) {
            recorder = new WayRecorder(model, false);
            failed = recorder.play(space, way);
        }
        if (failed >= 0) {
            throw new SearchCutShort("what happens at the "
                    + way.transitions().get(failed).cause().inWords() + " depends on timing, which is not searched");
        }
        List<StoryPart> parts = new ArrayList<>(space.ranAtStart);
        way.transitions().forEach(transition -> parts.addAll(transition.ran()));
        Effect.EndGame ending = recorder.game.ended();
        recorder.steps.add(Step.of(new Step.Expect(recorder.outcome())));
        Playthrough playthrough =
                Playthrough.DEFAULT.withScene(model.story.start()).withSteps(recorder.steps);
        return new Solution.Walkthrough(
                playthrough, parts, way.transitions().size(), way.least(), ending == null ? null : ending.name());
    }

    /** Returns the index of the transition that went otherwise than in the search, or -1. */
    private int play(StateSpace space, FoundWay way) {
        settle();
        int[] state = space.opening;
        for (int i = 0; i < way.transitions().size(); i++) {
            Transition transition = way.transitions().get(i);
            state = transition.change().applyTo(state, model.variables.domains());
            take(transition);
            if (!isAt(transition.to(), state)) {
                return i;
            }
        }
        return -1;
    }

    private void take(Transition transition) {
        if (transition.input() instanceof Input.ReplyInput pick) {
            requireFirstOfItsText(pick.offered().reply);
        }
        World world = game.world();
        Supplier<Step.@Nullable Move> aim = () -> transition.input().moveIn(game, model.surveyOf(world.file()));
        Step.Move move = aim.get();
        for (int waited = 0; move == null && waited < MOST_SECONDS; waited++) {
            steps.add(Step.of(new Step.Pause(1)));
            IntStream.range(0, Ticks.PER_SECOND).forEach(tick -> game.tick());
            settle();
            move = aim.get();
        }
        while (keepsInView
                && move instanceof Step.Click click
                && !world.camera().canShow(click.at())) {
            boolean isNearer = walkTowards(click, transition.input());
            // What lay on the way may have been the point of the walk.
            move = game.world().equals(world)
                            && game.ended() == null
                            && game.replies().isEmpty()
                    ? aim.get()
                    : null;
            if (!isNearer) {
                break;
            }
        }
        if (move != null) {
            make(
                    move,
                    transition.input() instanceof Input.HotspotClick click
                            ? click.hotspot().id()
                            : null);
        }
    }

    private void requireFirstOfItsText(Reply reply) {
        if (game.replies().stream()
                .limit(Math.max(0, game.replies().indexOf(reply)))
                .anyMatch(earlier -> earlier.text().equals(reply.text()))) {
            throw new SearchCutShort("the reply " + Words.quote(reply.text())
                    + " is offered twice at once, and a playthrough can pick only the first. Reword one of them");
        }
    }

    /** Walks as far towards a click's goal as one click in view can. False where that brought it no nearer. */
    private boolean walkTowards(Step.Click click, Input input) {
        World world = game.world();
        Walker player = world.player();
        Waypoint walkTo = input instanceof Input.HotspotClick on ? on.hotspot().walkTo() : null;
        if (player == null || !player.isPresent()) {
            return false;
        }
        Spot goal = new Spot(
                walkTo == null ? click.at() : walkTo.at(),
                walkTo == null || walkTo.level() == null
                        ? world.viewLevel()
                        : world.scene().levelIndex(walkTo.level()));
        Ground ground = world.ground(player.character().radius());
        SceneSurvey survey = model.surveyOf(world.file());
        Route route = ground.route(player.spot(), goal);
        ToDoubleFunction<Spot> left = spot ->
                ground.connects(spot, route.end()) ? ground.route(spot, goal).length() : Double.POSITIVE_INFINITY;
        Map<Input, Spot> walks = new LinkedHashMap<>();
        along(route).filter(ground::contains).forEach(spot -> walks.put(new Input.BareClick(spot, null), spot));
        // Stairs and bridges often lie under hotspots that only send the player over them.
        for (Hotspot hotspot : survey.hotspots(Hotspot.Trigger.CLICK)) {
            if (hotspot.item() == null
                    && hotspot.actions().size() == 1
                    && hotspot.actions().get(0).effect() instanceof Effect.WalkTo walk
                    && walk.actor() == null) {
                walks.put(
                        new Input.HotspotClick(hotspot),
                        new Spot(
                                walk.goal().at(),
                                walk.goal().level() == null
                                        ? player.level()
                                        : world.scene().levelIndex(walk.goal().level())));
            }
        }
        walks.keySet()
                .removeIf(walk -> !(walk.moveIn(game, survey) instanceof Step.Click possible
                        && world.camera().canShow(possible.at())));
        walks.entrySet().stream()
                .min(Map.Entry.comparingByValue(Comparator.comparingDouble(left)))
                .filter(walk -> left.applyAsDouble(walk.getValue()) < route.length() - STRIDE)
                .map(walk -> walk.getKey().moveIn(game, survey))
                .ifPresent(walk -> make(walk, "to see further"));
        return left.applyAsDouble(player.spot()) < route.length() - 1;
    }

    private static Stream<Spot> along(Route route) {
        return IntStream.range(1, route.points().size()).boxed().flatMap(leg -> {
            Spot from = route.points().get(leg - 1);
            Point way = route.points().get(leg).point().minus(from.point());
            double stops = way.distanceTo(Point.ZERO) / STRIDE;
            return IntStream.range(0, (int) stops)
                    .mapToObj(stop -> new Spot(
                            Pixels.round(from.x() + way.x() * stop / stops),
                            Pixels.round(from.y() + way.y() * stop / stops),
                            from.level()));
        });
    }

    private void make(Step.Move move, @Nullable String note) {
        steps.add(new Step(move, Notes.DEFAULT.withNote(note)));
        if (move instanceof Step.Click click && click.level() != null) {
            game.world().lookAt(game.world().scene().findLevel(click.level()));
        }
        game.perform(move);
        settle();
    }

    private void settle() {
        StateSpace.settle(game, () -> {});
    }

    private boolean isAt(Situation situation, int[] expected) {
        if (situation.zone.scene == null || !game.settled()) {
            return situation.bookmark == null && (game.ended() != null) == (situation.zone.scene == null);
        }
        int[] state = model.variables.of(game.world());
        return game.world().file().equals(situation.zone.scene)
                && situation.zone.offersReplies != game.replies().isEmpty()
                && IntStream.range(0, state.length)
                        .allMatch(
                                variable -> state[variable] == expected[variable] || model.variables.isPlace(variable));
    }

    private Expectation outcome() {
        Effect.EndGame ending = game.ended();
        return ending != null
                ? Expectation.DEFAULT.withEnded(ending.name())
                : Expectation.DEFAULT
                        .withScene(game.world().file())
                        .withFlags(Condition.of(game.state().flags().toArray(String[]::new)))
                        .withCounters(game.state().counters());
    }
}
