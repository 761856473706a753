package dev.groundline.pipeline.ldtk;

import static dev.groundline.pipeline.ldtk.LdtkProject.textOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.groundline.pipeline.binary.Digest;
import dev.groundline.pipeline.tiled.MapExtras;
import dev.groundline.pipeline.tiled.Purpose;
import dev.groundline.pipeline.work.UniqueNames;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Pixels;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts entities as objects: a picture where one has a tile, a shape where it is an area, and otherwise a point. */
final class LdtkEntities {
    private static final Pattern START =
            Pattern.compile("(?i)(player|hero)_?(start|spawn)?_?(point)?|(start|spawn)_?(point)?");
    private static final int MOST_PICTURES = 1 << 16;
    private static final int MOST_REPEATS = 1024;

    private final LdtkLevel level;
    private final int firstId;
    private final ElementDraft pictures;
    private final Map<List<Object>, Integer> ids = new HashMap<>();

    /** A part of a tile, and where it is drawn. */
    private record DrawnPart(Region source, Bounds place) {}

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
        Bounds box = about(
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
        for (DrawnPart part : image.isEmpty() ? List.<DrawnPart>of() : parts(entity, definition, whole, box)) {
            int id = ids.computeIfAbsent(List.of(image, part.source), absent -> {
                pictures.add("tile")
                        .set("id", ids.size())
                        .set(part.source)
                        .add("image")
                        .set("source", image);
                return firstId + ids.size();
            });
            ElementDraft object = first
                    ? describe(group.add("object"), entity)
                    : group.add("object").set("name", textOf(entity, "__identifier") + " part");
            object.set("gid", id)
                    .set("x", part.place.left())
                    .set("y", part.place.bottom())
                    .set("width", part.place.width())
                    .set("height", part.place.height())
                    .set("opacity", definition.path("tileOpacity").asDouble(1));
            first = false;
        }
        return !first;
    }

    private List<DrawnPart> parts(JsonNode entity, JsonNode definition, Region tile, Bounds box) {
        Point at = LdtkLevel.pointOf(entity.path("px"));
        Point pivot = LdtkLevel.pointOf(entity.path("__pivot"));
        double across = box.width() / tile.width();
        double down = box.height() / tile.height();
        String mode = textOf(definition, "tileRenderMode");
        if (mode.equals("NineSlice") || (mode.equals("Repeat") && across * down <= MOST_REPEATS)) {
            JsonNode borders = mode.equals("Repeat") ? MissingNode.getInstance() : definition.path("nineSliceBorders");
            return sliced(tile, box, borders, mode.equals("Repeat"));
        }
        double scale =
                mode.equals("FitInside") ? Math.min(across, down) : mode.equals("Cover") ? Math.max(across, down) : 1;
        if (!List.of("FitInside", "Cover", "FullSizeCropped", "FullSizeUncropped")
                .contains(mode)) {
            return List.of(new DrawnPart(tile, box));
        }
        boolean crops = !mode.equals("FullSizeUncropped");
        int width = crops ? (int) Pixels.clamp(Pixels.round(box.width() / scale), 1, tile.width()) : tile.width();
        int height = crops ? (int) Pixels.clamp(Pixels.round(box.height() / scale), 1, tile.height()) : tile.height();
        Region kept = new Region(
                tile.x() + (int) ((tile.width() - width) * pivot.x()),
                tile.y() + (int) ((tile.height() - height) * pivot.y()),
                width,
                height);
        return List.of(new DrawnPart(kept, about(at, pivot, width * scale, height * scale)));
    }

    /** The tile over and over, or else its nine slices, whose borders are listed clockwise from the top. */
    private static List<DrawnPart> sliced(Region tile, Bounds box, JsonNode borders, boolean repeats) {
        List<DrawnPart> parts = new ArrayList<>();
        for (int[] row : spans(
                tile.height(),
                (int) box.height(),
                borders.path(0).asInt(),
                borders.path(2).asInt(),
                repeats)) {
            for (int[] column : spans(
                    tile.width(),
                    (int) box.width(),
                    borders.path(3).asInt(),
                    borders.path(1).asInt(),
                    repeats)) {
                double left = box.left() + column[2];
                double top = box.top() + row[2];
                parts.add(new DrawnPart(
                        new Region(tile.x() + column[0], tile.y() + row[0], column[1], row[1]),
                        new Bounds(left, top, left + column[3], top + row[3])));
            }
        }
        return parts;
    }

    /** Along one side: each part's start and length in the tile, and then in the box. */
    private static List<int[]> spans(int tile, int box, int before, int after, boolean repeats) {
        Stream<int[]> spans = repeats
                ? IntStream.iterate(0, at -> at < box, at -> at + tile)
                        .mapToObj(at -> new int[] {0, Math.min(tile, box - at), at, Math.min(tile, box - at)})
                : Stream.of(
                        new int[] {0, before, 0, before},
                        new int[] {before, tile - before - after, before, box - before - after},
                        new int[] {tile - after, after, box - after, after});
        return spans.filter(span -> span[1] > 0 && span[3] > 0).toList();
    }

    private static Bounds about(Point at, Point pivot, double width, double height) {
        double left = at.x() - pivot.x() * width;
        double top = at.y() - pivot.y() * height;
        return new Bounds(left, top, left + width, top + height);
    }
}
