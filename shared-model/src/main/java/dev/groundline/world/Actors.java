package dev.groundline.world;

import dev.groundline.format.Parsed;
import dev.groundline.format.Problem;
import dev.groundline.format.Words;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Actor;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.Facing;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState.ActorState;
import dev.groundline.scene.GameState.Following;
import dev.groundline.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A world's actors: the scene's own in file order, then those that a game or the editor has spawned. */
final class Actors {
    private final WorldContext context;
    private final TerrainUpdater terrainUpdater;
    private final Props props;
    private final Map<FilePath, AnimationSet> animationSets = new HashMap<>();
    private final Map<String, Actor> spawned = new LinkedHashMap<>();
    private final Set<String> despawned = new HashSet<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final List<Walker> arrivals = new ArrayList<>();
    private final List<Walker> walkersView = Collections.unmodifiableList(walkers);
    private final List<Walker> arrivalsView = Collections.unmodifiableList(arrivals);
    private Map<String, Walker> byId = new HashMap<>();
    private @Nullable Walker player;

    Actors(WorldContext context, TerrainUpdater terrainUpdater, Props props) {
        this.context = context;
        this.terrainUpdater = terrainUpdater;
        this.props = props;
    }

    List<Walker> all() {
        return walkersView;
    }

    List<Walker> arrivals() {
        return arrivalsView;
    }

    @Nullable
    Walker find(String id) {
        return byId.get(id);
    }

    @Nullable
    Walker player() {
        return player;
    }

    Walker spawn(Actor actor) {
        if (byId.containsKey(actor.id()) && !spawned.containsKey(actor.id())) {
            throw new IllegalArgumentException("The scene already has an actor " + Words.quote(actor.id()) + ".");
        }
        spawned.put(actor.id(), actor);
        Walker walker = byId.get(actor.id());
        if (walker == null) {
            walker = enter(actor);
            byId.put(actor.id(), walker);
            walker.setSequence(walkers.size());
            walkers.add(walker);
        } else {
            walker.update(actor, animationsOf(actor), null);
            walker.restart();
        }
        return walker;
    }

    void despawn(String id) {
        if (spawned.remove(id) == null) {
            despawned.add(id);
        }
        update(context.scene, false);
    }

    /** Follows the scene, which was {@code before}. With {@code afresh}, characters are loaded again. */
    void update(Scene before, boolean afresh) {
        Scene scene = context.scene;
        if (afresh) {
            animationSets.clear();
        }
        animationSets.values().forEach(animations -> animations.fitTo(scene.bands()));
        List<String> earlierLevels = before.levelIds();
        boolean sameLevels =
                earlierLevels.equals(scene.levelIds()) && before.levelIndex(null) == scene.levelIndex(null);
        IntUnaryOperator renumbered = sameLevels ? null : level -> scene.findLevel(earlierLevels.get(level));
        List<Actor> actors = new ArrayList<>(scene.actors());
        actors.removeIf(actor -> despawned.contains(actor.id()));
        actors.replaceAll(this::asLeft);
        actors.addAll(spawned.values());
        Map<String, Walker> earlier = byId;
        byId = new HashMap<>();
        walkers.clear();
        for (Actor actor : actors) {
            if (byId.containsKey(actor.id())) {
                continue;
            }
            Walker walker = earlier.remove(actor.id());
            if (walker == null) {
                walker = enter(actor);
            } else {
                walker.update(actor, animationsOf(actor), renumbered);
            }
            walker.player = false;
            walker.setSequence(walkers.size());
            walkers.add(walker);
            byId.put(actor.id(), walker);
        }
        earlier.values().forEach(Walker::leave);
        player = byId.get(scene.playerId());
        if (player != null) {
            player.player = true;
        }
    }

    void leave(Walker walker) {
        if (!walker.player && !spawned.containsKey(walker.id())) {
            String level = context.scene.levelIds().get(walker.level());
            context.flags.setState(context.flags
                    .state()
                    .withActor(new ActorState(
                            context.file, walker.id(), walker.spot().point(), level)));
            walker.update(asLeft(walker.source()), animationsOf(walker.source()), null);
        }
    }

    @Nullable
    ActorState placeOf(String id) {
        return context.flags.state().actors().stream()
                .filter(place -> place.id().equals(id) && place.scene().equals(context.file))
                .findFirst()
                .orElse(null);
    }

    void follow(Walker walker, @Nullable Following following) {
        context.flags.setState(context.flags.state().withFollower(walker.id(), following));
        walker.stop();
        if (following == null) {
            walker.pursuit.end();
            leave(walker);
        }
    }

    void gatherFollowers() {
        Walker leader = player;
        for (Walker walker : walkers) {
            Following following = context.flags.state().followers().get(walker.id());
            if (leader != null && following != null && following.leader().equals(leader.id()) && !walker.player) {
                double behind = leader.facing() == Facing.LEFT ? following.distance() : -following.distance();
                Spot spot = new Spot(leader.x() + behind, leader.y(), leader.level());
                Ground ground =
                        terrainUpdater.terrain().ground(walker.character().radius());
                walker.placeAt(ground.contains(spot) && ground.connects(spot, leader.spot()) ? spot : leader.spot());
                walker.face(leader.facing());
            }
        }
    }

    void followFlags() {
        walkers.forEach(Walker::followFlags);
    }

    /** Has those who stand in new obstacles step out of them. */
    void avoid(List<TerrainUpdater.Obstacle> obstacles) {
        for (TerrainUpdater.Obstacle obstacle : obstacles) {
            walkers.stream().filter(walker -> obstacle.buries(walker.spot())).forEach(Walker::bury);
        }
    }

    void tick() {
        arrivals.clear();
        long now = context.clock.ticks();
        long ground = terrainUpdater.revision();
        for (int i = 0; i < walkers.size(); i++) {
            pursue(walkers.get(i), now);
            if (walkers.get(i).tick(now, ground)) {
                arrivals.add(walkers.get(i));
            }
        }
    }

    private void pursue(Walker walker, long now) {
        Map<String, Following> followers = context.flags.state().followers();
        Following following = followers.isEmpty() ? null : followers.get(walker.id());
        if (following != null) {
            walker.pursuit.keepUpWith(byId.get(following.leader()), following.distance(), now);
        }
    }

    private Actor asLeft(Actor actor) {
        ActorState place = context.flags.state().actors().isEmpty() ? null : placeOf(actor.id());
        return place == null ? actor : actor.withAt(place.at()).withLevel(place.level());
    }

    private Walker enter(Actor actor) {
        Walker walker = new Walker(actor, animationsOf(actor), context, terrainUpdater, props);
        walker.followFlags();
        return walker;
    }

    private AnimationSet animationsOf(Actor actor) {
        return animationSets.computeIfAbsent(actor.character(), path -> {
            FilePath file = path.from(context.file);
            // A character that breaks a rule, such as variants with different states, has none of its images read.
            Parsed<CharacterSpec> parsed = context.assets.documents().read(file, CharacterSpec.class);
            boolean sound = parsed.problems().stream().noneMatch(Problem::isError);
            AnimationSet animations = new AnimationSet(sound ? parsed.value() : null, file, context.assets.sprites());
            animations.fitTo(context.scene.bands());
            return animations;
        });
    }
}
