package dev.groundline.story;

import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Expectation;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.GameState;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Term;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds a game against what a playthrough expects of it. */
final class Expectations {
    /** Pixels. */
    private static final double NEAR_ENOUGH = 0.5;

    private final FilePath file;
    private final Game game;
    private final PlaythroughRunner.PictureCheck pictures;
    private @Nullable String lastSaid;

    Expectations(FilePath file, Game game, PlaythroughRunner.PictureCheck pictures) {
        this.file = file;
        this.game = game;
        this.pictures = pictures;
        game.addListener(new GameListener() {
            @Override
            public void said(String speaker, String text) {
                lastSaid = text;
            }
        });
    }

    /** A sentence for each part that does not hold. */
    List<String> misses(Expectation expected) {
        World world = game.world();
        Walker player = world.player();
        List<String> misses = new ArrayList<>();
        if (!world.flags().satisfy(expected.flags())) {
            misses.add("Expected the flags "
                    + listed(expected.flags())
                    + ", but those set are " + listed(world.flags().snapshot()) + ".");
        }
        GameState state = game.state();
        // Items are written as flags are.
        if (!expected.items().holds(state.withFlags(Set.copyOf(state.items())))) {
            misses.add("Expected the items " + listed(expected.items()) + ", but the inventory holds "
                    + listed(state.items()) + ".");
        }
        expected.counters().forEach((counter, value) -> {
            if (state.count(counter) != value) {
                misses.add("Expected the counter " + Words.quote(counter) + " to be " + value + ", but it is "
                        + state.count(counter) + ".");
            }
        });
        compare(
                misses,
                "ending",
                expected.ended(),
                state.ending() == null ? null : state.ending().name());
        FilePath scene = expected.scene();
        compare(
                misses,
                "scene",
                scene == null ? null : scene.from(file).relativeTo(file).value(),
                world.file().relativeTo(file).value());
        compare(
                misses,
                "level",
                expected.level(),
                world.scene()
                        .allLevels()
                        .get(player == null ? world.viewLevel() : player.level())
                        .id());
        compare(misses, "variant", expected.variant(), player == null ? null : player.variant());
        compare(misses, "last line", expected.said(), lastSaid);
        Point at = expected.at();
        if (at != null && (player == null || player.spot().point().distanceTo(at) > NEAR_ENOUGH)) {
            misses.add("Expected the player at " + spelled(at) + ", but "
                    + (player == null
                            ? "there is none"
                            : "it is at " + spelled(player.spot().point())) + ".");
        }
        if (!expected.order().isEmpty()) {
            List<String> drawn = world.order().stream()
                    .filter(Set.copyOf(expected.order())::contains)
                    .toList();
            if (!drawn.equals(expected.order())) {
                misses.add("Expected the order " + listed(expected.order()) + ", but it is " + listed(drawn) + ".");
            }
        }
        FilePath golden = expected.picture();
        String difference = golden == null ? null : pictures.difference(game, golden.from(file));
        if (difference != null) {
            misses.add(difference);
        }
        return misses;
    }

    private static void compare(List<String> misses, String what, @Nullable String expected, @Nullable String actual) {
        if (expected != null && !expected.equals(actual)) {
            misses.add("Expected the " + what + " " + Words.quote(expected) + ", but "
                    + (actual == null ? "there is none" : "it is " + Words.quote(actual)) + ".");
        }
    }

    static String listed(Collection<String> names) {
        return names.stream().map(Words::quote).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String listed(Condition condition) {
        return listed(condition.terms().stream()
                .map(term -> term instanceof Term.FlagTerm flag ? flag.written() : term.inWords())
                .toList());
    }

    private static String spelled(Point point) {
        return "[" + Words.number(Pixels.round(point.x() * 100) / 100) + ", "
                + Words.number(Pixels.round(point.y() * 100) / 100) + "]";
    }
}
