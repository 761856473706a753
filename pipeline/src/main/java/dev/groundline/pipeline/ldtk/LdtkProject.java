package dev.groundline.pipeline.ldtk;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.groundline.art.ArtException;
import dev.groundline.format.FileSource;
import dev.groundline.pipeline.tiled.JsonShape;
import dev.groundline.pipeline.tiled.JsonShape.JsonKind;
import dev.groundline.pipeline.tiled.Purpose;
import dev.groundline.pipeline.tiled.WorldMap;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.FilePath;
import dev.groundline.scene.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An {@code .ldtk} file: its definitions, and the levels of its worlds, with those that have files of their own. */
public final class LdtkProject {
    private static final JsonShape SHAPE = new JsonShape()
            .with(JsonKind.OBJECTS, "worlds levels layers entities tilesets intGridValues intGridValuesGroups enumTags")
            .with(JsonKind.OBJECTS, "customData autoLayerTiles gridTiles entityInstances")
            .with(JsonKind.OBJECTS_OR_NULL, "layerInstances")
            .with(JsonKind.OBJECT_OR_NULL, "defs __tile __bgPos")
            .with(
                    JsonKind.NUMBER,
                    "uid defUid layerDefUid tilesetUid groupUid value worldX worldY worldDepth pxWid pxHei")
            .with(JsonKind.NUMBER, "__cWid __cHei __gridSize __opacity __pxTotalOffsetX __pxTotalOffsetY tileGridSize")
            .with(JsonKind.NUMBER, "spacing padding parallaxFactorX parallaxFactorY tilePivotX tilePivotY tileOpacity")
            .with(JsonKind.NUMBER, "width height x y w h f a")
            .with(JsonKind.NUMBER_OR_NULL, "__tilesetDefUid tileId")
            .with(JsonKind.NUMBERS, "px src __pivot intGridCsv tileIds topLeftPx scale cropRect nineSliceBorders");

    final FilePath file;
    private final JsonNode root;
    private final List<PlacedLevel> levels = new ArrayList<>();

    /** By their {@code iid}. */
    private final Map<String, LevelEntity> entities = new HashMap<>();

    private final Set<String> arrivals = new HashSet<>();

    private record PlacedLevel(JsonNode level, FilePath sceneFile, Point at, String storey) {}

    /** An entity, and the scene that it is in. */
    record LevelEntity(JsonNode entity, FilePath sceneFile) {}

    private LdtkProject(FilePath file) throws IOException {
        this.file = file;
        root = parse(file);
        if (!root.has("defs") || !(root.has("levels") || root.has("worlds"))) {
            throw new IOException("it is not an LDtk project.");
        } else if (root.path("jsonVersion").asText().startsWith("0.")) {
            throw new IOException("it is from before LDtk 1.0. Open it in a newer LDtk, and save it.");
        }
    }

    /** Its levels, each with a scene of the same name in a located folder. */
    public static List<WorldMap> read(FilePath file, Path folder) throws IOException {
        LdtkProject project = new LdtkProject(file);
        UniqueNames names = new UniqueNames();
        project.addWorld(project.root, folder, names);
        for (JsonNode world : project.root.path("worlds")) {
            project.addWorld(world, folder, names);
        }
        if (project.levels.isEmpty()) {
            throw new IOException("it has no levels.");
        }
        for (LevelEntity each : project.entities.values()) {
            LevelEntity target = project.destinationOf(each.entity);
            if (target != null) {
                project.arrivals.add(iidOf(target.entity));
            }
        }
        List<WorldMap> maps = new ArrayList<>();
        for (PlacedLevel placed : project.levels) {
            LdtkLevel level = new LdtkLevel(project, placed.level, placed.sceneFile);
            maps.add(new WorldMap(
                    level.toMap(), file, placed.sceneFile, placed.at, placed.storey, List.copyOf(level.warnings)));
        }
        return maps;
    }

    /** The definition among the {@code layers}, {@code entities} or {@code tilesets} that has this {@code uid}. */
    JsonNode definition(String kind, JsonNode uid) {
        return itemsOf(root.path("defs").path(kind)).stream()
                .filter(definition -> definition.path("uid").asInt() == uid.asInt(-1))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** For an entity that is named as an exit: the one that a field names, if that is an exit too, or in another level. */
    @Nullable
    LevelEntity destinationOf(JsonNode entity) {
        LevelEntity own = entities.get(iidOf(entity));
        for (JsonNode field : own != null && isExit(entity) ? entity.path("fieldInstances") : List.<JsonNode>of()) {
            LevelEntity target =
                    entities.get(field.path("__value").path("entityIid").asText());
            if (own != null && target != null && (isExit(target.entity) || !target.sceneFile.equals(own.sceneFile))) {
                return target;
            }
        }
        return null;
    }

    boolean isDestination(JsonNode entity) {
        return arrivals.contains(iidOf(entity));
    }

    static String iidOf(JsonNode entity) {
        return entity.path("iid").asText();
    }

    /** A key that may be null or absent, as text. */
    static String textOf(JsonNode owner, String key) {
        return owner.path(key).asText("");
    }

    static List<JsonNode> itemsOf(JsonNode array) {
        return array.valueStream().toList();
    }

    private static boolean isExit(JsonNode entity) {
        return Purpose.named(textOf(entity, "__identifier")).equals(Optional.of(Purpose.EXIT));
    }

    /** In a linear world, levels have no places of their own, and follow one another. */
    private void addWorld(JsonNode world, Path folder, UniqueNames names) throws IOException {
        String layout = textOf(world, "worldLayout");
        Point next = Point.ZERO;
        for (JsonNode listed : world.path("levels")) {
            String ownFile = listed.path("layerInstances").isArray() ? "" : textOf(listed, "externalRelPath");
            JsonNode level = ownFile.isEmpty() ? listed : parse(new FilePath(ownFile).from(file));
            String name = UniqueNames.safe(textOf(listed, "identifier"), "level");
            boolean taken =
                    levels.stream().anyMatch(other -> other.sceneFile.stem().equalsIgnoreCase(name));
            String prefix = taken ? UniqueNames.safe(textOf(world, "identifier"), "world") + "-" : "";
            FilePath sceneFile = FilePath.of(folder.resolve(names.claim(prefix + name, ".scene.json")));
            Point at = layout.startsWith("Linear")
                    ? next
                    : new Point(
                            listed.path("worldX").asInt(), listed.path("worldY").asInt());
            next = layout.endsWith("Vertical")
                    ? at.plus(0, level.path("pxHei").asInt())
                    : at.plus(level.path("pxWid").asInt(), 0);
            levels.add(new PlacedLevel(
                    level,
                    sceneFile,
                    at,
                    textOf(world, "identifier") + "/"
                            + listed.path("worldDepth").asInt()));
            for (JsonNode layer : level.path("layerInstances")) {
                layer.path("entityInstances")
                        .forEach(entity -> entities.put(iidOf(entity), new LevelEntity(entity, sceneFile)));
            }
        }
        entities.remove("");
    }

    private static JsonNode parse(FilePath file) throws IOException {
        try {
            return SHAPE.read(FileSource.DISK.read(file), "LDtk");
        } catch (IOException e) {
            throw ArtException.reading("image", file, e);
        }
    }
}
