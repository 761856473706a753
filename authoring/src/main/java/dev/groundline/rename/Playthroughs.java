package dev.groundline.rename;

import dev.groundline.format.ProblemException;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameSpec;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Step;
import dev.groundline.story.Game;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Assets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rewrites the steps of playthroughs that are taken in certain scenes. A file need not say where a click leads. */
public final class Playthroughs {
    private final ProjectFiles files;
    private final Assets assets;

    public Playthroughs(ProjectFiles files, Assets assets) {
        this.files = files;
        this.assets = assets;
    }

    /** Changes each step of the playthrough in a located file that is taken in one of the located {@code scenes}. */
    Playthrough rewrite(FilePath file, Playthrough playthrough, Set<FilePath> scenes, UnaryOperator<Step.Move> change) {
        if (playthrough.steps().stream().map(Step::move).allMatch(move -> move.equals(change.apply(move)))) {
            return playthrough;
        }
        return rewrite(file, playthrough, (place, move) -> scenes.contains(place) ? change.apply(move) : move);
    }

    /** Changes each step, given the located scene that it is taken in. */
    public Playthrough rewrite(
            FilePath file, Playthrough playthrough, BiFunction<FilePath, Step.Move, Step.Move> change) {
        List<Step> steps = new ArrayList<>(playthrough.steps());
        List<FilePath> places = placesOf(file, playthrough);
        for (int i = 0; i < steps.size(); i++) {
            steps.set(
                    i,
                    new Step(
                            change.apply(places.get(i), steps.get(i).move()),
                            steps.get(i).notes()));
        }
        return playthrough.withSteps(steps);
    }

    /** Plays the steps to see where each is taken. Where the game fails or strays, the last scene named stands. */
    private List<FilePath> placesOf(FilePath file, Playthrough playthrough) {
        FilePath start = Objects.requireNonNullElse(playthrough.start(), playthrough.scene())
                .from(file);
        FilePath place = files.read(start).orElse(null) instanceof GameSpec spec
                ? spec.scene().from(start)
                : start;
        Game game = start(file, playthrough);
        List<FilePath> places = new ArrayList<>();
        for (Step step : playthrough.steps()) {
            place = game == null ? place : game.world().file();
            if (step.move() instanceof Step.Expect expect) {
                FilePath named = expect.that().scene();
                if (named != null && !named.from(file).equals(place)) {
                    place = named.from(file);
                    game = null;
                }
            } else if (game != null) {
                play(file, Playthrough.DEFAULT.withSteps(List.of(step)), game);
            }
            places.add(place);
        }
        return places;
    }

    /** The game as the first step finds it, or null where its scene has an error. */
    private @Nullable Game start(FilePath file, Playthrough playthrough) {
        try {
            Game game = Game.open(playthrough.scene().from(file), assets);
            play(file, playthrough.withSteps(List.of()), game);
            return game;
        } catch (ProblemException unplayable) {
            return null;
        }
    }

    private static void play(FilePath file, Playthrough part, Game game) {
        new PlaythroughRunner(file, part, game, PlaythroughRunner.PictureCheck.SKIP).run();
    }
}
