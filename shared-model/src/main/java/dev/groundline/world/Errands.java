package dev.groundline.world;

import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.Seeded;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Wander;
import dev.groundline.scene.Waypoint;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an actor goes of its own accord: round its patrol, or to the random places of its wander. */
final class Errands {
    private final Actor actor;
    private final Stage stage;
    private final Walkways walkways;
    private final long seed;
    private final BitSet levels = new BitSet();

    /** The route to each stop of the patrol, kept so that a lap after the first plans nothing. */
    private final @Nullable Round[] rounds;

    private long errands;

    /** The rest that is due before the next errand. It starts on the first tick with nothing else to do. */
    private long restTicks;

    private long restEnd;

    Errands(Actor actor, Stage stage, Walkways walkways) {
        this.actor = actor;
        this.stage = stage;
        this.walkways = walkways;
        this.rounds = new Round[actor.patrol().size()];
        Wander wander = actor.wander();
        // Copies of one actor share a seed, and should still go their own ways.
        this.seed = Seeded.hash(wander == null ? 0 : wander.seed(), actor.id().hashCode());
        if (wander != null) {
            wander.levels().forEach(level -> levels.set(stage.scene.levelIndex(level)));
            if (levels.isEmpty()) {
                levels.set(stage.scene.levelIndex(actor.level()));
            }
            restTicks = Ticks.in(wander.pause() * Seeded.unit(seed, -1));
        }
    }

    /**
     * Starts the next errand if it is due. Call it while the actor has nothing else to do.
     *
     * @return the tick before which there is no need to call again
     */
    long idle(Legs legs, double radius) {
        Wander wander = actor.wander();
        if (rounds.length == 0 && wander == null) {
            return Long.MAX_VALUE;
        }
        if (restTicks > 0) {
            restEnd = stage.clock.ticks() + restTicks;
            restTicks = 0;
        }
        if (stage.clock.ticks() < restEnd) {
            return restEnd;
        } else if (rounds.length > 0) {
            patrol(legs, radius);
        } else if (wander != null) {
            wander(wander, legs, radius);
        }
        return 0;
    }

    private void patrol(Legs legs, double radius) {
        int stop = (int) (errands++ % rounds.length);
        Journey journey = legs.journey;
        Round round = rounds[stop];
        if (round == null || round.revision != walkways.revision() || !round.startsAt(journey)) {
            Waypoint waypoint = actor.patrol().get(stop);
            Spot goal = new Spot(
                    waypoint.at(), stage.scene.levelIndex(waypoint.level() != null ? waypoint.level() : actor.level()));
            round = new Round(
                    journey.spot(),
                    goal,
                    walkways.terrain().ground(radius).route(journey.spot(), goal),
                    walkways.revision());
            rounds[stop] = round;
        }
        if (round.route.length() > 0) {
            legs.follow(round.goal, round.route);
        }
    }

    private void wander(Wander wander, Legs legs, double radius) {
        long errand = Seeded.hash(seed, errands++);
        double range = Objects.requireNonNullElse(wander.radius(), Double.POSITIVE_INFINITY);
        Spot goal = walkways.terrain()
                .ground(radius)
                .randomReachable(legs.journey.spot(), actor.at(), range, levels, errand);
        restTicks = Ticks.in(wander.pause() * (0.5 + Seeded.unit(errand, 0)));
        if (goal != null) {
            legs.walkTo(goal, radius);
        } else {
            // With nowhere to go, it looks again in a while.
            restTicks += Ticks.PER_SECOND;
        }
    }

    private record Round(Spot start, Spot goal, Route route, long revision) {
        boolean startsAt(Journey journey) {
            return start.x() == journey.x && start.y() == journey.y && start.level() == journey.level;
        }
    }
}
