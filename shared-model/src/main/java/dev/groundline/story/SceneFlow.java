package dev.groundline.story;

import dev.groundline.format.ProblemException;
import dev.groundline.format.SaveData;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a game's ticks, and takes it from one scene to the next: by an exit and its fade, or by a save that is loaded. */
final class SceneFlow {
    /** Each half of a change of scene. */
    private static final int FADE_TICKS = 15;
    /** Hotspots may set each other off for ever, so one skip runs at most an hour. */
    private static final long MOST_SKIPPED = Ticks.in(3600);

    private final Game game;
    SceneSession session;
    Preloader preloader = Preloader.NONE;
    boolean started;
    /** See {@link Game#hold}. */
    boolean held;
    /** The save that is being loaded. */
    @Nullable
    SaveLoad loading;
    /** The exit being taken, while the scene fades out. */
    private @Nullable SceneChange leaving;
    /** From 0, clear, to {@link #FADE_TICKS}, black. */
    private int darkness;
    /** Ticks, over all scenes and all runs. */
    private long played;

    SceneFlow(Game game, World first) {
        this.game = game;
        session = new SceneSession(game, first);
    }

    boolean isLoading() {
        return loading != null ? loading.isLoading() : leaving != null && darkness == FADE_TICKS && leaving.isLoading();
    }

    boolean isSettled() {
        return leaving == null && darkness == 0 && session.isSettled();
    }

    /** Whether the player may walk, click and use items. */
    boolean takesInput() {
        return leaving == null && game.ended() == null && !session.script.isRunning();
    }

    /** How far the view has faded, from 0 to 1. */
    double fade() {
        return (double) darkness / FADE_TICKS;
    }

    /** Puts a world in place of the open one. Its start hotspots have yet to run. */
    void open(World world) {
        session = new SceneSession(game, world);
        started = false;
    }

    void start() {
        if (!started && !held && loading == null) {
            started = true;
            game.listeners.sceneOpened(session.world);
            if (played == 0) {
                game.music.start();
            } else {
                game.music.follow();
            }
            session.begin();
        }
    }

    void tick() {
        if (loading != null) {
            try {
                resume(loading);
            } catch (ProblemException e) {
                game.listeners.failed(e);
            }
        }
        start();
        game.music.tick();
        if (held) {
            session.world.tick();
            return;
        }
        played++;
        SceneChange change = leaving;
        if (change == null) {
            darkness = Math.max(0, darkness - 1);
            session.tick();
            List<Walker> arrivals = session.world.arrivals();
            for (int i = 0; i < arrivals.size(); i++) {
                game.listeners.arrived(arrivals.get(i));
            }
        } else if (darkness < FADE_TICKS) {
            darkness++;
            session.world.tick();
        } else {
            leaving = null;
            arrive(change);
        }
    }

    /** As {@link Game#skip}. */
    void skip() {
        start();
        if (session.script.isProceeding()) {
            return;
        }
        session.script.effects.lines.forEach(SpokenLine::silence);
        game.listeners.skipping = true;
        try {
            for (long left = MOST_SKIPPED;
                    left > 0
                            && leaving == null
                            && loading == null
                            && session.script.isRunning()
                            && !session.script.isAsking();
                    left--) {
                tick();
            }
        } finally {
            game.listeners.skipping = false;
        }
    }

    void leave(Effect.GoTo exit) {
        leaving = new SceneChange(session.world, exit, preloader);
        session.steer(0, 0);
    }

    /** Takes an edited version of the open scene. An exit that is being taken loads its scene again. */
    void reload(Scene scene) {
        session.reload(scene);
        if (leaving != null) {
            leave(leaving.exit);
        }
    }

    void load(SaveLoad load) {
        loading = load;
        if (!load.isLoading()) {
            resume(load);
        }
    }

    void keep(SaveData data, @Nullable Checkpoint checkpoint) {
        played = data.count("played", played);
        started = data.bool("started", started);
        darkness = data.index("darkness", darkness);
        session.keep(data.part("session"), checkpoint);
        Effect.GoTo exit =
                data.optional("leaving", leaving == null ? null : leaving.exit, Effect.GoTo.DEFAULT, this::keep);
        if (exit != null && data.isReading()) {
            leaving = new SceneChange(session.world, exit, preloader);
        }
    }

    private Effect.@Nullable GoTo keep(SaveData data, Effect.GoTo exit) {
        FilePath scene = game.saveNames().keepFile(data, "scene", exit.scene().from(session.world.file()));
        return scene == null ? null : new Effect.GoTo(scene, data.optionalText("entry", exit.entry()));
    }

    private void resume(SaveLoad load) {
        loading = null;
        open(load.await());
        leaving = null;
        darkness = 0;
        played = load.data.count("played", 0);
        if (load.fit == SaveLoad.SaveFit.EXACT) {
            keep(load.data, load.checkpoint);
        } else if (load.fit == SaveLoad.SaveFit.CHECKPOINT) {
            started = true;
            session.restart(load.data.part("session"));
        }
        if (started) {
            game.listeners.resumed(session.world);
        }
        game.music.start();
    }

    private void arrive(SceneChange change) {
        try {
            open(change.arrive());
        } catch (ProblemException e) {
            game.listeners.failed(e);
            return;
        }
        start();
    }
}
