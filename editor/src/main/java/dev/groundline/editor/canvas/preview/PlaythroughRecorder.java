package dev.groundline.editor.canvas.preview;

import dev.groundline.scene.Condition;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes down what the player does in a game that has not started, and what each step led to, so that they replay tick for tick. */
final class PlaythroughRecorder {
    private final Game game;
    private final FilePath scene;
    private final Set<String> firstFlags;
    private final List<Step> steps = new ArrayList<>();
    private GameState state;
    private @Nullable String said;
    private boolean underWay = true;
    private long idleTicks;

    PlaythroughRecorder(Game game) {
        this.game = game;
        this.scene = game.world().file();
        this.firstFlags = game.world().flags().snapshot();
        this.state = game.state();
        game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                said = text;
            }

            @Override
            public void acted(Step.Move move) {
                note(move);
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

    /**
     * Whether the game may be given input now. A playthrough waits for each step to end, so input that comes sooner only
     * hurries the game to that moment.
     */
    boolean admitsInput() {
        boolean settled = game.settled();
        hurry();
        return settled;
    }

    /** Whether the player has done nothing yet. */
    boolean isEmpty() {
        return steps.isEmpty();
    }

    /** What has been done, with its paths located. */
    Playthrough finish() {
        hurry();
        noteOutcome();
        boolean isFirst = scene.equals(game.spec().scene().from(game.file()));
        return Playthrough.DEFAULT
                .withScene(game.file())
                .withStart(isFirst ? null : scene)
                .withFlags(firstFlags.stream()
                        .filter(flag -> !game.spec().flags().contains(flag))
                        .toList())
                .withSteps(steps);
    }

    private void note(Step.Move move) {
        noteOutcome();
        if (idleTicks > 0) {
            // Wanderers and drifting planes move meanwhile, and may decide what a click lands on.
            steps.add(Step.of(new Step.Pause(Math.min(3600, Math.rint(1000.0 * idleTicks / Ticks.PER_SECOND) / 1000))));
        }
        World world = game.world();
        steps.add(Step.of(
                move instanceof Step.Click click && world.levels().isPicked()
                        ? new Step.Click(click.at(), world.scene().levelIds().get(world.viewLevel()), click.item())
                        : move));
        underWay = true;
        idleTicks = 0;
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
        GameState before = state;
        GameState now = game.state();
        state = now;
        Map<String, Integer> counters = new TreeMap<>();
        Stream.concat(before.counters().keySet().stream(), now.counters().keySet().stream())
                .filter(counter -> now.count(counter) != before.count(counter))
                .forEach(counter -> counters.put(counter, now.count(counter)));
        Expectation expected = Expectation.DEFAULT
                .withFlags(changes(before.flags(), now.flags()))
                .withItems(changes(before.items(), now.items()))
                .withCounters(counters)
                .withEnded(now.ending() == null ? null : now.ending().name())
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

    /** The names that have come, and then those that have gone. */
    private static Condition changes(Collection<String> before, Collection<String> now) {
        return new Condition(Stream.concat(
                        now.stream().filter(name -> !before.contains(name)),
                        before.stream().filter(name -> !now.contains(name)))
                .<Term>map(name -> new Term.FlagTerm(name, now.contains(name)))
                .toList());
    }
}
