package dev.groundline.cli.command;

import dev.groundline.cli.support.CommandFailure;
import dev.groundline.cli.support.GameCommand;
import dev.groundline.cli.support.PlaceParser;
import dev.groundline.format.Json;
import dev.groundline.format.KeySpec;
import dev.groundline.format.Keys;
import dev.groundline.format.Words;
import dev.groundline.navigation.Ground;
import dev.groundline.navigation.Route;
import dev.groundline.navigation.Spot;
import dev.groundline.scene.CharacterSpec;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Scene;
import dev.groundline.story.Pose;
import dev.groundline.world.Walker;
import dev.groundline.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "route",
        description = {
            "Print the shortest route between each pair of places on standard input.",
            "Each line is X,Y[,LEVEL] X,Y[,LEVEL], and each answer is a line of JSON."
        })
public final class RouteCommand extends GameCommand {
    @Parameters(paramLabel = "SCENE", description = "A scene or a game file.")
    Path scene;

    @Option(
            names = "--radius",
            paramLabel = "PIXELS",
            description = "Keep this far from edges. Default: the player's radius.")
    @Nullable
    Double radius;

    @Option(names = "--flag", paramLabel = "NAME", description = "Set a flag. Repeatable.")
    List<String> flags = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        KeySpec allowed = Keys.of(CharacterSpec.class).get("radius");
        if (radius != null && !(radius >= allowed.min() && radius <= allowed.max())) {
            throw wrongCall("--radius must be from 0 to " + Words.number(allowed.max()) + ", not " + radius + ".");
        }
        World world = games.open(FilePath.of(scene)).world();
        flags.forEach(world.flags()::set);
        Walker player = world.player();
        Ground ground = world.ground(
                radius != null
                        ? radius
                        : player == null ? 0 : player.character().radius());

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        int number = 0;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String query = ++number == 1 ? line.replace("\ufeff", "") : line;
            if (!query.isBlank()) {
                List<Spot> ends = ends(query, number, world.scene());
                out().println(describe(ground.route(ends.get(0), ends.get(1)), world.scene()));
            }
            // A program that asks one question at a time is waiting for this answer.
            if (!in.ready()) {
                out().flush();
            }
        }
        return OK;
    }

    private static List<Spot> ends(String line, int number, Scene scene) {
        try {
            return PlaceParser.pair(line).stream()
                    .map(place -> Pose.spotOf(scene, place, scene.levelIndex(null)))
                    .toList();
        } catch (TypeConversionException | IllegalArgumentException e) {
            throw new CommandFailure("Line " + number + " of the input: " + e.getMessage());
        }
    }

    private static String describe(Route route, Scene scene) {
        return Json.text(json -> {
            json.writeStartObject();
            json.writeBooleanField("reached", route.reached());
            json.writeFieldName("length");
            Json.number(json, route.length());
            json.writeArrayFieldStart("points");
            for (Spot point : route.points()) {
                json.writeStartArray();
                Json.number(json, point.x());
                Json.number(json, point.y());
                json.writeString(scene.allLevels().get(point.level()).id());
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }
}
