package dev.groundline.story;

import dev.groundline.format.SaveData;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.Action;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Reply;
import dev.groundline.scene.ScriptSource;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the actions of hotspots and items, one script after another. */
final class Script {
    private static final QueuedScript BLANK = new QueuedScript("", List.of(), null, false);

    final Effects effects;

    private final Game game;
    private final World world;
    private final Hotspots hotspots;
    private final Deque<QueuedScript> queue = new ArrayDeque<>();
    private @Nullable QueuedScript running;
    private @Nullable ActionSequence actions;
    /** From before the script that is running. */
    private @Nullable Checkpoint checkpoint;

    /** Whether the player is still on its way to the running hotspot. */
    private boolean walking;
    /** A listener may click or skip while it is told of an action. */
    private boolean proceeding;

    /** One with no hotspot is the game file's. */
    private record QueuedScript(String name, List<Action> actions, @Nullable Hotspot hotspot, boolean walksFirst) {}

    Script(Game game, World world, Hotspots hotspots) {
        this.game = game;
        this.world = world;
        this.hotspots = hotspots;
        this.effects = new Effects(game, world, this::stop);
    }

    boolean isRunning() {
        return walking || (actions != null && !actions.isDone()) || !queue.isEmpty() || effects.director.isActive();
    }

    /** Whether it can go no further until the player picks a reply. */
    boolean isAsking() {
        return actions != null && actions.isAsking();
    }

    boolean isProceeding() {
        return proceeding;
    }

    /** The latest of the lines that are showing. */
    @Nullable
    Speech speech() {
        for (int i = effects.lines.size() - 1; i >= 0; i--) {
            if (!effects.lines.get(i).isDone()) {
                return effects.lines.get(i).speech;
            }
        }
        return null;
    }

    List<Reply> replies() {
        Conversation asking = asking();
        return asking == null ? List.of() : asking.offered();
    }

    /** Picks one of the {@link #replies}. */
    void choose(Reply reply) {
        Objects.requireNonNull(asking()).pick(reply);
        proceed();
    }

    /** Runs a hotspot once those before it have ended. With {@code walksFirst}, the player goes to it then. */
    void enqueue(Hotspot hotspot, boolean walksFirst) {
        queue.add(new QueuedScript(hotspot.id(), hotspot.actions(), hotspot, walksFirst));
    }

    /** Runs one of the game file's scripts once those before it have ended. */
    void enqueue(ScriptSource source) {
        queue.add(new QueuedScript(source.name(), source.actions(), null, false));
    }

    /** Ends the lines that are showing. */
    void skipSpeech() {
        if (!effects.lines.isEmpty()) {
            List.copyOf(effects.lines).forEach(SpokenLine::cutShort);
            proceed();
        }
    }

    void tick() {
        if (actions != null) {
            actions.tick();
        }
        effects.director.tick();
        proceed();
    }

    /** Runs actions until one takes time. */
    void proceed() {
        if (proceeding) {
            return;
        }
        proceeding = true;
        try {
            while (hasEnded()) {
                if (queue.isEmpty()) {
                    effects.release();
                    return;
                }
                begin(queue.remove());
            }
        } finally {
            proceeding = false;
        }
    }

    /**
     * Takes up a save whose running script has changed, in a world that is at its checkpoint. What a click began, the
     * player can begin again. Any other starts afresh.
     */
    void restart(SaveData data) {
        QueuedScript changed = data.optional("running", null, BLANK, this::keep);
        if (changed != null && changed.hotspot != null && changed.hotspot.on() != Hotspot.Trigger.CLICK) {
            queue.add(changed);
        }
        queue.addAll(data.list("queue", List.of(), BLANK, this::keep));
    }

    /** Null while no script runs. */
    @Nullable
    Checkpoint checkpoint() {
        return running == null ? null : checkpoint;
    }

    @Nullable
    List<Action> runningActions() {
        return running == null ? null : running.actions;
    }

    /** It reads only a save whose running script is unchanged. Waiting ones that an update has taken away are dropped. */
    void keep(SaveData data, @Nullable Checkpoint before) {
        checkpoint = before;
        effects.keep(data);
        List<QueuedScript> waiting = data.list("queue", queue, BLANK, this::keep);
        running = data.optional("running", running, BLANK, this::keep);
        walking = data.bool("walking", walking);
        if (data.isReading()) {
            queue.addAll(waiting);
            actions = running == null ? null : sequenceOf(running);
        }
        if (actions != null && !walking) {
            actions.keep(data.part("actions"));
        }
    }

    private @Nullable QueuedScript keep(SaveData data, QueuedScript script) {
        boolean walksFirst = data.bool("walksFirst", script.walksFirst);
        boolean inScene = data.bool("hotspot", script.hotspot != null);
        String name =
                ScriptNames.of(inScene, data, game.spec().savedAs().itemTable()).keep(data, "name", script.name);
        if (!data.isReading()) {
            return script;
        }
        List<Action> now = name == null ? null : (inScene ? world.scene() : game.spec()).actionsOf(name);
        return name == null || now == null
                ? null
                : new QueuedScript(name, now, inScene ? hotspots.find(name) : null, walksFirst);
    }

    private @Nullable Conversation asking() {
        for (int i = 0; i < effects.conversations.size(); i++) {
            if (!effects.conversations.get(i).offered().isEmpty()) {
                return effects.conversations.get(i);
            }
        }
        return null;
    }

    /** Takes the running script as far as it goes, and tells whether that was to its end. */
    private boolean hasEnded() {
        Walker player = world.player();
        if (walking && player != null && player.isPresent() && player.isWalking()) {
            return false;
        } else if (walking) {
            walking = false;
            if (running != null && player != null && player.reachedGoal()) {
                open(running);
            } else {
                actions = null;
            }
        }
        if (actions != null) {
            actions.proceed();
            if (!actions.isDone()) {
                return false;
            }
            actions.end();
        }
        actions = null;
        running = null;
        return true;
    }

    private void begin(QueuedScript script) {
        Hotspot hotspot = script.hotspot;
        // What ran while it waited, perhaps this same hotspot, may have done away with it.
        if (hotspot != null && hotspot.on() == Hotspot.Trigger.ENTER && !effects.test(hotspot.when())) {
            return;
        }
        checkpoint = Checkpoint.before(script.name, hotspot != null, world);
        running = script;
        actions = sequenceOf(script);
        if (hotspot != null && hotspot.actor() != null) {
            effects.hold(hotspot.actor());
        }
        Spot approach = hotspot != null && script.walksFirst ? hotspots.approachTo(hotspot) : null;
        Walker player = world.player();
        if (approach != null && player != null) {
            walking = true;
            effects.send(player, approach);
        } else {
            open(script);
        }
    }

    private void open(QueuedScript script) {
        if (script.hotspot != null) {
            hotspots.meet(script.hotspot);
        }
        effects.listener.scriptBegan(fileOf(script), script.name);
    }

    private ActionSequence sequenceOf(QueuedScript script) {
        return new ActionSequence(
                script.actions, new ScriptScope(fileOf(script), List.of(script.name), script.actions), effects);
    }

    private FilePath fileOf(QueuedScript script) {
        return script.hotspot != null ? world.file() : game.file();
    }

    private void stop() {
        queue.clear();
        if (actions != null) {
            actions.cutShort();
            actions.end();
        }
    }
}
