package dev.groundline.story;

import dev.groundline.compose.Composer;
import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Point;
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

    private final Consumer<Hotspot> onEnter = this::entered;

    /** The hotspot that the player is walking to. Unlike a script's walk, a click or a key calls this one off. */
    private @Nullable Hotspot approaching;

    SceneSession(World world, GameListener listener, Consumer<Effect.GoTo> exit) {
        this.world = world;
        this.composer = new Composer(world);
        this.hotspots = new Hotspots(world);
        this.script = new Script(world, hotspots, listener, exit);
    }

    void begin() {
        hotspots.arrive();
        // Conditions are read as the scene opens, so one start hotspot's flag does not set off the next.
        for (Hotspot hotspot : world.scene().hotspots()) {
            if (hotspot.on() == Hotspot.Trigger.START && world.flags().satisfy(hotspot.when())) {
                script.enqueue(hotspot);
            }
        }
        script.proceed();
    }

    boolean isSettled() {
        Walker player = world.player();
        boolean roams = player != null
                && (player.source().wander() != null
                        || !player.source().patrol().isEmpty());
        return !script.isRunning() && approaching == null && (player == null || roams || player.isStill());
    }

    void click(Point point) {
        if (script.isRunning()) {
            script.skipSpeech();
            return;
        }
        Hotspot hotspot = hotspots.at(point.x(), point.y());
        Walker player = world.player();
        approaching = null;
        if (hotspot != null) {
            approach(hotspot);
        } else if (player != null && player.isPresent()) {
            player.walkTo(world.levels().goalOfClick(point, player.level()));
        }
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

        world.tick();
        if (player != null && player.level() != level) {
            world.levels().followPlayer();
        }
        int walksBefore = script.playerWalks();
        script.tick();
        hotspots.followPlayer(onEnter);
        Hotspot goal = approaching;
        if (goal != null && player != null && world.arrivals().contains(player) && !player.isWalking()) {
            approaching = null;
            if (player.reachedGoal() && world.flags().satisfy(goal.when())) {
                script.enqueue(goal.withWalkTo(null));
            }
        }
        script.proceed();
        if (script.playerWalks() != walksBefore || player == null || !player.isPresent() || player.isMovedByGame()) {
            approaching = null;
        } else if (approaching != null && !script.isRunning() && !player.isWalking()) {
            // A script on the way made the player stop and act. Now it goes on.
            Hotspot interrupted = approaching;
            approaching = null;
            approach(interrupted);
        }
    }

    /** Writes or reads what it does with its world, which is kept apart. */
    void keep(SaveData data) {
        hotspots.keep(data.part("feet"));
        String goal = data.optionalText("approaching", approaching == null ? null : approaching.id());
        approaching = world.scene().hotspots().stream()
                .filter(hotspot -> hotspot.id().equals(goal))
                .findFirst()
                .orElse(null);
    }

    private void entered(Hotspot hotspot) {
        Walker player = world.player();
        if (player != null) {
            player.steer(0, 0);
        }
        if (hotspot.walkTo() != null && !script.isRunning()) {
            approach(hotspot);
        } else {
            // A running script may be walking the player, and must not have it led away.
            script.enqueue(hotspot);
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
        script.enqueue(hotspot);
        script.proceed();
    }
}
