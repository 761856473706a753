package dev.groundline.art;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.groundline.scene.Bounds;
import dev.groundline.scene.Limits;
import dev.groundline.scene.Point;
import dev.groundline.scene.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that Aseprite exports beside a sheet, as a hash or as an array. */
final class AsepriteJson {
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    private AsepriteJson() {}

    static FrameList read(byte[] bytes) throws IOException {
        JsonNode root = parse(bytes);
        List<FrameList.Cell> cells = new ArrayList<>();
        for (JsonNode frame : root.path("frames")) {
            cells.add(cell(frame, "frame " + cells.size()));
        }
        JsonNode meta = root.path("meta");
        Map<String, List<Integer>> tags = new LinkedHashMap<>();
        for (JsonNode tag : meta.path("frameTags")) {
            tags.putIfAbsent(tag.path("name").asText(), cycle(tag, cells.size()));
        }
        return new FrameList(cells, tags, pivot(meta), bounds(meta.path("layerBounds")));
    }

    private static JsonNode parse(byte[] bytes) throws IOException {
        try {
            return JSON.readTree(bytes);
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            String where = place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr();
            throw new IOException("it is not valid JSON" + where + ". Export it again.", e);
        }
    }

    private static FrameList.Cell cell(JsonNode frame, String name) throws IOException {
        if (frame.path("rotated").asBoolean()) {
            throw new IOException(name + " is rotated on the sheet. Pack the sheet with rotation turned off.");
        }
        Region source = region(frame.path("frame"), name);
        JsonNode offset = frame.path("spriteSourceSize");
        JsonNode size = frame.path("sourceSize");
        Region canvas = new Region(
                side(offset.path("x").asInt(), 0, name),
                side(offset.path("y").asInt(), 0, name),
                side(size.path("w").asInt(source.width()), 1, name),
                side(size.path("h").asInt(source.height()), 1, name));
        return new FrameList.Cell(
                source, canvas, Math.max(0, frame.path("duration").asInt()));
    }

    private static Region region(JsonNode box, String name) throws IOException {
        if (!box.has("w") || !box.has("h")) {
            throw new IOException(name + " has no rectangle. Use the JSON from Aseprite's Export Sprite Sheet.");
        }
        return new Region(
                side(box.path("x").asInt(), 0, name),
                side(box.path("y").asInt(), 0, name),
                side(box.path("w").asInt(), 1, name),
                side(box.path("h").asInt(), 1, name));
    }

    private static int side(int value, int least, String name) throws IOException {
        if (value < least || value > Limits.PICTURE_SIDE) {
            throw new IOException(name + " has the size or offset " + value + ", which must be from " + least + " to "
                    + Limits.PICTURE_SIDE + ".");
        }
        return value;
    }

    private static List<Integer> cycle(JsonNode tag, int frames) throws IOException {
        String name = "the tag \"" + tag.path("name").asText() + "\"";
        int from = tag.path("from").asInt();
        int to = tag.path("to").asInt();
        if (from < 0 || to < from || to >= frames) {
            throw new IOException(name + " runs from frame " + from + " to " + to + ", but there are " + frames
                    + " frames. Export all of them, empty ones too.");
        }
        String direction = tag.path("direction").asText("forward");
        for (TagDirection known : TagDirection.values()) {
            if (known.name().equalsIgnoreCase(direction)) {
                return known.cycle(from, to);
            }
        }
        throw new IOException(name + " has the unknown direction \"" + direction + "\".");
    }

    private static @Nullable Point pivot(JsonNode meta) {
        for (JsonNode slice : meta.path("slices")) {
            JsonNode key = slice.path("keys").path(0);
            if (key.has("pivot")) {
                return corner(key.path("bounds")).plus(corner(key.path("pivot")));
            }
        }
        return null;
    }

    private static Point corner(JsonNode box) {
        return new Point(box.path("x").asInt(), box.path("y").asInt());
    }

    /** Groundline's own addition, with which an exported layer keeps its default baseline. */
    private static @Nullable Bounds bounds(JsonNode node) throws IOException {
        return node.isMissingNode() ? null : Sheet.boundsOf(region(node, "layerBounds"));
    }
}
