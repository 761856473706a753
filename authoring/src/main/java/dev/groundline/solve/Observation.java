package dev.groundline.solve;

import dev.groundline.format.ProblemException;
import dev.groundline.navigation.Route;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.solve.StateChange.Write;
import dev.groundline.solve.StoryLogic.OfferedReply;
import dev.groundline.solve.StoryLogic.ReplyMenu;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Watches the real game play one input from one state, and notes all that it reads and writes. Every other state that
 * reads the same has the same outcome.
 */
final class Observation implements GameListener {
    /** The scenes, hotspots and replies that ran, in order. */
    final List<StoryPart> ran = new ArrayList<>();

    private final StoryModel model;
    private final Game game;
    private final int[] before;
    private final List<Midway> moments = new ArrayList<>();

    /** What the game may look at whenever it likes, so that it is read at every moment. */
    private final Set<SceneFeature> watched = new LinkedHashSet<>();

    private final Set<ReplyMenu> offers = new LinkedHashSet<>();
    private final BitSet moved = new BitSet();
    private int guard = StateSets.ALL;
    private @Nullable StoryPart cause;
    private @Nullable StoryPart reply;

    private Walker.@Nullable PlannedWalk lastWalk;

    /** At first it may be one that ended before the input, in a world that has been used before. */
    private @Nullable Route latestRoute;

    Observation(StoryModel model, Game game, int[] before) {
        this.model = model;
        this.game = game;
        this.before = before;
        moments.add(new Midway(model.variables, model.sets));
        game.addListener(this);
        enter();
    }

    SceneSurvey survey() {
        return model.surveyOf(game.world().file());
    }

    /** The first part that did something which matters, else the reply that was picked, else the scene. */
    StoryPart cause() {
        return cause != null
                ? cause
                : reply != null ? reply : model.story.partAt(game.world().file(), "");
    }

    void watch(SceneFeature feature) {
        watched.add(feature);
    }

    /** Returns whether it holds. */
    boolean read(Condition condition) {
        return read(now().where(condition));
    }

    /** Answers without reading. */
    boolean holds(Condition condition) {
        return game.world().flags().satisfy(condition);
    }

    void picked(OfferedReply picked) {
        ran.add(picked.part);
        reply = picked.part;

        if (picked.reply.once()) {
            cause = picked.part;
            write(new Write(model.variables.numberOf(picked.memory), 1, false));
        }
        for (OfferedReply each = picked; each != null; each = each.offer.parent()) {
            offers.addAll(each.reply.again() ? List.of(each.offer) : List.of());
        }
    }

    /** Whether the player has set out for a goal that it cannot reach, by a way on which nothing can happen. */
    boolean fallsShort() {
        return lastWalk != null
                && !lastWalk.route().reached()
                && lastWalk.route().end().distanceTo(lastWalk.goal()) > 1
                && survey().triggersOn(lastWalk.route()).findAny().isEmpty();
    }

    /** Takes note of any new route of the player's. Call it after each tick. */
    @SuppressWarnings("ReferenceEquality") // Each plan is a new object, and most ticks bring none.
    void followPlayer() {
        Walker player = game.world().player();
        Walker.PlannedWalk walk = player == null ? null : player.lastWalk();
        if (walk != null && walk.route() != latestRoute) {
            lastWalk = walk;
            latestRoute = walk.route();
            survey().bearingOn(walk.route(), walk.goal()).forEach(this::watch);
        }
    }

    @Override
    public void sceneOpened(World world) {
        ran.add(model.story.partAt(world.file(), ""));
        enter();
    }

    @Override
    public void scriptBegan(FilePath file, String name) {
        ran.add(model.story.script(file, name));
    }

    @Override
    public void tested(Condition condition) {
        if (model.logic.matters(condition)) {
            read(condition);
        }
    }

    @Override
    public void began(Effect effect) {
        followPlayer();
        if (cause == null
                && !ran.isEmpty()
                && (effect.branches().isEmpty() || effect instanceof Effect.OfferReplies)
                && model.logic.matters(effect, game.world().file())) {
            cause = ran.get(ran.size() - 1);
        }
        ReplyMenu offer = model.logic.offerOf(effect);
        offers.addAll(offer == null ? List.of() : List.of(offer));
        int variable = model.variables.numberOf(StoryLogic.keyOf(effect));
        if (variable >= 0) {
            write(
                    effect instanceof Effect.AddToCounter add
                            ? new Write(variable, add.by(), true)
                            : new Write(
                                    variable,
                                    effect instanceof Effect.SetFlag || effect instanceof Effect.GiveItem ? 1 : 0,
                                    false));
        }
        model.things.movedBy(effect, survey().world).stream()
                .mapToInt(model.variables::numberOf)
                .filter(number -> number >= 0)
                .forEach(moved::set);
        Walker player = game.world().player();
        if (player != null && (variable >= 0 || !moved.isEmpty())) {
            // An obstacle may appear under its feet.
            survey().obstacles.stream()
                    .filter(obstacle -> obstacle.isNear(player.spot().point(), 1))
                    .forEach(this::watch);
        }
    }

    @Override
    public void failed(ProblemException problem) {
        throw problem;
    }

    /** What the input has done. Ask once the game has settled, and before asking for the guard. */
    StateChange change() {
        SortedMap<Integer, Write> writes = new TreeMap<>(now().writes());
        if (!moved.isEmpty()) {
            int[] after = model.variables.of(game.world());
            moved.stream()
                    .filter(variable -> after[variable] != before[variable])
                    .forEach(variable -> writes.put(variable, new Write(variable, after[variable], false)));
        }
        return new StateChange(List.copyOf(writes.values()));
    }

    /** The states that read the same. */
    int guard() {
        watched.forEach(feature -> feature.variables().forEach(key -> moved.set(model.variables.numberOf(key))));
        moved.stream().forEach(variable -> read(moments.get(0).whereValue(variable, before[variable])));
        for (Midway moment : moments) {
            watched.forEach(feature -> feature.conditions().forEach(condition -> read(moment.where(condition))));
            offers.forEach(offer -> read(moment.whereAnyIsOffered(offer)));
        }
        return guard;
    }

    private void enter() {
        Walker player = game.world().player();
        Walker.PlannedWalk ended = player == null || player.isWalking() ? null : player.lastWalk();
        latestRoute = ended == null ? null : ended.route();
        watch(survey().player);
    }

    private boolean read(int holding) {
        boolean holds = model.sets.contains(holding, before);
        guard = holds ? model.sets.and(guard, holding) : model.sets.minus(guard, holding);
        return holds;
    }

    private void write(Write write) {
        moments.add(now().after(write));
    }

    private Midway now() {
        return moments.get(moments.size() - 1);
    }
}
