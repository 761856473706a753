package dev.groundline.story;

import dev.groundline.format.ProblemException;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Step;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Passes each event to all of a game's listeners. */
final class Listeners implements GameListener {
    /** Each change makes a new list, since a listener may add or remove one while it is being told. */
    private List<GameListener> all = List.of();

    /** While a script is being skipped, its sounds are not passed on. */
    boolean skipping;

    void add(GameListener listener) {
        all = Stream.concat(all.stream(), Stream.of(listener)).toList();
    }

    void remove(GameListener listener) {
        all = all.stream().filter(each -> !each.equals(listener)).toList();
    }

    @Override
    public void sceneOpened(World world) {
        all.forEach(listener -> listener.sceneOpened(world));
    }

    @Override
    public void resumed(World world) {
        all.forEach(listener -> listener.resumed(world));
    }

    @Override
    public void arrived(Walker actor) {
        // By index, since arrivals are part of the frame loop.
        List<GameListener> told = all;
        for (int i = 0; i < told.size(); i++) {
            told.get(i).arrived(actor);
        }
    }

    @Override
    public void said(String speaker, String text) {
        all.forEach(listener -> listener.said(speaker, text));
    }

    @Override
    public void emitted(String event) {
        all.forEach(listener -> listener.emitted(event));
    }

    @Override
    public void sounded(FilePath file, double volume) {
        if (!skipping) {
            all.forEach(listener -> listener.sounded(file, volume));
        }
    }

    @Override
    public void soundStopped(FilePath file) {
        all.forEach(listener -> listener.soundStopped(file));
    }

    @Override
    public void failed(ProblemException problem) {
        all.forEach(listener -> listener.failed(problem));
    }

    @Override
    public void voiced(FilePath file) {
        if (!skipping) {
            all.forEach(listener -> listener.voiced(file));
        }
    }

    @Override
    public void musicPlayed(FilePath file, double gain) {
        List<GameListener> told = all;
        for (int i = 0; i < told.size(); i++) {
            told.get(i).musicPlayed(file, gain);
        }
    }

    @Override
    public void ended(String ending) {
        all.forEach(listener -> listener.ended(ending));
    }

    @Override
    public void acted(Step.Move move) {
        all.forEach(listener -> listener.acted(move));
    }

    @Override
    public void scriptBegan(FilePath file, String name) {
        all.forEach(listener -> listener.scriptBegan(file, name));
    }

    @Override
    public void tested(Condition condition) {
        all.forEach(listener -> listener.tested(condition));
    }

    @Override
    public void began(Effect effect) {
        all.forEach(listener -> listener.began(effect));
    }
}
