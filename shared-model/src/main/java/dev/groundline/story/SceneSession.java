package dev.groundline.story;

import dev.groundline.compose.Composer;
import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.scene.Step;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The story's stay in one scene: it turns clicks and steps into walks and scripts. */
final class SceneSession {
    final World world;
    final Composer composer;
    final Hotspots hotspots;
    final Script script;
    final HotspotAim aim;

    private final Game game;

    private final Consumer<Hotspot> onEnter = this::entered;

    /** The hotspot that the player is walking to. Unlike a script's walk, a click or a key calls this one off. */
    private @Nullable Hotspot approaching;

    SceneSession(Game game, World world) {
        this.game = game;
        this.world = world;
        this.composer = new Composer(world);
        this.hotspots = new Hotspots(world);
        this.script = new Script(game, world, hotspots);
        this.aim = new HotspotAim(game, world, hotspots);
    }

    void begin() {
        hotspots.arrive();
        // Conditions are read as the scene opens, so one start hotspot's flag does not set off the next.
        for (Hotspot hotspot : world.scene().hotspots()) {
            if (hotspot.on() == Hotspot.Trigger.START && script.effects.test(hotspot.when())) {
                script.enqueue(hotspot, true);
            }
        }
        script.proceed();
    }

    boolean isSettled() {
        Walker player = world.player();
        boolean roams = player != null
                && (player.source().wander() != null
                        || !player.source().patrol().isEmpty());
        return script.isAsking()
                || (!script.isRunning() && approaching == null && (player == null || roams || player.isStill()));
    }

    /** Takes a click or a use of items while no script runs. False where the player lacks one of them. */
    boolean perform(Step.Move move) {
        if (!move.items().stream().allMatch(world.flags()::has)) {
            return false;
        }
        game.listeners.acted(move);
        if (move instanceof Step.Click click) {
            click(click.at(), click.item());
        } else if (move instanceof Step.Combine both) {
            run(game.spec().combineScript(both.item(), both.other(), world.flags()));
        } else if (move instanceof Step.LookAt look) {
            ScriptSource source = game.spec().lookScript(look.item());
            if (source != null) {
                run(source);
            }
        }
        return true;
    }

    private void click(Point point, @Nullable String item) {
        Hotspot hotspot = hotspots.at(point.x(), point.y(), item);
        Walker player = world.player();
        approaching = null;
        if (hotspot != null) {
            approach(hotspot);
        } else if (item != null) {
            run(game.spec().nothingFitsScript());
        } else if (player != null && player.isPresent()) {
            player.walkTo(world.levels().goalOfClick(point, player.level()));
        }
    }

    /** Stops the player, and runs one of the game file's scripts. */
    private void run(ScriptSource source) {
        Walker player = world.player();
        if (player != null) {
            player.stop();
        }
        approaching = null;
        script.enqueue(source);
        script.proceed();
    }

    void steer(double dx, double dy) {
        Walker player = world.player();
        if (player != null) {
            boolean steered = !script.isRunning() && (dx != 0 || dy != 0);
            player.steer(steered ? dx : 0, steered ? dy : 0);
            approaching = steered ? null : approaching;
        }
    }

    void tick() {
        Walker player = world.player();
        int level = player == null ? 0 : player.level();

        holdForApproach(player);
        world.tick();
        if (player != null && player.level() != level) {
            world.levels().followPlayer();
        }
        int walksBefore = script.effects.playerWalks();
        script.tick();
        hotspots.followPlayer(onEnter);
        Hotspot goal = approaching;
        if (goal != null && player != null && world.arrivals().contains(player) && !player.isWalking()) {
            approaching = null;
            String item = goal.item();
            if (player.reachedGoal()
                    && script.effects.test(goal.when())
                    && (item == null || world.flags().has(item))) {
                script.enqueue(goal, false);
            }
        }
        script.proceed();
        if (script.effects.playerWalks() != walksBefore
                || player == null
                || !player.isPresent()
                || player.isMovedByGame()
                || game.ended() != null) {
            approaching = null;
        } else if (approaching != null && !script.isRunning() && !player.isWalking()) {
            // A script on the way made the player stop and act. Now it goes on.
            Hotspot interrupted = approaching;
            approaching = null;
            approach(interrupted);
        }
    }

    /** Takes an edited version of the scene, and keeps the player's place. */
    void reload(Scene scene) {
        Walker player = world.player();
        Spot place = player == null ? null : player.spot();
        String level = place == null ? null : world.scene().levelIds().get(place.level());
        world.update(scene);
        world.reloadAssets();
        if (player != null && place != null && scene.findLevel(level) >= 0) {
            Spot kept = new Spot(place.point(), scene.findLevel(level));
            if (!kept.equals(player.spot())) {
                player.placeAt(kept);
            }
        }
        hotspots.arrive();
    }

    /** Writes or reads what it does with its world, which is kept apart. */
    void keep(SaveData data, @Nullable Checkpoint checkpoint) {
        hotspots.keep(data.part("feet"));
        String goal = data.name("approaching", approaching == null ? null : approaching.id(), data.ids());
        approaching = hotspots.find(goal);
        script.keep(data.part("script"), checkpoint);
    }

    /** Takes up a save in a world that is back at its checkpoint. */
    void restart(SaveData data) {
        hotspots.arrive();
        script.restart(data.part("script"));
    }

    /**
     * An actor waits for the player that is walking to it. The player does not roam meanwhile, or the end of a stroll
     * would pass for its arrival. Both are let go again after each tick.
     */
    private void holdForApproach(@Nullable Walker player) {
        if (approaching != null && player != null) {
            script.effects.engage(player);
        }
        if (approaching != null && approaching.actor() != null && !script.isRunning()) {
            script.effects.hold(approaching.actor());
        }
    }

    private void entered(Hotspot hotspot) {
        if (game.ended() != null) {
            return;
        }
        Walker player = world.player();
        if (player != null) {
            player.steer(0, 0);
        }
        if ((hotspot.walkTo() != null || hotspot.walkUp() != null) && !script.isRunning()) {
            approach(hotspot);
        } else {
            // A running script may be walking the player, and must not have it led away.
            script.enqueue(hotspot, true);
        }
    }

    private void approach(Hotspot hotspot) {
        Walker player = world.player();
        Spot place = hotspots.approachTo(hotspot);
        if (place != null && player != null) {
            player.walkTo(place);
            approaching = hotspot;
            return;
        }
        if (player != null) {
            player.stop();
        }
        script.enqueue(hotspot, true);
        script.proceed();
    }
}
