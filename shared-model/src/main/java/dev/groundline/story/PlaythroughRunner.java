package dev.groundline.story;

import dev.groundline.format.ProblemException;
import dev.groundline.format.Words;
import dev.groundline.scene.Effect;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Reply;
import dev.groundline.scene.Step;
import dev.groundline.scene.Ticks;
import dev.groundline.world.Assets;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the steps of a playthrough one tick at a time, so that a window can show it and a test need not wait. */
public final class PlaythroughRunner {
    /** Seconds of game time after which a step is taken never to end. */
    public static final int PATIENCE = 600;

    private final Game game;
    private final List<Step> steps;
    private final Expectations expectations;
    private final List<Integer> stepsOutOfView = new ArrayList<>();
    private int step = -1;
    private long waitTicks;
    private long stepTicks;
    private @Nullable Failure failure;
    private boolean done;

    /**
     * Prepares to play a playthrough from the located {@code file} in a game that has not started.
     *
     * @param pictures compares the view with golden pictures
     */
    public PlaythroughRunner(FilePath file, Playthrough playthrough, Game game, PictureCheck pictures) {
        this.game = game;
        this.steps = playthrough.steps();
        FilePath start = playthrough.start();
        if (start != null && !start.from(file).equals(game.world().file())) {
            Assets assets = game.world().assets();
            game.flow.open(
                    new World(start.from(file), SceneFiles.read(start.from(file), assets), assets, game.state()));
        }
        this.expectations = new Expectations(file, game, pictures);
        playthrough.flags().forEach(game.world().flags()::set);
        game.addListener(new GameListener() {
            @Override
            public void failed(ProblemException problem) {
                fail("An exit leads to a scene that cannot be opened. " + problem.getMessage());
            }
        });
    }

    /**
     * Opens the playthrough's own scene or game.
     *
     * @throws ProblemException where that has an error
     */
    public static PlaythroughRunner open(FilePath file, Playthrough playthrough, Assets assets, PictureCheck pictures) {
        return new PlaythroughRunner(
                file, playthrough, Game.open(playthrough.scene().from(file), assets), pictures);
    }

    public Game game() {
        return game;
    }

    /** The first step that went wrong. The game is left as it was then. */
    public @Nullable Failure failure() {
        return failure;
    }

    /** The steps so far, counted from 0, that clicked where no player could. Those clicks still took effect. */
    public List<Integer> stepsOutOfView() {
        return List.copyOf(stepsOutOfView);
    }

    /** Plays to the end, or to the first failure. */
    public @Nullable Failure run() {
        boolean going = true;
        while (going) {
            going = tick();
        }
        return failure;
    }

    /** Takes the steps that are due, then runs one tick of the game. False, with no tick run, once it has ended. */
    public boolean tick() {
        while (!done && waitTicks == 0 && game.settled()) {
            stepTicks = 0;
            done = ++step == steps.size();
            if (!done) {
                take(steps.get(step).move());
            }
        }
        if (!done && waitTicks == 0 && ++stepTicks > Ticks.in(PATIENCE)) {
            fail("The story had not settled after " + PATIENCE
                    + " seconds of game time. Look for hotspots or exits that set each other off.");
        }
        if (!done) {
            waitTicks = Math.max(0, waitTicks - 1);
            game.tick();
            return true;
        }
        return false;
    }

    private void take(Step.Move move) {
        if (move instanceof Step.Click click) {
            String level = click.level();
            if (level != null && game.world().scene().findLevel(level) < 0) {
                fail("The scene has no level " + Words.quote(level) + ".");
                return;
            } else if (level != null) {
                game.world().lookAt(game.world().scene().findLevel(level));
            }
            if (!game.world().camera().canShow(click.at())) {
                stepsOutOfView.add(step);
            }
            perform(click);
        } else if (move instanceof Step.Pause wait) {
            waitTicks = Ticks.in(wait.seconds());
        } else if (move instanceof Step.Expect expect) {
            List<String> misses = expectations.misses(expect.that());
            if (!misses.isEmpty()) {
                fail(String.join(" ", misses));
            }
        } else if (move instanceof Step.Resume resume) {
            if (resume.wanted()) {
                game.load(game.save());
            }
        } else {
            perform(move);
        }
    }

    private void perform(Step.Move move) {
        if (game.perform(move)) {
            return;
        }
        List<String> offered = game.replies().stream().map(Reply::text).toList();
        Effect.EndGame ending = game.ended();
        if (ending != null) {
            fail("The game has already ended, with " + Words.quote(ending.name()) + ".");
        } else if (move instanceof Step.PickReply pick) {
            fail("The reply " + Words.quote(pick.text()) + " is not on offer. "
                    + (offered.isEmpty() ? "None is." : "These are: " + Expectations.listed(offered) + "."));
        } else if (!offered.isEmpty()) {
            fail("A reply must be chosen first, from " + Expectations.listed(offered) + ".");
        } else {
            fail("This step needs " + Expectations.listed(move.items()) + ", but the inventory holds "
                    + Expectations.listed(game.state().items()) + ".");
        }
    }

    private void fail(String message) {
        if (!done) {
            failure = new Failure(Math.max(0, step), message);
            done = true;
        }
    }

    /** What went wrong, with what was expected and what was found. Steps are counted from 0. */
    public record Failure(int step, String message) {}

    /** Compares the view with a golden picture, which takes a painter. */
    @FunctionalInterface
    public interface PictureCheck {
        PictureCheck SKIP = (game, golden) -> null;

        /** How the view differs from the located picture, as a sentence, or null where it matches. */
        @Nullable
        String difference(Game game, FilePath golden);
    }
}
