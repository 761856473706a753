package dev.groundline.story;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the actions of hotspots in order, one hotspot after another. */
final class Script {
    private final World world;
    private final Hotspots hotspots;
    private final GameListener listener;
    private final Effects effects;

    private final Deque<Hotspot> turns = new ArrayDeque<>();

    /** What is left of the hotspot that is running. */
    private final Deque<Action> actions = new ArrayDeque<>();

    private RunningAction current = RunningAction.DONE;

    Script(World world, Hotspots hotspots, GameListener listener, Consumer<Effect.GoTo> exit) {
        this.world = world;
        this.hotspots = hotspots;
        this.listener = listener;
        this.effects = new Effects(world, listener, goTo -> {
            actions.clear();
            turns.clear();
            exit.accept(goTo);
        });
    }

    boolean isRunning() {
        return !current.isDone() || !actions.isEmpty() || !turns.isEmpty();
    }

    @Nullable
    Speech speech() {
        return current instanceof SpokenLine line ? line.speech : null;
    }

    /** How often a script has sent the player somewhere. */
    int playerWalks() {
        return effects.playerWalks();
    }

    /** Runs a hotspot once those before it have ended, walking the player to its {@code walkTo} first. */
    void enqueue(Hotspot hotspot) {
        turns.add(hotspot);
    }

    /** Ends the line that is showing, if one is. */
    void skipSpeech() {
        if (current instanceof SpokenLine line) {
            line.skip();
            proceed();
        }
    }

    void tick() {
        current.tick();
        proceed();
    }

    /** Runs actions until one takes time. */
    void proceed() {
        while (current.isDone()) {
            RunningAction ended = current;
            current = RunningAction.DONE;
            ended.end();
            if (!actions.isEmpty()) {
                begin(actions.remove());
            } else if (!turns.isEmpty()) {
                begin(turns.remove());
            } else {
                effects.release();
                return;
            }
        }
    }

    private void begin(Action action) {
        if (!world.flags().satisfy(action.when())) {
            return;
        }
        RunningAction begun = effects.begin(action.effect());
        // A listener of an instant action may have clicked, and so begun a later one.
        if (current.isDone()) {
            current = begun;
        }
        // Told last, so that a listener finds the line showing and can skip it.
        if (begun instanceof SpokenLine line) {
            listener.said(line.speech.speaker(), line.speech.text());
        }
    }

    private void begin(Hotspot hotspot) {
        // What ran while it waited, perhaps this same hotspot, may have done away with it.
        if (hotspot.on() == Hotspot.Trigger.ENTER && !world.flags().satisfy(hotspot.when())) {
            return;
        }
        actions.addAll(hotspot.actions());
        Spot approach = hotspots.approachTo(hotspot);
        Walker player = world.player();
        if (approach != null && player != null) {
            current = effects.walk(player, approach, () -> {
                if (!player.reachedGoal()) {
                    actions.clear();
                }
            });
        }
    }
}
