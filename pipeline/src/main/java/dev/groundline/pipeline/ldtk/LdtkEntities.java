package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.ldtk.EntityFitting.DrawnPart;
import dev.groundline.pipeline.tiled.MapExtras;
import dev.groundline.pipeline.tiled.Purpose;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts entities as objects: a picture where one has a tile, a shape where it is an area, and otherwise a point. */
final class LdtkEntities {
    private static final Pattern START =
            Pattern.compile("(?i)(player|hero)_?(start|spawn)?_?(point)?|(start|spawn)_?(point)?");
    private static final int MOST_PICTURES = 1 << 16;

    private final LdtkLevel level;
    private final int firstId;
    private final ElementDraft pictures;
    private final Map<List<Object>, Integer> ids = new HashMap<>();

    LdtkEntities(LdtkLevel level) {
        this.level = level;
        firstId = level.nextFirstId();
        pictures = level.addTileset("entities", MOST_PICTURES);
    }

    void add(JsonNode layer, ElementDraft group) {
        layer.path("entityInstances").forEach(entity -> addEntity(entity, group));
    }

    private void addEntity(JsonNode entity, ElementDraft group) {
        JsonNode definition = level.project.definition("entities", entity.path("defUid"));
        String name = textOf(entity, "__identifier");
        Point pivot = LdtkLevel.pointOf(entity.path("__pivot"));
        Point at = LdtkLevel.pointOf(entity.path("px"));
        Bounds box = EntityFitting.about(
                at, pivot, entity.path("width").asInt(), entity.path("height").asInt());
        boolean start = START.matcher(name).matches();
        boolean drawn = !start && addPicture(entity, definition, box, group);
        boolean wall = LdtkProject.itemsOf(entity.path("__tags")).stream()
                .anyMatch(tag ->
                        Purpose.named(tag.asText()).filter(Purpose::blocks).isPresent());
        boolean resizable = definition.path("resizableX").asBoolean()
                || definition.path("resizableY").asBoolean();
        // A pivot at the top left is only how the entity is measured, and not where it stands.
        Point feet = pivot.equals(Point.ZERO) ? box.centre() : at;
        if (!start && (wall || Purpose.named(name).isPresent() || (resizable && !drawn))) {
            ElementDraft shape = describe(group.add("object"), entity).set("name", drawn ? name + " area" : name);
            shape.set("x", box.left())
                    .set("y", box.top())
                    .set("width", box.width())
                    .set("height", box.height());
            if (wall) {
                shape.property("collides", BooleanNode.TRUE);
            }
            LdtkProject.LevelEntity destination = level.project.destinationOf(entity);
            if (destination != null) {
                shape.set(
                                MapExtras.GO_TO,
                                destination
                                        .sceneFile()
                                        .relativeTo(level.sceneFile)
                                        .value())
                        .set(MapExtras.ENTRY, arrivalId(destination.entity()));
            }
        } else if (!drawn) {
            describe(group.add("object"), entity).set("x", feet.x()).set("y", feet.y());
        }
        if (level.project.isDestination(entity)) {
            group.add("object")
                    .set("name", arrivalId(entity))
                    .set("x", box.centre().x())
                    .set("y", box.centre().y());
        }
    }

    private static String arrivalId(JsonNode entity) {
        byte[] iid = LdtkProject.iidOf(entity).getBytes(StandardCharsets.UTF_8);
        return UniqueNames.id("at " + Digest.of(iid).substring(0, 6) + " " + textOf(entity, "__identifier"), "");
    }

    private static ElementDraft describe(ElementDraft object, JsonNode entity) {
        object.set("name", textOf(entity, "__identifier"))
                .set("class", textOf(entity, "__identifier"))
                .property("iid", entity.path("iid"));
        return (entity.path("__tags").isEmpty() ? object : object.property("tags", entity.path("__tags")))
                .fieldsOf(entity);
    }

    /** Says whether the entity has one. */
    private boolean addPicture(JsonNode entity, JsonNode definition, Bounds box, ElementDraft group) {
        JsonNode tile = entity.path("__tile");
        Region whole = new Region(
                tile.path("x").asInt(),
                tile.path("y").asInt(),
                tile.path("w").asInt(),
                tile.path("h").asInt());
        if (Math.min(Math.min(whole.width(), whole.height()), Math.min(box.width(), box.height())) < 1) {
            return false;
        }
        String image = level.imageOf(level.project.definition("tilesets", tile.path("tilesetUid")));
        boolean first = true;
        for (DrawnPart part :
                image.isEmpty() ? List.<DrawnPart>of() : EntityFitting.parts(entity, definition, whole, box)) {
            int id = ids.computeIfAbsent(List.of(image, part.source()), absent -> {
                pictures.add("tile")
                        .set("id", ids.size())
                        .set(part.source())
                        .add("image")
                        .set("source", image);
                return firstId + ids.size();
            });
            ElementDraft object = first
                    ? describe(group.add("object"), entity)
                    : group.add("object").set("name", textOf(entity, "__identifier") + " part");
            object.set("gid", id)
                    .set("x", part.place().left())
                    .set("y", part.place().bottom())
                    .set("width", part.place().width())
                    .set("height", part.place().height())
                    .set("opacity", definition.path("tileOpacity").asDouble(1));
            first = false;
        }
        return !first;
    }
}
