package dev.groundline.pipeline.tiled;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.groundline.format.Words;
import dev.groundline.pipeline.xml.Element;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reshapes Tiled's JSON as the elements of its XML, so that one reader serves both. */
final class TiledJson {
    private static final JsonMapper JSON = new JsonMapper();

    /** The element that each item of an array, or an object, becomes. */
    private static final Map<String, String> CHILDREN = Map.of(
            "tilesets",
            "tileset",
            "tiles",
            "tile",
            "objects",
            "object",
            "tileset",
            "tileset",
            "object",
            "object",
            "objectgroup",
            "objectgroup",
            "tileoffset",
            "tileoffset",
            "text",
            "text",
            "grid",
            "grid");

    private TiledJson() {}

    static Element parse(byte[] json) throws IOException {
        JsonNode root = tree(json, "Tiled");
        requireKnownLayers(root);
        return element(root.path("type").asText(root.has("layers") ? "map" : "tileset"), root);
    }

    /** Reads the JSON that a map editor has saved. */
    static JsonNode tree(byte[] json, String editor) throws IOException {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IOException("its JSON is broken" + place + ". Save it again from " + editor + ".", e);
        }
    }

    private static void requireKnownLayers(JsonNode parent) throws IOException {
        for (JsonNode layer : parent.path("layers")) {
            String type = layer.path("type").asText();
            if (!type.matches("tilelayer|objectgroup|imagelayer|group")) {
                throw new IOException(
                        "the layer " + Words.quote(layer.path("name").asText()) + " has the unknown type "
                                + Words.quote(type) + ". Save it again from Tiled.");
            }
            requireKnownLayers(layer);
        }
    }

    private static Element element(String name, JsonNode node) {
        Map<String, String> attributes = new HashMap<>();
        List<Element> children = new ArrayList<>();
        Map<String, ObjectNode> keyedTiles = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String key = field.getKey();
            JsonNode value = field.getValue();
            if (value.isValueNode()) {
                attributes.put(key, value.isBoolean() ? String.valueOf(value.asInt()) : value.asText());
            } else if (key.equals("wangid") || key.equals("terrain")) {
                attributes.put(key, String.join(",", each(value, JsonNode::asText)));
            } else if (value.isObject() && (key.equals("tiles") || key.equals("tileproperties"))) {
                keyedTiles(key, value, keyedTiles);
            } else if (CHILDREN.containsKey(key)) {
                children.addAll(
                        each(value.isArray() ? value : List.of(value), item -> element(CHILDREN.get(key), item)));
            }
        }
        children.addAll(each(
                node.path("layers"),
                layer -> element(layer.path("type").asText().replace("tilelayer", "layer"), layer)));
        children.addAll(each(List.copyOf(keyedTiles.values()), tile -> element("tile", tile)));
        children.add(parent("properties", properties(node.path("properties"))));
        children.add(parent("animation", each(node.path("animation"), frame -> element("frame", frame))));
        addShape(node, children);
        if (name.equals("tileset") || name.equals("wangset")) {
            addTerrains(node, children);
        }
        if (node.has("image")) {
            children.add(leaf(
                    "image",
                    Map.of(
                            "source", node.path("image").asText(),
                            "width", node.path("imagewidth").asText("0"),
                            "height", node.path("imageheight").asText("0"),
                            "trans", node.path("transparentcolor").asText())));
        }
        if (name.equals("layer")) {
            Map<String, String> packing = Map.of(
                    "encoding",
                    node.path("encoding").asText("csv"),
                    "compression",
                    node.path("compression").asText());
            children.add(new Element(
                    "data", packing, each(node.path("chunks"), chunk -> element("chunk", chunk)), cells(node)));
        }
        return new Element(name, attributes, children, name.equals("chunk") ? cells(node) : "");
    }

    private static void addShape(JsonNode node, List<Element> children) {
        for (String shape : List.of("ellipse", "capsule", "point", "polygon", "polyline")) {
            if (node.path(shape).asBoolean() || node.path(shape).isArray()) {
                List<String> points = each(
                        node.path(shape),
                        point ->
                                point.path("x").asText() + "," + point.path("y").asText());
                children.add(leaf(shape, Map.of("points", String.join(" ", points))));
            }
        }
    }

    private static void addTerrains(JsonNode node, List<Element> children) {
        children.add(parent("wangsets", each(node.path("wangsets"), set -> element("wangset", set))));
        children.add(parent("terraintypes", each(node.path("terrains"), terrain -> element("terrain", terrain))));
        for (String kind : List.of("color", "edgecolor", "cornercolor")) {
            children.addAll(each(node.path(kind + "s"), colour -> element("wang" + kind, colour)));
        }
        children.addAll(each(node.path("wangtiles"), tile -> element("wangtile", tile)));
    }

    /** Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id. */
    private static void keyedTiles(String key, JsonNode byId, Map<String, ObjectNode> tiles) {
        for (Map.Entry<String, JsonNode> entry : byId.properties()) {
            ObjectNode tile = tiles.computeIfAbsent(
                    entry.getKey(), id -> JSON.createObjectNode().put("id", id));
            if (key.equals("tileproperties")) {
                tile.set("properties", entry.getValue());
            } else if (entry.getValue() instanceof ObjectNode details) {
                tile.setAll(details);
            }
        }
    }

    /** An array, or before Tiled 1.2 an object of names and values. */
    private static List<Element> properties(JsonNode all) {
        return all.isObject()
                ? all.properties().stream()
                        .map(entry -> property(entry.getKey(), entry.getValue()))
                        .toList()
                : each(all, property -> property(property.path("name").asText(), property.path("value")));
    }

    private static Element property(String name, JsonNode value) {
        String json = value.isMissingNode() ? "null" : untyped(value).toString();
        return leaf("property", Map.of("name", name, "value", value.asText(), "json", json));
    }

    /** Each item of a list is saved as a type and a value, of which only the value is kept. */
    private static JsonNode untyped(JsonNode value) {
        if (value.isArray()) {
            return JSON.createArrayNode()
                    .addAll(each(value, item -> untyped(item.has("value") ? item.path("value") : item)));
        }
        if (value instanceof ObjectNode members) {
            members.properties().forEach(member -> member.setValue(untyped(member.getValue())));
        }
        return value;
    }

    private static String cells(JsonNode node) {
        JsonNode data = node.path("data");
        return data.isArray()
                ? String.join(",", each(data, id -> id.isNumber() ? String.valueOf(id.asLong()) : id.asText()))
                : data.asText();
    }

    private static Element leaf(String name, Map<String, String> attributes) {
        return new Element(name, attributes, List.of(), "");
    }

    private static Element parent(String name, List<Element> children) {
        return new Element(name, Map.of(), children, "");
    }

    private static <T> List<T> each(Iterable<JsonNode> items, Function<JsonNode, T> change) {
        List<T> changed = new ArrayList<>();
        items.forEach(item -> changed.add(change.apply(item)));
        return changed;
    }
}
