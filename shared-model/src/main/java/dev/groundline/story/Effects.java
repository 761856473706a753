package dev.groundline.story;

import dev.groundline.navigation.Spot;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.State;
import dev.groundline.scene.Ticks;
import dev.groundline.scene.Waypoint;
import dev.groundline.story.RunningAction.Timed;
import dev.groundline.story.RunningAction.Walking;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Begins each kind of {@link Effect} in one world. One whose actor or prop is missing does nothing. */
final class Effects {
    private final World world;
    private final GameListener listener;
    private final Map<Class<? extends Effect>, Function<Effect, RunningAction>> byKind = new HashMap<>();

    /** Actors that a script has used. They neither wander nor patrol until it ends. */
    private final Deque<Walker> engaged = new ArrayDeque<>();

    /** The sounds begun since time last passed. They belong to a line that comes next. */
    private final List<FilePath> freshSounds = new ArrayList<>();

    private int playerWalks;

    Effects(World world, GameListener listener, Consumer<Effect.GoTo> exit) {
        this.world = world;
        this.listener = listener;
        instant(Effect.SetFlag.class, set -> world.flags().set(set.flag()));
        instant(Effect.ClearFlag.class, clear -> world.flags().clear(clear.flag()));
        instant(Effect.Face.class, this::face);
        instant(Effect.Carry.class, this::carry);
        instant(Effect.Drop.class, drop -> world.drop(drop.prop(), drop.at()));
        instant(Effect.Sound.class, this::sound);
        instant(Effect.DriftScale.class, drift -> world.clock().scaleDrift(drift.scale()));
        instant(Effect.Emit.class, emit -> listener.emitted(emit.event()));
        instant(Effect.GoTo.class, exit);
        lasting(Effect.Say.class, this::say);
        lasting(Effect.Play.class, this::play);
        lasting(Effect.Wait.class, wait -> new Timed(Ticks.in(wait.seconds()), () -> {}));
        lasting(Effect.WalkTo.class, this::walk);
    }

    Set<Class<? extends Effect>> kinds() {
        return byKind.keySet();
    }

    RunningAction begin(Effect effect) {
        RunningAction action =
                Objects.requireNonNull(byKind.get(effect.getClass())).apply(effect);
        if (!action.isDone()) {
            freshSounds.clear();
        }
        return action;
    }

    /** Walks an actor for a script. {@code onEnd} runs when it has stopped, at the goal or short of it. */
    RunningAction walk(Walker actor, Spot goal, Runnable onEnd) {
        engage(actor.id());
        actor.walkTo(goal);
        playerWalks += actor.equals(world.player()) ? 1 : 0;
        freshSounds.clear();
        return new Walking(actor, onEnd);
    }

    /** How often a script has sent the player somewhere. */
    int playerWalks() {
        return playerWalks;
    }

    /** Lets the actors go, once no script runs. */
    void release() {
        freshSounds.clear();
        while (!engaged.isEmpty()) {
            engaged.remove().setBusy(false);
        }
    }

    private <E extends Effect> void lasting(Class<E> kind, Function<E, RunningAction> begin) {
        byKind.put(kind, effect -> begin.apply(kind.cast(effect)));
    }

    private <E extends Effect> void instant(Class<E> kind, Consumer<E> run) {
        lasting(kind, effect -> {
            run.accept(effect);
            return RunningAction.DONE;
        });
    }

    private RunningAction say(Effect.Say say) {
        String speaker = Objects.requireNonNullElse(
                say.speaker(), Objects.requireNonNullElse(world.scene().playerId(), ""));
        // A wanderer stands still to speak. The player may be passing through, and walks on.
        Walker actor = engage(speaker);
        if (actor != null && !actor.equals(world.player())) {
            actor.stop();
        }
        long ticks = Ticks.in(Objects.requireNonNullElse(say.seconds(), Speech.readingSeconds(say.text())));
        List<FilePath> sounds = List.copyOf(freshSounds);
        return new SpokenLine(new Speech(say.text(), speaker), ticks, () -> sounds.forEach(listener::soundStopped));
    }

    private RunningAction play(Effect.Play play) {
        Walker actor = engage(play.actor());
        if (actor == null) {
            return RunningAction.DONE;
        }
        double cycle = actor.play(actor.states().contains(play.state()) ? play.state() : State.IDLE);
        Double seconds = play.seconds();
        // A state of one frame has no cycle, and should still be seen.
        long ticks = seconds != null ? Ticks.in(seconds) : cycle > 0 ? (long) Math.ceil(cycle) : Ticks.PER_SECOND / 2;
        return new Timed(ticks, actor::rest);
    }

    private RunningAction walk(Effect.WalkTo walk) {
        Walker actor = engage(walk.actor());
        if (actor == null) {
            return RunningAction.DONE;
        }
        Waypoint goal = walk.goal();
        int level = goal.level() == null ? actor.level() : world.scene().levelIndex(goal.level());
        return walk(actor, new Spot(goal.at(), level), () -> {});
    }

    private void face(Effect.Face face) {
        Walker actor = engage(face.actor());
        if (actor != null) {
            actor.face(face.facing());
        }
    }

    private void carry(Effect.Carry carry) {
        PlacedProp prop = world.prop(carry.prop());
        Walker actor = prop == null ? null : engage(carry.actor());
        if (prop != null && actor != null) {
            world.carry(prop, actor, carry.offset());
        }
    }

    private void sound(Effect.Sound sound) {
        FilePath file = sound.file().from(world.file());
        freshSounds.add(file);
        listener.sounded(file, sound.volume());
    }

    /** The actor of that id, or the player for none. */
    private @Nullable Walker engage(@Nullable String id) {
        Walker actor = id == null ? world.player() : world.actor(id);
        if (actor != null) {
            actor.setBusy(true);
            engaged.add(actor);
        }
        return actor;
    }
}
