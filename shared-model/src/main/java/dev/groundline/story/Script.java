package dev.groundline.story;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Action;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Waypoint;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the actions of hotspots, one hotspot after another. An action whose actor or prop is missing is skipped. */
final class Script {
    private final World world;
    private final Hotspots hotspots;
    private final Belongings belongings;
    private final GameListener listener;
    private final Consumer<Effect.GoTo> exit;
    private final Deque<Hotspot> turns = new ArrayDeque<>();
    /** What is left of the hotspot that is running. */
    private final Deque<Action> actions = new ArrayDeque<>();

    /** Actors that the script has used. They keep from their errands until it ends. */
    private final Deque<Walker> engaged = new ArrayDeque<>();

    private long waitTicks;
    private int playerWalks;
    private @Nullable Walker walking;
    /** Whether the walk under way is to a hotspot, whose actions are dropped if it falls short. */
    private boolean mustArrive;

    private @Nullable Walker playing;
    private @Nullable Speech speech;

    Script(World world, Hotspots hotspots, Belongings belongings, GameListener listener, Consumer<Effect.GoTo> exit) {
        this.world = world;
        this.hotspots = hotspots;
        this.belongings = belongings;
        this.listener = listener;
        this.exit = exit;
    }

    boolean isRunning() {
        return isWaiting() || !actions.isEmpty() || !turns.isEmpty();
    }

    @Nullable
    Speech speech() {
        return speech;
    }

    /** How often a script has sent the player somewhere. */
    int playerWalks() {
        return playerWalks;
    }

    /** Runs a hotspot once those before it have ended, walking the player to its {@code walkTo} first. */
    void enqueue(Hotspot hotspot) {
        turns.add(hotspot);
    }

    /** Ends the line that is showing, if one is. */
    void skipSpeech() {
        if (speech != null) {
            waitTicks = 0;
            proceed();
        }
    }

    void tick() {
        waitTicks = Math.max(0, waitTicks - 1);
        proceed();
    }

    /** Runs actions until one takes time. */
    void proceed() {
        while (!isWaiting()) {
            endAction();
            if (!actions.isEmpty()) {
                Action action = actions.remove();
                if (world.flags().satisfy(action.when())) {
                    run(action.effect());
                }
            } else if (!turns.isEmpty()) {
                begin(turns.remove());
            } else {
                while (!engaged.isEmpty()) {
                    engaged.remove().setBusy(false);
                }
                return;
            }
        }
    }

    private boolean isWaiting() {
        return waitTicks > 0 || (walking != null && walking.isPresent() && walking.isWalking());
    }

    private void begin(Hotspot hotspot) {
        // What ran while it waited, perhaps this same hotspot, may have done away with it.
        if (hotspot.on() == Hotspot.Trigger.ENTER && !world.flags().satisfy(hotspot.when())) {
            return;
        }
        actions.addAll(hotspot.actions());
        Spot approach = hotspots.approachTo(hotspot);
        if (approach != null) {
            engage(null).ifPresent(player -> walk(player, approach));
            mustArrive = true;
        }
    }

    private void endAction() {
        if (mustArrive && walking != null && !walking.reachedGoal()) {
            actions.clear();
        }
        mustArrive = false;
        if (playing != null) {
            playing.rest();
        }
        playing = null;
        walking = null;
        speech = null;
    }

    private void run(Effect effect) {
        if (effect instanceof Effect.SetFlag set) {
            world.flags().set(set.flag());
        } else if (effect instanceof Effect.ClearFlag clear) {
            world.flags().clear(clear.flag());
        } else if (effect instanceof Effect.Say say) {
            say(say);
        } else if (effect instanceof Effect.Play play) {
            engage(play.actor()).ifPresent(actor -> play(actor, play));
        } else if (effect instanceof Effect.Face face) {
            engage(face.actor()).ifPresent(actor -> actor.face(face.facing()));
        } else if (effect instanceof Effect.Wait wait) {
            waitTicks = Ticks.in(wait.seconds());
        } else if (effect instanceof Effect.WalkTo walk) {
            engage(walk.actor()).ifPresent(actor -> walk(actor, spotOf(walk.goal(), actor)));
        } else if (effect instanceof Effect.Carry carry) {
            carry(carry);
        } else if (effect instanceof Effect.Drop drop) {
            belongings.drop(world, drop.prop(), drop.at());
        } else if (effect instanceof Effect.Sound sound) {
            listener.sounded(sound.file().from(world.file()), sound.volume());
        } else if (effect instanceof Effect.DriftScale drift) {
            world.clock().scaleDrift(drift.scale());
        } else if (effect instanceof Effect.Emit emit) {
            listener.emitted(emit.event());
        } else if (effect instanceof Effect.GoTo goTo) {
            actions.clear();
            turns.clear();
            exit.accept(goTo);
        }
    }

    private void say(Effect.Say say) {
        String speaker = Objects.requireNonNullElse(
                say.speaker(), Objects.requireNonNullElse(world.scene().playerId(), ""));
        // A wanderer stands still to speak. The player may be passing through, and walks on.
        engage(speaker).filter(actor -> !actor.equals(world.player())).ifPresent(Walker::stop);
        speech = new Speech(say.text(), speaker);
        waitTicks = Ticks.in(Objects.requireNonNullElse(say.seconds(), Speech.readingSeconds(say.text())));
        listener.said(speaker, say.text());
    }

    private void play(Walker actor, Effect.Play play) {
        double cycle = actor.play(play.state());
        Double seconds = play.seconds();
        playing = actor;
        // A state of one frame has no cycle, and should still be seen.
        waitTicks = seconds != null ? Ticks.in(seconds) : cycle > 0 ? (long) Math.ceil(cycle) : Ticks.PER_SECOND / 2;
    }

    private void carry(Effect.Carry carry) {
        PlacedProp prop = world.prop(carry.prop());
        if (prop != null) {
            engage(carry.actor()).ifPresent(actor -> belongings.carry(world, prop, actor, carry.offset()));
        }
    }

    private Spot spotOf(Waypoint goal, Walker actor) {
        return new Spot(
                goal.at(), goal.level() == null ? actor.level() : world.scene().levelIndex(goal.level()));
    }

    private void walk(Walker actor, Spot goal) {
        actor.walkTo(goal);
        walking = actor;
        playerWalks += actor.equals(world.player()) ? 1 : 0;
    }

    private Optional<Walker> engage(@Nullable String id) {
        Walker actor = id == null ? world.player() : world.actor(id);
        if (actor != null) {
            actor.setBusy(true);
            engaged.add(actor);
        }
        return Optional.ofNullable(actor);
    }
}
