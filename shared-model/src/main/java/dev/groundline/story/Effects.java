package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Ticks;
import dev.groundline.story.ActorAction.PlayedState;
import dev.groundline.story.ActorAction.ScriptedWalk;
import dev.groundline.world.PlacedProp;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes each kind of {@link Effect} happen in one world. One whose actor or prop is missing does nothing. */
final class Effects {
    final Game game;
    final World world;
    final GameListener listener;
    final CameraDirector director;
    /** Those that are showing, the oldest first. */
    final List<SpokenLine> lines = new ArrayList<>();
    /** Those that are under way, whether or not they offer replies now. */
    final List<Conversation> conversations = new ArrayList<>();
    /** The sounds begun since time last passed. They belong to a line that comes next. */
    final List<FilePath> freshSounds = new ArrayList<>();

    private final Map<Class<? extends Effect>, BiFunction<Effect, ScriptScope, RunningAction>> byKind = new HashMap<>();
    /** Actors that a script has used. They neither wander nor patrol until it ends. */
    private final List<Walker> engaged = new ArrayList<>();

    private int playerWalks;

    /** {@code stopScripts} is run by the actions after which nothing runs. */
    Effects(Game game, World world, Runnable stopScripts) {
        this.game = game;
        this.world = world;
        this.listener = game.listeners;
        this.director = new CameraDirector(world);
        for (Class<? extends Effect> kind : List.of(
                Effect.SetFlag.class,
                Effect.ClearFlag.class,
                Effect.GiveItem.class,
                Effect.TakeItem.class,
                Effect.AddToCounter.class)) {
            instant(kind, (effect, scope) -> apply(effect));
        }
        instant(Effect.EndGame.class, (end, scope) -> {
            stopScripts.run();
            apply(end);
            listener.ended(end.name());
        });
        instant(Effect.GoTo.class, (exit, scope) -> {
            stopScripts.run();
            game.flow.leave(new Effect.GoTo(exit.scene().from(scope.file()), exit.entry()));
        });
        instant(Effect.Face.class, (face, scope) -> face(face));
        instant(Effect.Carry.class, (carry, scope) -> carry(carry));
        instant(Effect.Drop.class, (drop, scope) -> world.drop(drop.prop(), drop.at()));
        instant(Effect.Follow.class, (follow, scope) -> follow(follow));
        instant(Effect.Sound.class, this::sound);
        instant(Effect.PlayMusic.class, (music, scope) -> game.music.play(music, scope.file()));
        instant(Effect.Emit.class, (emit, scope) -> listener.emitted(emit.event()));
        lasting(Effect.Wait.class, (wait, scope) -> timed(wait.seconds(), () -> {}));
        lasting(Effect.MoveCamera.class, (move, scope) -> timed(move.seconds(), () -> director.start(move)));
        lasting(Effect.Say.class, (say, scope) -> new SpokenLine(say, scope, this));
        lasting(Effect.Play.class, (play, scope) -> new PlayedState(play, this));
        lasting(Effect.WalkTo.class, (walk, scope) -> new ScriptedWalk(walk, this));
        lasting(Effect.SlideTo.class, (slide, scope) -> new Tween.SlideTween(slide, this));
        lasting(Effect.DriftScale.class, (drift, scope) -> new Tween.DriftTween(drift, world));
        lasting(Effect.Animate.class, (animate, scope) -> new Tween.FrameTween(animate, world));
        lasting(Effect.InOrder.class, (list, scope) -> new ActionSequence(list.actions(), scope, this));
        lasting(Effect.Together.class, (together, scope) -> new ActionGroup.AllAtOnce(together, scope, this));
        lasting(Effect.Branch.class, (branch, scope) -> new ActionGroup.TakenBranch(branch, scope, this));
        lasting(Effect.OfferReplies.class, (offer, scope) -> new Conversation(offer, scope, this));
    }

    Set<Class<? extends Effect>> kinds() {
        return byKind.keySet();
    }

    RunningAction create(Effect effect, ScriptScope scope) {
        return Objects.requireNonNull(byKind.get(effect.getClass())).apply(effect, scope);
    }

    void begin(Effect effect, RunningAction action) {
        listener.began(effect);
        action.begin();
        if (!action.isDone() && effect.branches().isEmpty()) {
            freshSounds.clear();
        }
    }

    boolean test(Condition condition) {
        listener.tested(condition);
        return world.flags().satisfy(condition);
    }

    /** The actor of that id, or the player for none. */
    @Nullable
    Walker actor(@Nullable String id) {
        return id == null ? world.player() : world.actor(id);
    }

    void engage(Walker actor) {
        actor.setBusy(true);
        if (!engaged.contains(actor)) {
            engaged.add(actor);
        }
    }

    /** Engages an actor, and has it stand still unless it is the player. */
    void hold(String id) {
        Walker actor = world.actor(id);
        if (actor != null) {
            engage(actor);
            if (!actor.equals(world.player())) {
                actor.stop();
            }
        }
    }

    /** Engages an actor that a script is about to move. */
    void takeOver(Walker actor) {
        engage(actor);
        playerWalks += actor.equals(world.player()) ? 1 : 0;
    }

    void send(Walker actor, Spot goal) {
        takeOver(actor);
        actor.walkTo(goal);
        freshSounds.clear();
    }

    /** How often a script has sent the player somewhere. */
    int playerWalks() {
        return playerWalks;
    }

    /** Lets the actors and the camera go, once no script runs. */
    void release() {
        freshSounds.clear();
        while (!engaged.isEmpty()) {
            engaged.remove(engaged.size() - 1).setBusy(false);
        }
        Walker player = world.player();
        if (player != null && world.flags().state().followers().containsKey(player.id())) {
            world.follow(player, null);
        }
        director.goHome();
    }

    void keep(SaveData data) {
        director.keep(data.part("camera"));
        List<String> ids =
                data.names("engaged", engaged.stream().map(Walker::id).toList(), data.ids());
        if (data.isReading()) {
            ids.stream().map(world::actor).filter(Objects::nonNull).forEach(engaged::add);
        }
    }

    private <E extends Effect> void lasting(Class<E> kind, BiFunction<E, ScriptScope, RunningAction> create) {
        byKind.put(kind, (effect, scope) -> create.apply(kind.cast(effect), scope));
    }

    private <E extends Effect> void instant(Class<E> kind, BiConsumer<E, ScriptScope> run) {
        lasting(kind, (effect, scope) -> timed(0, () -> run.accept(effect, scope)));
    }

    private static RunningAction timed(double seconds, Runnable start) {
        return new RunningAction() {
            @Override
            void begin() {
                length = Ticks.in(seconds);
                start.run();
            }
        };
    }

    private void apply(Effect effect) {
        world.flags().setState(effect.applyTo(world.flags().state()));
        game.music.follow();
    }

    private void face(Effect.Face face) {
        Walker actor = actor(face.actor());
        if (actor != null) {
            engage(actor);
            actor.face(face.facing());
        }
    }

    private void carry(Effect.Carry carry) {
        PlacedProp prop = world.prop(carry.prop());
        Walker actor = actor(carry.actor());
        if (prop != null && actor != null) {
            engage(actor);
            world.carry(prop, actor, carry.offset());
        }
    }

    private void follow(Effect.Follow follow) {
        Walker actor = actor(follow.actor());
        if (actor != null) {
            takeOver(actor);
            world.follow(actor, follow.stop() ? null : new GameState.Following(follow.leader(), follow.distance()));
        }
    }

    private void sound(Effect.Sound sound, ScriptScope scope) {
        FilePath file = sound.file().from(scope.file());
        freshSounds.add(file);
        listener.sounded(file, sound.volume());
    }
}
