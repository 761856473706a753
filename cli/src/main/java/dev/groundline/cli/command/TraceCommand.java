package dev.groundline.cli.command;

import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.cli.support.PlaceParser;
import dev.groundline.cli.support.PoseOptions;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Waypoint;
import dev.groundline.story.Game;
import dev.groundline.story.Pose;
import dev.groundline.story.TickLog;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "trace", description = "Run a scene with no window, and print each tick as a line of JSON.")
public final class TraceCommand extends GameCommand {
    /** Asking whether anyone still reads the output flushes it, so it is asked seldom. */
    private static final int LINES_A_FLUSH = 256;

    @Parameters(paramLabel = "SCENE", description = "A scene or a game file.")
    Path scene;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            required = true,
            description = "Print ticks 0 to N. There are 60 a second.")
    long ticks;

    @Option(
            names = "--walk-to",
            paramLabel = "X,Y[,LEVEL]",
            converter = PlaceParser.class,
            description = "Send the player here at tick 0.")
    @Nullable
    Waypoint goal;

    @Mixin
    PoseOptions pose;

    @Override
    public Integer call() {
        if (ticks < 0) {
            throw wrongCall("--ticks must be 0 or more, not " + ticks + ".");
        }

        Game game = games.open(FilePath.of(scene));
        TickLog log = new TickLog(game);
        game.addListener(games.refusingBrokenScenes());
        pose.applyTo(game);
        game.start();
        if (goal != null) {
            walk(game.world(), goal);
        }
        out().println(log.line(0));
        for (long tick = 1; tick <= ticks && (tick % LINES_A_FLUSH != 0 || !out().checkError()); tick++) {
            game.tick();
            out().println(log.line(tick));
        }
        return OK;
    }

    private void walk(World world, Waypoint place) {
        Walker player = world.player();
        if (player == null) {
            throw new CommandFailure("The scene has no player for --walk-to to move. Add an actor.");
        }
        Spot spot;
        try {
            spot = Pose.spotOf(world.scene(), place, player.level());
        } catch (IllegalArgumentException e) {
            throw wrongCall("--walk-to: " + e.getMessage());
        }
        player.walkTo(spot);
    }
}
