package dev.groundline.editor.canvas.preview;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Playthrough;
import dev.groundline.scene.Point;
import dev.groundline.scene.Step;
import dev.groundline.scene.Term;
import dev.groundline.scene.Ticks;
import dev.groundline.story.Game;
import dev.groundline.story.GameListener;
import dev.groundline.story.PlaythroughRunner;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes down the clicks of a game that has not started, and what each led to, so that they replay tick for tick. */
final class PlaythroughRecorder {
    private final Game game;
    private final FilePath scene;
    private final Set<String> firstFlags;
    private final List<Step> steps = new ArrayList<>();
    private Set<String> flags;
    private @Nullable String said;
    private boolean underWay = true;
    private long idleTicks;

    PlaythroughRecorder(Game game) {
        this.game = game;
        this.scene = game.world().file();
        this.firstFlags = game.world().flags().snapshot();
        this.flags = firstFlags;
        game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                said = text;
            }
        });
    }

    /** Runs one tick of the game. */
    void tick() {
        if (game.settled()) {
            noteOutcome();
            idleTicks++;
        }
        game.tick();
    }

    /** A playthrough waits for each step to end, so a click that comes sooner only hurries the game to that moment. */
    void click(Point at) {
        if (!game.settled()) {
            hurry();
            return;
        }
        noteOutcome();
        if (idleTicks > 0) {
            // Wanderers and drifting planes move meanwhile, and may decide what the click lands on.
            steps.add(Step.of(new Step.Pause(Math.min(3600, Math.rint(1000.0 * idleTicks / Ticks.PER_SECOND) / 1000))));
        }
        World world = game.world();
        steps.add(Step.of(new Step.Click(
                at,
                world.levels().isPicked()
                        ? world.scene().allLevels().get(world.viewLevel()).id()
                        : null,
                null)));
        game.click(at.x(), at.y());
        underWay = true;
        idleTicks = 0;
    }

    int clicks() {
        return (int)
                steps.stream().filter(step -> step.move() instanceof Step.Click).count();
    }

    /** What has been done, with its paths located. */
    Playthrough finish() {
        hurry();
        noteOutcome();
        return Playthrough.DEFAULT
                .withScene(scene)
                .withFlags(List.copyOf(firstFlags))
                .withSteps(steps);
    }

    private void hurry() {
        for (long left = Ticks.in(PlaythroughRunner.PATIENCE); left > 0 && !game.settled(); left--) {
            game.tick();
        }
    }

    private void noteOutcome() {
        if (underWay && !steps.isEmpty()) {
            steps.add(Step.of(new Step.Expect(outcome())));
        }
        underWay = false;
        said = null;
    }

    private Expectation outcome() {
        World world = game.world();
        Set<String> now = world.flags().snapshot();
        List<Term> changed = Stream.concat(
                        now.stream().filter(flag -> !flags.contains(flag)),
                        flags.stream().filter(flag -> !now.contains(flag)))
                .<Term>map(flag -> new Term.FlagTerm(flag, now.contains(flag)))
                .toList();
        flags = now;
        Expectation expected = Expectation.DEFAULT
                .withFlags(new Condition(changed))
                .withSaid(said)
                .withScene(world.file().equals(scene) ? null : world.file());
        Walker player = world.player();
        if (player == null) {
            return expected;
        }
        return expected.withAt(new Point(Math.rint(10 * player.x()) / 10, Math.rint(10 * player.y()) / 10))
                .withLevel(
                        world.levels().count() > 1
                                ? world.scene().allLevels().get(player.level()).id()
                                : null);
    }
}
