package dev.groundline.world;

import dev.groundline.format.SaveData;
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
final class Roaming {
    private final Actor actor;
    private final WorldContext context;
    private final TerrainUpdater terrainUpdater;
    private final long seed;
    private final BitSet levels = new BitSet();

    /** The route to each stop of the patrol, kept so that a lap after the first plans nothing. */
    private final @Nullable PatrolLeg[] legs;

    private long trips;

    /** The rest that is due before the next trip. It starts on the first tick with nothing else to do. */
    private long restTicks;

    private long restEnd;

    Roaming(Actor actor, WorldContext context, TerrainUpdater terrainUpdater) {
        this.actor = actor;
        this.context = context;
        this.terrainUpdater = terrainUpdater;
        this.legs = new PatrolLeg[actor.patrol().size()];
        Wander wander = actor.wander();
        // Copies of one actor share a seed, and should still go their own ways.
        this.seed = Seeded.hash(wander == null ? 0 : wander.seed(), actor.id().hashCode());
        if (wander != null) {
            wander.levels().forEach(level -> levels.set(context.scene.levelIndex(level)));
            if (levels.isEmpty()) {
                levels.set(context.scene.levelIndex(actor.level()));
            }
            restTicks = Ticks.in(wander.pause() * Seeded.unit(seed, -1));
        }
    }

    /**
     * Starts the next trip if it is due. Call it while the actor has nothing else to do.
     *
     * @return the tick before which there is no need to call again
     */
    long idle(Movement movement, double radius) {
        Wander wander = actor.wander();
        if (legs.length == 0 && wander == null) {
            return Long.MAX_VALUE;
        }
        if (restTicks > 0) {
            restEnd = context.clock.ticks() + restTicks;
            restTicks = 0;
        }
        if (context.clock.ticks() < restEnd) {
            return restEnd;
        } else if (legs.length > 0) {
            patrol(movement, radius);
        } else if (wander != null) {
            wander(wander, movement, radius);
        }
        return 0;
    }

    void keep(SaveData data) {
        trips = data.count("trips", trips);
        restTicks = data.count("restTicks", restTicks);
        restEnd = data.count("restEnd", restEnd);
    }

    private void patrol(Movement movement, double radius) {
        int stop = (int) (trips++ % legs.length);
        RouteFollower follower = movement.follower;
        PatrolLeg leg = legs[stop];
        if (leg == null || leg.revision != terrainUpdater.revision() || !leg.startsAt(follower)) {
            Waypoint waypoint = actor.patrol().get(stop);
            Spot goal = new Spot(
                    waypoint.at(),
                    context.scene.levelIndex(waypoint.level() != null ? waypoint.level() : actor.level()));
            leg = new PatrolLeg(
                    follower.spot(),
                    goal,
                    terrainUpdater.terrain().ground(radius).route(follower.spot(), goal),
                    terrainUpdater.revision());
            legs[stop] = leg;
        }
        if (leg.route.length() > 0) {
            movement.follow(leg.goal, leg.route);
        }
    }

    private void wander(Wander wander, Movement movement, double radius) {
        long tripSeed = Seeded.hash(seed, trips++);
        double range = Objects.requireNonNullElse(wander.radius(), Double.POSITIVE_INFINITY);
        Spot goal = terrainUpdater
                .terrain()
                .ground(radius)
                .randomReachable(movement.follower.spot(), actor.at(), range, levels, tripSeed);
        restTicks = Ticks.in(wander.pause() * (0.5 + Seeded.unit(tripSeed, 0)));
        if (goal != null) {
            movement.walkTo(goal, radius);
        } else {
            // With nowhere to go, it looks again in a while.
            restTicks += Ticks.PER_SECOND;
        }
    }

    private record PatrolLeg(Spot start, Spot goal, Route route, long revision) {
        boolean startsAt(RouteFollower follower) {
            return start.x() == follower.x && start.y() == follower.y && start.level() == follower.level;
        }
    }
}
