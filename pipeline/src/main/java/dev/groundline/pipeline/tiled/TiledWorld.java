package dev.groundline.pipeline.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import dev.groundline.format.FileSource;
import dev.groundline.format.Words;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a {@code .world} file, which places maps by a list, or by the numbers in their names. */
public final class TiledWorld {
    private static final JsonShape SHAPE = new JsonShape()
            .with(JsonShape.JsonKind.OBJECTS, "maps patterns")
            .with(JsonShape.JsonKind.NUMBER, "x y multiplierX multiplierY offsetX offsetY");

    private final FilePath file;
    private final Map<FilePath, Point> places = new LinkedHashMap<>();

    private TiledWorld(FilePath file) {
        this.file = file;
    }

    /** Its maps, each with a scene of the same name in a located folder. */
    public static List<WorldMap> read(FilePath file, Path folder) throws IOException {
        JsonNode root = SHAPE.read(FileSource.DISK.read(file), "Tiled");
        TiledWorld world = new TiledWorld(file);
        for (JsonNode map : root.path("maps")) {
            world.place(
                    map.path("fileName").asText(),
                    map.path("x").asDouble(),
                    map.path("y").asDouble());
        }
        for (JsonNode pattern : root.path("patterns")) {
            world.placeMatches(pattern);
        }
        if (world.places.isEmpty()) {
            throw new IOException("it names no map. Add maps to the world in Tiled.");
        }
        // Tiled opens a world that lacks some of its maps.
        List<FilePath> absent = world.places.keySet().stream()
                .filter(map -> !Files.exists(map.toPath()))
                .toList();
        List<String> warnings = absent.stream()
                .map(map -> "Not carried over: the map "
                        + Words.quote(map.relativeTo(file).value()) + ", which does not exist.")
                .toList();
        if (absent.size() < world.places.size()) {
            absent.forEach(world.places::remove);
        }
        TiledFiles files = new TiledFiles();
        UniqueNames names = new UniqueNames();
        List<WorldMap> maps = new ArrayList<>();
        for (Map.Entry<FilePath, Point> place : world.places.entrySet()) {
            FilePath map = place.getKey();
            String name = names.claim(map.fileName().replaceFirst("(?<=.)\\.[^.]*$", ""), ".scene.json");
            maps.add(new WorldMap(
                    files.read(map, "map"), map, FilePath.of(folder.resolve(name)), place.getValue(), "", warnings));
        }
        return maps;
    }

    private void place(String name, double x, double y) {
        places.putIfAbsent(new FilePath(name).from(file), new Point(x, y));
    }

    private void placeMatches(JsonNode pattern) throws IOException {
        String expression = pattern.path("regexp").asText();
        try (Stream<Path> beside = Files.list(file.toPath().getParent())) {
            Pattern wanted = Pattern.compile(expression);
            for (Path path : beside.sorted().toList()) {
                String name = path.getFileName().toString();
                Matcher numbers = wanted.matcher(name);
                if (numbers.find() && name.matches("(?i).*(?<!\\.scene)\\.(tmx|tmj|json)")) {
                    place(name, along("X", pattern, numbers.group(1)), along("Y", pattern, numbers.group(2)));
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException(
                    "its pattern " + Words.quote(expression) + " does not pick two numbers out of a name.", e);
        }
    }

    private static double along(String axis, JsonNode pattern, String number) {
        return Integer.parseInt(number) * pattern.path("multiplier" + axis).asDouble(1)
                + pattern.path("offset" + axis).asDouble();
    }
}
