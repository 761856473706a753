package dev.groundline.cli.support;

import dev.groundline.format.Words;
import dev.groundline.scene.Waypoint;
import dev.groundline.story.Game;
import dev.groundline.story.Pose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that choose the moment of a scene to start from. */
public final class PoseOptions {
    private static final int MOST_SECONDS = 1_000_000;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--actor", paramLabel = "ID=X,Y[,LEVEL]", description = "Put an actor's feet here. Repeatable.")
    List<String> actors = new ArrayList<>();

    @Option(
            names = "--camera",
            paramLabel = "X,Y",
            converter = PlaceParser.class,
            description = "Hold the view's top left here.")
    @Nullable
    Waypoint camera;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Let this much time pass first.")
    double seconds;

    @Option(names = "--flag", paramLabel = "NAME", description = "Set a flag. Repeatable.")
    List<String> flags = new ArrayList<>();

    @Option(names = "--level", paramLabel = "ID", description = "Look at this level, and not the player's.")
    @Nullable
    String level;

    /** The pose that the call asks for. A malformed one is a wrong call. */
    public Pose pose() {
        if (!(seconds >= 0 && seconds <= MOST_SECONDS)) {
            throw wrong("--time must be from 0 to " + MOST_SECONDS + " seconds, not " + seconds + ".");
        }
        if (camera != null && camera.level() != null) {
            throw wrong("--camera takes only X,Y. Give the level with --level.");
        }
        Map<String, Waypoint> places = new LinkedHashMap<>();
        for (String actor : actors) {
            int equals = actor.lastIndexOf('=');
            if (equals < 1) {
                throw wrong("--actor takes ID=X,Y or ID=X,Y,LEVEL, not " + Words.quote(actor) + ".");
            }
            try {
                places.put(actor.substring(0, equals), new PlaceParser().convert(actor.substring(equals + 1)));
            } catch (TypeConversionException e) {
                throw wrong("--actor: " + e.getMessage());
            }
        }
        return new Pose(places, camera == null ? null : camera.at(), seconds, List.copyOf(flags), level);
    }

    /** Brings a game that has not started to the pose. An actor or a level that its scene lacks is a wrong call. */
    public void applyTo(Game game) {
        Pose pose = pose();
        try {
            pose.applyTo(game);
        } catch (IllegalArgumentException e) {
            throw wrong(DisplayPaths.path(game.world().file()) + ": " + e.getMessage());
        }
    }

    private ParameterException wrong(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
