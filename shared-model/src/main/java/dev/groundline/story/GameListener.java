package dev.groundline.story;

import dev.groundline.api.Api;
import dev.groundline.format.ProblemException;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Step;
import dev.groundline.world.Walker;
import dev.groundline.world.World;

/** Hears what happens in a game, on the thread that ticks it. */
@Api({
    "sceneOpened",
    "resumed",
    "arrived",
    "said",
    "emitted",
    "sounded",
    "soundStopped",
    "voiced",
    "musicPlayed",
    "ended",
    "failed"
})
public interface GameListener {
    /** A scene has opened, the first one too. Its start hotspots have not run yet. */
    default void sceneOpened(World world) {}

    /** A saved game has been loaded, and this is its scene. No start hotspot is about to run. */
    default void resumed(World world) {
        sceneOpened(world);
    }

    /** An actor's walk has ended. */
    default void arrived(Walker actor) {}

    /** A line is being shown. */
    default void said(String speaker, String text) {}

    /** An {@code emit} action has run. */
    default void emitted(String event) {}

    /** A located sound file is to be played once, at a volume from 0 to 1. */
    default void sounded(FilePath file, double volume) {}

    /** A line was skipped, so this sound, which began with it, is to stop. */
    default void soundStopped(FilePath file) {}

    /** An exit leads to a scene that cannot be opened. The game stays where it is. */
    default void failed(ProblemException problem) {}

    /** A located file is the voice of the line that is about to show. It is to be played once. */
    default void voiced(FilePath file) {}

    /** A located file is to loop at a gain up to 1, from its start if it is not playing. At 0 it is to stop. A fade calls this on each tick. */
    default void musicPlayed(FilePath file, double gain) {}

    /** An {@code end} action has run. */
    default void ended(String ending) {}

    /** The player's click, reply or use of an item is about to take effect. It is given as a playthrough has it. */
    default void acted(Step.Move move) {}

    /** The actions of a {@link dev.groundline.scene.ScriptSource script} of a located file are about to run, after any walk to it. */
    default void scriptBegan(FilePath file, String name) {}

    /** A script is about to test a condition. */
    default void tested(Condition condition) {}

    /** An action is about to begin. */
    default void began(Effect effect) {}
}
