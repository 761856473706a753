package dev.groundline.solve;

import dev.groundline.format.Words;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Step;
import dev.groundline.scene.Ticks;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Every state that a story can get into, found by playing each input in the real game once for each way that it can go. */
final class StateSpace {
    /** Pixels. A place that no file names counts as one already met, if that is this near with nothing between. */
    private static final double SAME_PLACE = 12;

    private static final int MOST_SITUATIONS = 100_000;

    final Situation start;
    final int[] opening;
    final List<StoryPart> ranAtStart;
    final Closure reached;

    /** What runs in some state or other. */
    final Set<StoryPart> ran = new HashSet<>();

    private final StoryModel model;
    private final StateSets sets;
    private final Deadline deadline;
    private final WorldPool worlds;
    private final Game first;
    private final Situation end;
    private final List<Zone> zones = new ArrayList<>();
    private final List<Situation> situations = new ArrayList<>();
    private final Map<Bookmark, Situation> known = new HashMap<>();

    /** The situations in which the player is free to walk, by their bookmarks without a spot. */
    private final Map<Bookmark, List<Situation>> standing = new HashMap<>();

    StateSpace(StoryModel model, Deadline deadline) {
        this.model = model;
        this.sets = model.sets;
        this.deadline = deadline;
        worlds = new WorldPool(model);
        reached = Closure.forwards(sets, zones, this::findEdges);
        end = add(newZone(null, false), null);
        first = Game.open(model.story.start(), model.assets);
        Observation observation = new Observation(model, first, model.variables.of(first.world()));
        start = settle(first, observation);
        opening = model.variables.of(first.world());
        ranAtStart = observation.ran;
        ran.addAll(ranAtStart);
        reached.add(start.zone, sets.only(opening));
        reached.complete();
    }

    /** Runs a game as a playthrough does after a step. False where it never settles. */
    static boolean settle(Game game, Runnable afterEachTick) {
        for (long left = Ticks.in(PlaythroughRunner.PATIENCE); left > 0 && !game.settled(); left--) {
            game.tick();
            afterEachTick.run();
        }
        return game.settled();
    }

    StateSets sets() {
        return sets;
    }

    List<Zone> zones() {
        return zones;
    }

    List<Situation> situations() {
        return situations;
    }

    private void findEdges(Zone zone) {
        for (int next = 0; next < zone.situations.size(); next++) {
            Situation situation = zone.situations.get(next);
            for (int input = 0; input < situation.untried.length; input++) {
                for (int open; (open = sets.and(reached.in(zone), situation.untried[input])) != StateSets.NONE; ) {
                    deadline.check();
                    situation.untried[input] =
                            sets.minus(situation.untried[input], play(situation, input, sets.first(open)));
                }
            }
        }
    }

    /** Returns the states in which the input goes as it does in this one. */
    private int play(Situation from, int index, int[] state) {
        Input input = from.inputs.get(index);
        Bookmark bookmark = Objects.requireNonNull(from.bookmark);
        Game game = bookmark.open(first, model.variables.toState(state), worlds);
        Observation observation = new Observation(model, game, state);
        Step.Move move = input.moveIn(game, bookmark.survey());
        input.explain(move, observation);
        if (move == null) {
            return observation.guard();
        }
        input.make(move, game);
        observation.followPlayer();
        if (input instanceof Input.BareClick && observation.fallsShort()) {
            // Wherever it would stop, another walk stands for that place.
            return observation.guard();
        }
        Situation to = settle(game, observation);
        StateChange change = observation.change();
        int guard = sets.and(observation.guard(), input.possibleIn(new Midway(model.variables, sets)));
        ran.addAll(observation.ran);
        if (!to.equals(from) || !change.isNone()) {
            from.transitions.add(new Transition(input, guard, change, to, observation.ran, observation.cause()));
        }
        if (!to.zone.equals(from.zone) || !change.isNone()) {
            ZoneEdge edge = from.zone.edgeTo(to.zone, change);
            edge.guard = sets.or(edge.guard, guard);
        }
        return guard;
    }

    private Situation settle(Game game, Observation observation) {
        if (!settle(game, observation::followPlayer)) {
            return add(newZone(game.world().file(), false), null);
        } else if (game.ended() != null) {
            return end;
        }
        Bookmark bookmark = Bookmark.of(game, model);
        Situation situation = known.get(bookmark);
        if (situation == null) {
            situation = situationFor(bookmark);
            known.put(bookmark, situation);
        }
        return situation;
    }

    private Situation situationFor(Bookmark bookmark) {
        SceneSurvey survey = bookmark.survey();
        Spot spot = bookmark.spot();
        if (spot == null || bookmark.talk() != null) {
            return add(newZone(survey.world.file(), bookmark.talk() != null), bookmark);
        }
        List<Situation> others = standing.computeIfAbsent(
                new Bookmark(survey, null, bookmark.strays(), null), absent -> new ArrayList<>());
        ToDoubleFunction<Situation> distance = other -> spotOf(other).distanceTo(spot);
        Situation joined = others.stream()
                .sorted(Comparator.comparingDouble(distance))
                .filter(other -> survey.joins(spot, spotOf(other)))
                .findFirst()
                .orElse(null);
        if (joined != null
                && (!survey.placeMatters() || (distance.applyAsDouble(joined) <= SAME_PLACE && !survey.names(spot)))) {
            return joined;
        }
        Situation situation = add(joined != null ? joined.zone : newZone(survey.world.file(), false), bookmark);
        others.add(situation);
        return situation;
    }

    private static Spot spotOf(Situation situation) {
        return Objects.requireNonNull(Objects.requireNonNull(situation.bookmark).spot());
    }

    private Zone newZone(@Nullable FilePath scene, boolean offersReplies) {
        zones.add(new Zone(zones.size(), scene, offersReplies));
        return zones.get(zones.size() - 1);
    }

    private Situation add(Zone zone, @Nullable Bookmark bookmark) {
        if (situations.size() == MOST_SITUATIONS) {
            throw new SearchCutShort(
                    "the player can come to rest in more than " + Words.count(MOST_SITUATIONS, "place"));
        }
        Situation situation = new Situation(situations.size(), zone, bookmark, model);
        situations.add(situation);
        zone.situations.add(situation);
        reached.revisit(zone);
        return situation;
    }
}
